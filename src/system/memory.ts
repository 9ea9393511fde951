import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 lets the heap grow to several times what is in use.
 * Starting a child copies our page tables, so a small heap makes each render quicker too.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=25');
}
