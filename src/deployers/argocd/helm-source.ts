import {
  broken,
  displayUrl,
  mappingOf,
  parseSetKey,
  parseValues,
  unsupported,
  versionText,
  withValueAt,
  type ChartSource,
  type ValuesLayer,
} from '../../render/index.js';
import { objectAt, objectsAt, stringAt, stringsAt, type JsonObject } from '../../yaml/index.js';
import type { Deployment } from '../deployer.js';
import { confinedPath, missingPath } from '../paths.js';
import { withoutCiphertext } from '../secrets.js';
import {
  expandEnvironment,
  fieldAt,
  globTest,
  hasWildcard,
  requireOwnRepository,
  type SourceContext,
} from './source-context.js';

/** What the helm-secrets plugin puts before the path of a SOPS file: its scheme, and perhaps a key. */
const HELM_SECRETS = /^secrets(\+[\w-]+)?:\/\/([^?]*\?)?/;

export async function helmDeployment(context: SourceContext, chart: ChartSource): Promise<Deployment> {
  const helm = objectAt(context.source, 'helm') ?? {};
  const ignoreMissing = helm.ignoreMissingValueFiles === true;
  const references = stringsAt(helm, 'valueFiles').map((reference) => expandEnvironment(context, reference));
  const packed = references.filter((reference) => isPacked(chart, reference));
  if (packed.some((reference, index) => reference !== references[index])) {
    throw unsupported('a values file inside the chart follows one from Git. List those of the chart first.');
  }
  const listed = references.slice(packed.length);
  const layers = await Promise.all(
    listed.map((reference) => layersAt(context, chart, reference, ignoreMissing)),
  );
  const defaults = {
    files: ['values.yaml', ...packed.map((file) => confinedPath('.', file))],
    ignoreMissing,
  };
  const embedded = !helm.valuesObject && typeof helm.values === 'string';
  const inline = embedded
    ? parseValues(stringAt(helm, 'values') ?? '', 'helm.values')
    : objectAt(helm, 'valuesObject');
  const namespace = stringAt(helm, 'namespace');
  return {
    ...(namespace ? { namespace } : {}),
    recipe: {
      type: 'helm',
      chart: packed.length > 0 ? { ...chart, defaults } : chart,
      releaseName: stringAt(helm, 'releaseName') || context.appName,
      values: [
        ...layers.flat(),
        ...(inline ? [{ values: inline }] : []),
        ...(await Promise.all(
          objectsAt(helm, 'fileParameters').map((entry) => fileParameter(context, chart, entry)),
        )),
        ...objectsAt(helm, 'parameters').map((entry) => parameter(context, entry)),
      ],
      incomplete: listed.some((reference) => HELM_SECRETS.test(reference))
        ? 'some of its values are encrypted'
        : undefined,
      kubeVersion: versionText(helm.kubeVersion),
      apiVersions: stringsAt(helm, 'apiVersions'),
    },
    // A valuesObject would replace the whole of `values`, so a patch must go where the values are.
    valuesFields: [
      embedded
        ? { ...fieldAt(context, 'helm', 'values'), embedded }
        : fieldAt(context, 'helm', 'valuesObject'),
    ],
  };
}

/** Whether a reference names a file inside a downloaded chart. */
function isPacked(chart: ChartSource, reference: string): boolean {
  return 'repository' in chart && !reference.startsWith('$') && !reference.includes('://');
}

async function layersAt(
  context: SourceContext,
  chart: ChartSource,
  reference: string,
  optional: boolean,
): Promise<ValuesLayer[]> {
  const { scope } = context;
  const files = filesAt(context, chart, reference.replace(HELM_SECRETS, ''), optional);
  if (!HELM_SECRETS.test(reference)) return files.map((file) => ({ file }));
  for (const file of files) scope.use(file);
  return Promise.all(
    files.map(async (file) => ({ values: withoutCiphertext(await mappingOf(scope.tree, file)) })),
  );
}

function filesAt(context: SourceContext, chart: ChartSource, reference: string, optional: boolean): string[] {
  const { scope, spec } = context;
  if (reference.includes('://')) {
    throw unsupported(
      `its values come from ${displayUrl(reference)}, and URLs are not fetched. Commit that file.`,
    );
  }
  const [, ref, rest = ''] = /^\$([^/]+)\/(.*)$/s.exec(reference) ?? [];
  const source =
    ref === undefined ? context.source : objectsAt(spec, 'sources').find((other) => other.ref === ref);
  if (!source)
    throw broken(`${reference} refers to a source that it does not have. Add one with "ref: ${ref ?? ''}".`);
  const ownership = requireOwnRepository(scope, source);
  const path =
    ref === undefined && 'directory' in chart
      ? confinedPath(chart.directory, reference)
      : confinedPath('.', rest);
  if (scope.tree.has(path)) return [path];
  const matches = hasWildcard(path) ? scope.tree.list().filter(globTest(path)) : [];
  if (matches.length === 0 && !optional) throw missingPath(scope.tree, path, ownership);
  return matches;
}

function parameter(context: SourceContext, { name, value, forceString }: JsonObject): ValuesLayer {
  if (typeof name !== 'string') throw broken('a Helm parameter has no name. Add one.');
  const text = expandEnvironment(
    context,
    typeof value === 'string' ? value : JSON.stringify(value ?? undefined) || '',
  );
  // Argo CD escapes commas, unless the value is a list in braces.
  const set = `${name}=${/^\{.*\}$/s.test(text) ? text : text.replace(/(?<!\\),/g, '\\,')}`;
  return forceString === true ? { set, as: 'string' } : { set };
}

async function fileParameter(
  context: SourceContext,
  chart: ChartSource,
  entry: JsonObject,
): Promise<ValuesLayer> {
  const reference = expandEnvironment(context, stringAt(entry, 'path') ?? '');
  if (isPacked(chart, reference)) {
    throw unsupported(
      `its file parameter ${reference} is inside a downloaded chart. Put the value in valuesObject.`,
    );
  }
  const [file = ''] = filesAt(context, chart, reference, false);
  context.scope.use(file);
  const path = parseSetKey(stringAt(entry, 'name') ?? '');
  return { values: withValueAt({}, path, await context.scope.tree.readText(file)) };
}
