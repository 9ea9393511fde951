import {
  applyPlanOf,
  containersIn,
  filesOf,
  isRunning,
  isSwitchedOn,
  keyOf,
  mountsIn,
  serversOf,
  variablesOf,
  type ClusterView,
  type Container,
  type Mount,
  type Plan,
  type Server,
  type Setting,
  type VolatileField,
  type Workload,
} from '../../kubernetes/index.js';
import { memoized } from '../../collections/index.js';
import { formatPath, startsWith } from '../../yaml/index.js';
import { EXISTING_ROW, severityTable } from '../manual.js';
import type { Problem, Rule } from '../rule.js';
import { cause } from '../shared/differences.js';
import { eachWorkload } from '../shared/each.js';
import { statusOf } from '../shared/status.js';
import { listed, named } from '../shared/wording.js';

export const secretRegenerated: Rule = {
  summary: 'Each deploy writes a new random password, and the database keeps its first.',
  manual: [
    'Postgres reads `POSTGRES_PASSWORD` only when it makes the database. After the next deploy, its clients have a password that it does not know:',
    { diff: '-password: {{ .Values.password }}\n+password: {{ randAlphaNum 20 }}' },
    'Give the chart the password that the database has now, or a Secret that is made elsewhere:',
    { diff: '-password: {{ randAlphaNum 20 }}\n+password: {{ required "Set a password" .Values.password }}' },
    severityTable(
      ['error', "The change deploys the release, and the value is a known engine's password."],
      [
        'warning',
        "The release is new, so its next deploy will do it. Or only the name tells that an app with a claim keeps the value, as with `ENCRYPTION_KEY`. Or the change makes a second password random, such as an administrator's, that nothing here logs in with.",
      ],
      EXISTING_ROW,
    ),
    'A template that reads the live Secret with `lookup` is safe under Helm and Flux. Argo CD and kustomize render without a cluster, so there `lookup` finds nothing. Under Argo CD, list the field in `ignoreDifferences` and set the sync option `RespectIgnoreDifferences=true`. Without that option, a sync still writes the new value.',
  ],
  check: eachWorkload(checkWorkload),
};

/** A value that is made anew on each deploy, and that an app reads. */
interface Regenerated {
  /** The variable or file through which it is read. */
  readonly name: string;
  readonly source: NonNullable<Setting['source']>;
  readonly cause: VolatileField['cause'];
  readonly claim: Mount;
  /** Absent if only the name tells that the app keeps it. */
  readonly server?: Server;
}

/** Names of values that an app usually stores, or encrypts its data with. */
const KEPT_NAME = /password|_pass$|(encrypt(ion)?|master|secret|app).?key/i;
/** Names of credentials that an app presents or checks anew at each start, and of hashes, whose salt is random. */
const PRESENTED_NAME =
  /redis|valkey|cache|smtp|mail|s3|aws|access.?key|tls|ssl|store.?pass|csrf|basic.?auth|htpasswd|hash/i;

function checkWorkload(workload: Workload, plan: Plan): Problem | undefined {
  const { manifest, previous } = workload;
  const found = regeneratedIn(workload, plan.after, plan);
  const [first] = found;
  if (!first) return undefined;
  const { source, server, claim } = first;
  const names = listed([...new Set(found.map(({ name }) => `\`${name}\``))].slice(0, 3));
  const holder =
    source.object === workload.template.source
      ? 'the pod template'
      : `${source.object.kind} \`${source.object.name}\``;
  const deploy = cause(
    source.object,
    source.path,
    `${holder} gets a new random value`,
    'the change deploys the release',
  );
  const inherited = !!previous && !!plan.before && regeneratedIn(previous, plan.before, plan).length > 0;
  // A first install has no earlier password to lose.
  const hasData = previous?.pods.some(({ mounts }) => mounts.some(({ key }) => key === claim.key));
  const isUnused =
    server && found.length < passwordsOf(server).size && !found.some((each) => isUsed(each, plan));
  // Replacing once more a password that nothing uses breaks nothing.
  const setOffBy = plan.change.deployed && hasData && !(isUnused && inherited) ? deploy : undefined;
  const doubt = isUnused ? 'nothing here logs in with it, and the other password stays' : undefined;
  return {
    ...statusOf(plan, manifest, { inherited, setOffBy, introducedBy: deploy, doubt }),
    atMost: server ? 'error' : 'warning',
    workload: manifest,
    claims: [claim.name],
    headline: server
      ? `${named(manifest)} keeps a password that each deploy replaces`
      : `${named(manifest)} may depend on a key that each deploy replaces`,
    subject: source,
    cause: [
      `${holder} gets a new random value for ${names}${first.cause === 'lookup' ? ', because `lookup` finds nothing under this deployer' : ''}`,
      server
        ? `${server.title} read it only at its first start, so clients with the new one cannot log in`
        : `by its name, the data in \`${claim.name}\` needs the first value`,
    ],
    advice:
      first.cause === 'lookup'
        ? 'Give the chart the live value, or a Secret that is made elsewhere. Under Argo CD, you can instead list the field in `ignoreDifferences` and set `RespectIgnoreDifferences=true`.'
        : 'Give the chart the live value, or a Secret that is made elsewhere. Under Helm and Flux, the template can instead keep the live value with `lookup`.',
  };
}

