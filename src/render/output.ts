import { createHash } from 'node:crypto';
import { readDocuments, YamlError } from '../yaml/read.js';
import type { Json } from '../yaml/value.js';
import { RenderError } from './rendering.js';

const DEFINITION = /^kind: CustomResourceDefinition\r?$/m;

/** Cuts a renderer's output before each document separator. */
export function splitOutput(output: Buffer): string[] {
  return output.toString().split(/^(?=---(?:\s|$))/m);
}

/** Reads one piece of a renderer's output. */
export function readOutput(text: string): Json[] {
  // Definitions are most of the text of many targets, and no rule reads them. A digest shows a change.
  if (DEFINITION.test(text)) {
    const name = /^ {2}name: (\S+)/m.exec(text)?.[1] ?? 'unnamed';
    const digest = createHash('sha1').update(text).digest('hex');
    return [
      { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata: { name }, digest },
    ];
  }
  try {
    return readDocuments(text);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    const source = /^# Source: (.+)/m.exec(text)?.[1];
    throw new RenderError(
      'broken',
      `${source ?? 'it'} renders to YAML that cannot be read: ${error.message}. Correct its source.`,
    );
  }
}
