import { describe, expect, test } from '@jest/globals';
import { terraform } from '../../src/deployers/terraform/index.js';
import { spellUnknowns } from '../../src/kubernetes/index.js';
import { chart, compare, verdicts } from '../rules/support/apps.js';
import { treeOf } from '../support/in-process.js';

const release = (body = '', address = 'shop', name = 'shop') => `resource "helm_release" "${address}" {
  name  = "${name}"
  chart = "\${path.module}/../charts/shop"
  ${body}
}
`;
const stack = (text, others) => ({ ...chart(), 'infra/main.tf': text, ...others });

async function resolved(text, others) {
  const files = stack(text, others);
  const [deployment] = await terraform.resolve(
    treeOf(files),
    Object.keys(files).filter(terraform.mayDeclare),
  );
  return JSON.parse(spellUnknowns(JSON.stringify(deployment)));
}

describe('the values of a helm_release', () => {
  const others = {
    'infra/a.yaml': 'a: 1\n',
    'infra/a.tftpl': 'tag: "${app.tag}"\nhome: $${HOME}\nzone: ${zone}',
    'infra/locals.tf':
      'locals {\n  app = { tag = "1.0" }\n  twice = "${local.app.tag}-${local.app.tag}"\n  loop = local.loop\n}\n',
  };

  test.each([
    ['values = [file("${path.module}/a.yaml")]', [{ file: 'infra/a.yaml' }]],
    ['values = ["${file("a.yaml")}"]', [{ file: 'infra/a.yaml' }]],
    ['values = ["${file("a.yaml")}b: 2"]', [{ values: { a: 1, b: 2 } }]],
    [
      'values = [yamlencode({ a = [true, null, -2.5], "b.c" : "x\\n\\u00e9" })]',
      [{ values: { a: [true, null, -2.5], 'b.c': 'x\né' } }],
    ],
    [
      'values = [<<-EOT\n    a:\n      b: ${local.twice} # \\n\n    EOT\n  ]',
      [{ values: { a: { b: '1.0-1.0' } } }],
    ],
    [
      'values = [templatefile("a.tftpl", { app = local.app, zone = var.zone })]',
      [{ values: { tag: '1.0', home: '${HOME}', zone: '${var.zone}' } }],
    ],
    [
      'values = [yamlencode({ a = join("-", [local.app["tag"]]), b = "${(1)} " })]',
      [{ values: { a: expect.stringMatching(/^\$\{\w{8}\}$/), b: '1 ' } }],
    ],
    ['set {\n    name = "a"\n    value = 1\n    type = "string"\n  }', [{ set: 'a=1', as: 'string' }]],
    ['set = [{ name = "a\\\\.b", value = local.loop }]', [{ set: 'a\\.b=${local.loop}' }]],
    [
      'set_sensitive = [{ name = "c", value = var.c }]\n  set_list = [{ name = "b", value = [1, 2] }]\n  set = [{ name = "a", value = true }]',
      [{ set: 'a=true' }, { set: 'b={1,2}' }, { set: 'c=${var.c}' }],
    ],
  ])('from %j', async (body, values) => {
    expect((await resolved(release(body), others)).recipe.values).toEqual(values);
  });

  test('are the same in a file with Windows line ends', async () => {
    const text = release('values = [<<EOT\na: 1\nEOT\n  ]').replaceAll('\n', '\r\n');
    expect((await resolved(text)).recipe.values).toEqual([{ values: { a: 1 } }]);
  });
});

