import { DRIVERS } from '../../../src/kubernetes/drivers.js';
import { GUIDES, RULES, sectionOf } from '../../../src/rules/catalog.js';

const code = (names) => names.map((name) => `\`${name}\``).join(', ');
const row = (cells) => `| ${cells.join(' | ')} |`;
const table = ([headings, ...rows]) => [headings, headings.map(() => '---'), ...rows].map(row).join('\n');

function picture(arrows) {
  const nodes = [...new Set(arrows.flatMap(([from, , to]) => [from, to]))];
  const node = (text) => `n${nodes.indexOf(text)}["${text}"]`;
  const lines = arrows.map(([from, label, to]) => `  ${node(from)} -->|${label}| ${node(to)}`);
  return ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');
}

function markdown(block) {
  if (typeof block === 'string') return block;
  if (block.list) return block.list.map((item) => `- ${item}`).join('\n');
  if (block.table) return table(block.table);
  if (block.waits) return picture(block.waits);
  return `\`\`\`${block.code.startsWith('kubectl') ? 'sh' : 'yaml'}\n${block.code}\n\`\`\``;
}

export function rulesMarkdown() {
  const rules = Object.values(RULES);
  const overview = table([
    ['Rule', 'Finds'],
    ...rules.map(({ id, summary }) => [`[\`${id}\`](#${id})`, summary]),
  ]);
  const sections = [...rules.map(sectionOf), ...GUIDES];
  return [
    overview,
    ...sections.flatMap(({ title, blocks }) => [`## ${title}`, ...blocks.map(markdown)]),
  ].join('\n\n');
}

export function driversMarkdown() {
  const notes = ({ block, mountsOnce }) =>
    [block && 'block', mountsOnce && 'one mount'].filter(Boolean).join(', ');
  return table([
    ['Storage', 'Behaviour', 'Notes', 'Provisioners', 'Class names'],
    ...DRIVERS.map((driver) => [
      driver.name,
      driver.behaviour,
      notes(driver),
      code(driver.provisioners),
      code(driver.classes),
    ]),
  ]);
}
