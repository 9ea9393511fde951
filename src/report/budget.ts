/** Bytes, which are never fewer than characters: GitHub's limits are stated in either. */
export function sizeOf(text: string): number {
  return Buffer.byteLength(text);
}

/** The blocks that fit in `room` bytes, each whole. One that is too large does not hide those after it. */
export function fit(blocks: readonly string[], room: number): { shown: string[]; omitted: number } {
  let left = room;
  const shown = blocks.filter((block) => {
    const size = sizeOf(block) + '\n\n'.length;
    if (size > left) return false;
    left -= size;
    return true;
  });
  return { shown, omitted: blocks.length - shown.length };
}