describe('a helm_release is found', () => {
  const plain = release('set = [{ name = "a", value = local.a }]');
  const locals = 'locals {\n  a = "1"\n}\n';

  test.each([
    ['indented', (locals + plain).replace(/^/gm, '  ')],
    ['with tabs and no spaces', (locals + plain).replaceAll('  ', '\t').replaceAll(' = ', '=')],
    [
      'without quotes around its labels',
      locals + plain.replace('"helm_release" "shop"', 'helm_release shop'),
    ],
    ['between comments', `${locals}/* a */ ${plain.replace('{', '/* b */ { // c')}`],
    ['after its former self in a comment', `${locals}/*old\n${release()}*/\n${plain}`],
    ['with a local value on one line', `locals { a = "1" }\n${plain}`],
    ['after a heredoc that looks like HCL', `locals {\n b = <<-X\n/*\n}\ndata {\n X\n a = "1"\n}\n${plain}`],
    [
      'after strings that look like HCL',
      `locals {\n b = "\${join("/*", ["{", "#"])} $\${"\n a = "1"\n}\n${plain}`,
    ],
    ['after a block that is never closed', `${locals}output "a" {\n  value = ["a\n${plain}`],
  ])('%s', async (_, text) => {
    expect((await resolved(text)).recipe.values).toEqual([{ set: 'a=1' }]);
  });

  test('in JSON, and is listed when it or a value behind it changes', async () => {
    const files = (tag) => ({
      'infra/main.tf.json': JSON.stringify({
        locals: [{ tag }],
        resource: { helm_release: { shop: { name: 'shop', set: [{ name: 'tag', value: '${local.tag}' }] } } },
      }),
    });
    expect((await compare(files('1.0'), files('1.1'))).unchecked).toMatchObject([
      { target: 'infra:helm_release.shop', reason: expect.stringContaining('written in JSON') },
    ]);
  });
});

test("a listed resource changes with its heredoc's indentation, but not with a comment there", async () => {
  const listed = async (yaml) => {
    const files = (body) => ({
      'a.tf': `resource "kubectl_manifest" "a" {\n  yaml_body = <<-X\n${body}  X\n}\n`,
    });
    return (await compare(files('  a:\n    b: 1\n'), files(yaml))).unchecked.length;
  };
  expect(await listed('  a:\n  b: 1\n')).toBe(1);
  expect(await listed('    # Why.\n    a:\n      b: 1\n')).toBe(0);
});

test.each([
  ['for_each = var.shops', 'its `for_each` is not evaluated'],
  ['dynamic "set" {\n    for_each = var.all\n  }', 'its `dynamic` is not evaluated'],
  ['version = var.pinned', 'its `version` is known only when Terraform runs'],
  ['values = var.all', 'its `values` are known only'],
  ['values = [yamlencode(var.all)]', 'one of its `values` is known only'],
  ['values = [<<EOT\n%{ if var.a }a: 1%{ endif }\nEOT\n  ]', 'one of its `values` is known only'],
  ['set = var.all', 'the keys of its `set`'],
  ['values = [file("gone.yaml")]', 'infra/gone.yaml does not exist'],
  ['values = [', 'could not be parsed'],
  ['}\n  values = []', 'could not be parsed'],
])('a release with %j is listed', async (body, reason) => {
  const { recipe } = await resolved(release(body));
  expect(recipe).toMatchObject({ type: 'opaque', reason: expect.stringContaining(reason) });
  expect(recipe.broken).toBeUndefined();
});

