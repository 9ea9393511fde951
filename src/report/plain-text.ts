// Control characters, which a terminal obeys, and characters that break or reorder a line on screen.
const INVISIBLE = /[^\P{Cc}\n\t]|[\u2028\u2029\p{Bidi_Control}]/gu;

/** Makes text from a manifest or a renderer safe for a terminal or a runner's log. Lines and tabs stay. */
export function plainText(text: string): string {
  // A runner obeys "::" at the start of a line, after any white space, and "##[" anywhere.
  return escapeInvisible(text.replaceAll('\r\n', '\n'))
    .replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1: ')
    .replace(/##(?=(?:vso)?\[)/g, '## ');
}

/** The same, for text that must stay on one line. */
export function plainLine(text: string): string {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return plainText(lines.filter(Boolean).join(' '));
}

/** JSON that is as safe in a log as `plainText`, and still parses to the same value. */
export function plainJson(value: unknown): string {
  return `${escapeInQuotes(JSON.stringify(value, undefined, 2))}\n`;
}

/** For JSON or YAML that has all its unsafe characters inside double quotes, where an escape means the same. */
export function escapeInQuotes(text: string): string {
  return escapeInvisible(text).replace(/##(?=(?:vso)?\[)/g, '#\\u0023');
}

function escapeInvisible(text: string): string {
  return text.replace(
    INVISIBLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
