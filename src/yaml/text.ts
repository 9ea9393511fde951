export interface Encoding {
  readonly charset: 'utf8' | 'utf16le' | 'utf16be' | 'latin1';
  readonly byteOrderMark: boolean;
}

const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const BYTE_ORDER_MARK = '\uFEFF';

/** Decodes a file as editors and Windows tools write them. `encode` gives the same bytes back. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const [charset, whole] = decodeWhole(bytes);
  const byteOrderMark = whole.startsWith(BYTE_ORDER_MARK);
  return { text: byteOrderMark ? whole.slice(1) : whole, encoding: { charset, byteOrderMark } };
}

export function encode(text: string, { charset, byteOrderMark }: Encoding): Buffer {
  const whole = byteOrderMark ? BYTE_ORDER_MARK + text : text;
  return charset === 'utf16be' ? Buffer.from(whole, 'utf16le').swap16() : Buffer.from(whole, charset);
}

function decodeWhole(bytes: Buffer): [Encoding['charset'], string] {
  if (bytes.length >= 2 && bytes.length % 2 === 0) {
    const [first, second] = [bytes[0], bytes[1]];
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
      return ['utf16le', bytes.toString('utf16le')];
    if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
      return ['utf16be', Buffer.from(bytes).swap16().toString('utf16le')];
    }
  }
  try {
    return ['utf8', STRICT_UTF8.decode(bytes)];
  } catch {
    return ['latin1', bytes.toString('latin1')];
  }
}

/** Splits text into lines that keep their line ends, so that joining them gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The 1-based line that holds an offset. */
export function lineAtOffset(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
