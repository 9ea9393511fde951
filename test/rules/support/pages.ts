import { DRIVERS } from '../../../src/kubernetes/storage/drivers.js';
import { RULE_IDS, RULES } from '../../../src/rules/catalog.js';
import { GUIDES } from '../../../src/rules/guides.js';
import { diffText, EXISTING_ROW } from '../../../src/rules/manual.js';

const code = (names) => names.map((name) => `\`${name}\``).join(', ');
const row = (cells) => `| ${cells.join(' | ')} |`;
const table = ([headings, ...rows]) => [headings, headings.map(() => '---'), ...rows].map(row).join('\n');

function flowchart(arrows) {
  const nodes = [...new Set(arrows.flatMap(([from, , to]) => [from, to]))];
  const node = (text) => `n${nodes.indexOf(text)}["${text}"]`;
  const lines = arrows.map(([from, label, to]) => `  ${node(from)} -->|${label}| ${node(to)}`);
  return ['```mermaid', 'flowchart LR', ...lines, '```'].join('\n');
}

/** The page's introduction says what an existing hazard is. */
const severities = (rows) =>
  rows
    .filter((cells) => cells !== EXISTING_ROW)
    .map(([severity, when]) => `- **${severity}**: ${when}`)
    .join('\n');

function markdown(block) {
  if (typeof block === 'string') return block;
  if (block.list) return block.list.map((item) => `- ${item}`).join('\n');
  if (block.table?.[0][0] === 'Severity') return severities(block.table.slice(1));
  if (block.table) return table(block.table);
  if (block.diff) return `\`\`\`diff\n${diffText(block)}\n\`\`\``;
  if (block.diagram) return flowchart(block.diagram);
  return `\`\`\`${block.code.startsWith('kubectl') ? 'sh' : 'yaml'}\n${block.code}\n\`\`\``;
}

export function rulesMarkdown() {
  const overview = table([
    ['Rule', 'Finds'],
    ...RULE_IDS.map((id) => [`[\`${id}\`](#${id})`, RULES[id].summary]),
  ]);
  const sections = [
    ...RULE_IDS.map((title) => ({ title, blocks: RULES[title].manual })),
    // The configuration page covers this one.
    ...GUIDES.filter(({ title }) => title !== 'Suppressing a finding'),
  ];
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