describe('a change', () => {
  const DELETED = ['error claim-deleted'];
  const provider = 'provider "helm" {}\n';
  const moved = 'moved {\n  from = helm_release.shop\n  to   = helm_release.store\n}\n';
  const removed = 'removed {\n  from = helm_release.shop\n  lifecycle {\n    destroy = false\n  }\n}\n';
  const namespace = 'resource "kubernetes_namespace" "a" {\n  metadata {\n    name = "default"\n  }\n}\n';

  test.each([
    ['renames the claim', release('set = [{ name = "fullnameOverride", value = "store" }]'), DELETED],
    ['renames the release', release('', 'shop', 'store'), DELETED],
    ['moves it to another namespace', release('namespace = "store"'), DELETED],
    [
      'names its namespace by reference',
      release('namespace = kubernetes_namespace.a.metadata[0].name') + namespace,
      [],
    ],
    ['renames the resource', release('', 'store'), DELETED],
    ['renames it with `moved`', release('', 'store') + moved, []],
    ['renames it with `moved` in loose spacing', release('', 'store') + moved.replace(/ += /g, '='), []],
    ['switches it off', release('count = 0'), DELETED],
    ['removes it', provider, DELETED],
    ['removes it from the state alone', provider + removed, []],
    [
      'may switch it off',
      release('count = var.on ? 1 : 0\n  namespace = "store"'),
      ['warning claim-deleted', expect.any(String)],
    ],
    ['waits longer', release('timeout = 900 # Slow.'), []],
  ])('that %s', async (_, text, expected) => {
    expect(await verdicts(stack(release()), stack(text))).toEqual(expected);
  });

  test.each([
    ['its version', release('version = var.pinned')],
    ['its values', release('values = [file("gone.yaml")]')],
    ['its name', release('', 'shop', '${var.name}')],
    ['its syntax', release('values = [')],
  ])('that puts %s out of reach is listed, and uninstalls nothing', async (_, text) => {
    const { findings, unchecked } = await compare(stack(release()), stack(text));
    expect(findings.filter(({ rule }) => rule === 'claim-deleted')).toEqual([]);
    expect(unchecked.map(({ target }) => target)).toEqual(['infra:helm_release.shop']);
  });

  test.each([
    ['module.apps.helm_release.this[0]', 'module "apps" {\n  source = "acme/release/helm"\n}\n'],
    ['helm_release.apps["shop"]', release('for_each = var.apps', 'apps', '${each.key}')],
  ])('that moves it to %s is listed, and uninstalls nothing', async (address, text) => {
    const after = stack(text + moved.replace('helm_release.store', address));
    const { findings, unchecked } = await compare(stack(release()), after);
    expect([findings.filter(({ rule }) => rule === 'claim-deleted'), unchecked.length]).toEqual([[], 1]);
  });

  test('that renames the release still uninstalls it, although the new one cannot be rendered', async () => {
    const renamed = stack(release('version = var.pinned', 'shop', 'store'));
    expect(await verdicts(stack(release()), renamed)).toEqual([...DELETED, expect.any(String)]);
  });

  test('that removes the whole module only warns', async () => {
    expect(await verdicts(stack(release()), chart())).toEqual(['warning claim-deleted']);
  });

  test('that moves the whole module is quiet', async () => {
    expect(await verdicts(stack(release()), { ...chart(), 'live/main.tf': release() })).toEqual([]);
  });

  test('that takes the namespace from a variable is no error', async () => {
    const { findings, unchecked } = await compare(stack(release()), stack(release('namespace = var.ns')));
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(unchecked).toHaveLength(1);
  });

  describe('beside an unknown value', () => {
    const files = (name, token) =>
      stack(
        release(
          `set = [{ name = "fullnameOverride", value = "${name}" }, { name = "token", value = var.token }]`,
        ),
        {
          'infra/prod.tfvars': `token = "${token}"\n`,
        },
      );

    test('is judged', async () => {
      expect(await verdicts(files('shop', 'a'), files('store', 'a'))).toEqual(DELETED);
    });

    test('is listed if it edits what lies behind that value', async () => {
      const { unchecked } = await compare(files('shop', 'a'), files('shop', 'b'));
      expect(unchecked.map(({ target }) => target)).toEqual(['infra:helm_release.shop[unknown]']);
    });
  });
});

test.each([
  ['an unclosed heredoc above it', (text) => `locals {\n  a = <<EOT\n  b\n}\n${text}`],
  ['an unclosed comment above it', (text) => `/* A note.\n${text}`],
  ['no opening brace', (text) => text.replace('" {', '"')],
  ['UTF-16 without a byte order mark', (text) => Buffer.from(text, 'utf16le')],
])('a helm_release in a file with %s is listed, and is not taken for removed', async (_, edit) => {
  const { findings, unchecked } = await compare(stack(release()), stack(edit(release())));
  expect(findings).toEqual([]);
  expect(unchecked).toMatchObject([{ reason: expect.stringContaining('its HCL could not be parsed') }]);
});