/** Whether another container reads the password, or one of the server's own probes names it. */
function isUsed({ name, source, server }: Regenerated, { after }: Plan): boolean {
  const { livenessProbe, readinessProbe, startupProbe } = server?.container.body ?? {};
  if (JSON.stringify([livenessProbe, readinessProbe, startupProbe]).includes(name)) return true;
  return after
    .workloads()
    .flatMap(({ template }) => containersIn(template.source, after.objects))
    .filter(({ body }) => body !== server?.container.body)
    .some((container) => settingsOf(container).some(([, setting]) => idOf(setting.source) === idOf(source)));
}

/** A known engine's passwords if there are any, and else the values that only their names give away. */
function regeneratedIn(workload: Workload, view: ClusterView, plan: Plan): Regenerated[] {
  const claims = workload.pods[0]?.mounts.filter(({ disk, use }) => !disk && use === 'write') ?? [];
  if (!isRunning(workload) || claims.length === 0 || !hasVolatileFields(view.objects)) return [];
  const servers = serversOf(workload.template.source, view.objects, view.settings.images);
  const regenerated = (name: string, { source }: Setting, claim?: Mount, server?: Server): Regenerated[] => {
    const cause = source && causeOfNewValue(source, plan);
    return source && cause && claim ? [{ name, source, cause, claim, server }] : [];
  };

  const passwords = servers.flatMap((server) => {
    const claim = claims.find(({ alias }) => alias === server.storage?.mount.alias);
    return [...passwordsOf(server)].flatMap(([name, setting]) => regenerated(name, setting, claim, server));
  });
  if (passwords.length > 0) return passwords;

  // What an engine reads is judged there: report `db`, and not also the app that logs in to it.
  const ofEngines = fieldsReadByEngines(view);
  const apps = containersIn(workload.template.source, view.objects).filter(({ isInit }) => !isInit);
  return apps.flatMap((container) => {
    const claim = claims.find(({ alias }) => mountsIn(container).some((mount) => mount.alias === alias));
    return settingsOf(container)
      .filter(([name, { source }]) => isKeptByName(name, source) && !ofEngines.has(idOf(source)))
      .flatMap(([name, setting]) => regenerated(name, setting, claim));
  });
}

const hasVolatileFields = memoized((objects: ClusterView['objects']) =>
  objects.some(({ volatile = [] }) => volatile.length > 0),
);

function passwordsOf({ container, row, options }: Server): Map<string, Setting> {
  const passwords = new Map<string, Setting>();
  if (isSwitchedOn(container, row.updatesPasswordWith)) return passwords;
  if (row.checksNoPasswordWith && options.split('\n').includes(row.checksNoPasswordWith)) return passwords;
  const variables = variablesOf(container).byName;
  const files = filesOf(container).byName;
  for (const name of row.passwords ?? []) {
    const setting = files.get(variables.get(`${name}_FILE`)?.text ?? '') ?? variables.get(name);
    // `$(DB_PASSWORD)` takes its value from that variable.
    const behind = /\$\(([\w.-]+)\)/.exec(setting?.text ?? '')?.[1] ?? '';
    if (setting) passwords.set(name, variables.get(behind) ?? setting);
  }
  return passwords;
}

/** Undefined for a field that a deploy leaves as it is. */
function causeOfNewValue(
  { object, path }: Regenerated['source'],
  { change }: Plan,
): Regenerated['cause'] | undefined {
  const { phase, leftAlone } = applyPlanOf(object, change.settings.applier);
  // An install hook runs once, and the API server refuses to change an immutable Secret.
  if (phase === 'never' || leftAlone || (phase === 'main' && object.body.immutable === true))
    return undefined;
  const cause = object.volatile?.find((field) => startsWith(path, field.path))?.cause;
  return cause === 'random' || (cause === 'lookup' && !change.answersLookup) ? cause : undefined;
}

function settingsOf(container: Container): [string, Setting][] {
  return [...variablesOf(container).byName, ...filesOf(container).byName];
}

function isKeptByName(name: string, source: Setting['source']): boolean {
  const names = [name.split('/').at(-1) ?? '', String(source?.path.at(-1))];
  return names.some((each) => KEPT_NAME.test(each)) && !names.some((each) => PRESENTED_NAME.test(each));
}

const fieldsReadByEngines = memoized((view: ClusterView) => {
  const servers = view
    .workloads()
    .flatMap(({ template }) => serversOf(template.source, view.objects, view.settings.images));
  return new Set(
    servers.flatMap(({ container }) => settingsOf(container)).map(([, { source }]) => idOf(source)),
  );
});

function idOf(source: Setting['source']): string {
  return source ? `${keyOf(source.object)} ${formatPath(source.path)}` : '';
}
