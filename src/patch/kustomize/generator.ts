import { nameOf, resolveWithin } from '../../repo/index.js';
import { objectsAt, stringAt, stringsAt } from '../../yaml/index.js';
import { editDocument } from '../source.js';
import type { Outcomes, Trial, Wish } from '../trial.js';
import type { WrittenKustomization } from './kustomizations.js';

/** Edits the file from which a `configMapGenerator` takes the YAML that the wish is about. */
export async function* searchGenerators(
  { object, operations: [operation] }: Wish,
  kustomizations: readonly WrittenKustomization[],
  trial: Trial,
): Outcomes {
  if (object.kind !== 'ConfigMap' || operation?.type !== 'embedded') return;
  for (const { directory, content } of kustomizations) {
    const entries = objectsAt(content, 'configMapGenerator')
      .filter((generator) => mayGenerate(stringAt(generator, 'name') ?? '', object.name))
      .flatMap((generator) => stringsAt(generator, 'files'));
    for (const entry of entries) {
      const [, key, reference = ''] = /^(?:([^=]*)=)?(.*)$/.exec(entry) ?? [];
      const file = resolveWithin(directory, reference);
      if (file === undefined || !trial.head.has(file) || (key ?? nameOf(file)) !== operation.path[1])
        continue;
      yield* editDocument({ file, document: operation.document, operations: operation.operations }, trial);
    }
  }
}

function mayGenerate(written: string, rendered: string): boolean {
  return written.includes('${') || rendered.includes(written);
}
