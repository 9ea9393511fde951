export interface Encoding {
  readonly charset: 'utf8' | 'utf16le' | 'utf16be' | 'utf32le' | 'utf32be' | 'latin1';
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
  if (charset === 'utf32le' || charset === 'utf32be') {
    const bytes = Buffer.from(Uint32Array.from(whole, (character) => character.codePointAt(0) ?? 0).buffer);
    return charset === 'utf32be' ? bytes.swap32() : bytes;
  }
  return charset === 'utf16be' ? Buffer.from(whole, 'utf16le').swap16() : Buffer.from(whole, charset);
}

/** Why Kubernetes cannot read these bytes as text, if it cannot. `decode` reads them, so that they are noticed. */
export function encodingFault(bytes: Buffer): string | undefined {
  const charset = wideCharsetOf(bytes);
  if (charset?.startsWith('utf32'))
    return 'it is saved as UTF-32, and Kubernetes reads only UTF-8 and UTF-16';
  return charset && bytes.length % 2 === 1
    ? 'it is saved as UTF-16, and ends in half a character'
    : undefined;
}

/** Tells by the byte order mark, or else by the zero bytes of a first character that is ASCII, as YAML does. */
function wideCharsetOf(bytes: Buffer): Encoding['charset'] | undefined {
  const start = bytes.toString('hex', 0, 4);
  if (/^(fffe|(?!00)..00)0000/.test(start)) return 'utf32le';
  if (/^0000(feff|00(?!00)..)/.test(start)) return 'utf32be';
  if (/^(fffe|(?!00)..00)/.test(start)) return 'utf16le';
  return /^(feff|00(?!00)..)/.test(start) ? 'utf16be' : undefined;
}

function decodeWide(bytes: Buffer, charset: Encoding['charset']): string {
  const width = charset.startsWith('utf32') ? 4 : 2;
  const units = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % width)));
  if (width === 2) return (charset === 'utf16be' ? units.swap16() : units).toString('utf16le');
  if (charset === 'utf32be') units.swap32();
  return Array.from({ length: units.length / 4 }, (_, index) => {
    const point = units.readUInt32LE(index * 4);
    return point > 0x10ffff ? '\uFFFD' : String.fromCodePoint(point);
  }).join('');
}

function decodeWhole(bytes: Buffer): [Encoding['charset'], string] {
  const wide = wideCharsetOf(bytes);
  if (wide) return [wide, decodeWide(bytes, wide)];
  try {
    return ['utf8', STRICT_UTF8.decode(bytes)];
  } catch {
    return ['latin1', bytes.toString('latin1')];
  }
}

/** Splits text into lines that keep their line ends, so that joining them gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]+\n?|\n/g) ?? [];
}

/** The 1-based line that holds an offset. */
export function lineAtOffset(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
