import { print, standardFunction, type TemplateFunction } from '../../gotemplate/index.js';

/** Argo CD's way of making a DNS name out of any text. */
export function normalize(text: string): string {
  const name = text
    .toLowerCase()
    .replace(/[^-a-z0-9.]/g, '-')
    .slice(0, 253);
  const kept = [...name.matchAll(/[a-z0-9]/g)];
  return name.slice(kept[0]?.index, (kept.at(-1)?.index ?? -1) + 1);
}

export function argoFunction(name: string): TemplateFunction | undefined {
  return name === 'normalize' ? (text) => normalize(print(text)) : standardFunction(name);
}
