import type { Finding } from '../check/index.js';

/** The advice that the finding's message does not already give. */
export function furtherAdvice({ advice = '', message }: Finding): string {
  return advice
    .split('\n\n')
    .filter((paragraph) => paragraph.trim() !== '' && !message.includes(paragraph))
    .join('\n\n');
}
