// Which versions of each engine open which data. docs/data.md names the source of each rule.

/** Major, minor and patch, as far as a tag gives them. */
export type Version = readonly number[];

type FullVersion = readonly [major: number, minor: number, patch: number];

/** An engine at one version. */
interface EngineVersion {
  readonly engine: EngineName;
  readonly version: Version;
  /** Its flags, variables and configuration files, as one text. */
  readonly options: string;
}

export interface Incompatibility {
  /** The engine's rule, as a clause. */
  readonly reason: string;
  /** Why the data may open all the same, as a clause. */
  readonly doubt?: string;
  /** The change may take back a bump that never started. */
  readonly mayBeRevert?: boolean;
}

interface VersionChange {
  readonly from: FullVersion;
  readonly to: FullVersion;
  /** The engine that wrote the data. */
  readonly writer: string;
  readonly options: string;
}

interface Engine {
  /** Absent for the rules that users give their own images. */
  readonly title?: string;
  /** The engine whose files it set out with. */
  readonly forkOf?: string;
  /** Its least and greatest major version. Other numbers in a tag are the builder's own. */
  readonly majors?: readonly [number, number];
  /** The minor version that a tag with only the major one stands for, where that is settled. */
  readonly minorOf?: Readonly<Record<number, number>>;
  readonly check: (move: VersionChange) => Incompatibility | undefined;
}

/** Stands for the newest number that a floating tag can reach. */
const NEWEST = 999;

function compare(one: Version, other: Version, parts = 3): number {
  const index = [0, 1, 2].slice(0, parts).find((at) => (one[at] ?? 0) !== (other[at] ?? 0));
  return index === undefined ? 0 : (one[index] ?? 0) - (other[index] ?? 0);
}

export function isBefore(one: Version, other: Version, parts = 3): boolean {
  return compare(one, other, parts) < 0;
}

const NO_DOWNGRADE = { reason: 'it refuses data that a later version wrote' };
const NO_EARLIER_SERIES = { reason: 'it refuses data that a later series wrote' };
const ONE_MAJOR_AT_A_TIME = { reason: 'it upgrades one major version at a time' };
const SAME_MAJOR = { reason: 'it opens only data of its own major version' };

function checkPostgres({ from, to }: VersionChange): Incompatibility | undefined {
  // Before 10, the first two numbers made the major version.
  return compare(from, to, from[0] < 10 ? 2 : 1) === 0 ? undefined : SAME_MAJOR;
}

function checkMysql({ from, to, writer }: VersionChange): Incompatibility | undefined {
  if (writer !== 'mysql') return { reason: "it does not read MariaDB's files" };
  if (isBefore(to, from, 2)) return NO_EARLIER_SERIES;
  if (to[0] === 8 && isBefore(to, from) && isBefore(to, [8, 0, 35])) return NO_DOWNGRADE;
  if (to[0] >= 9 && isBefore(from, [8, 4])) return { reason: 'only 8.4 leads to 9' };
  if (!isBefore(to, [8, 1]) && from[0] < 8) return { reason: 'only 8.0 leads to later versions of 8' };
  return to[0] === 8 && isBefore(from, [5, 7]) ? { reason: 'only 5.7 leads to 8.0' } : undefined;
}

function checkMariadb({ from, to, writer }: VersionChange): Incompatibility | undefined {
  if (writer !== 'mariadb')
    return from[0] >= 8 ? { reason: "it reads MySQL's files only up to 5.7" } : undefined;
  return isBefore(to, from, 2) ? { reason: 'it supports no downgrade to an earlier series' } : undefined;
}

/** The series that must have written the data last, for one that follows it. */
function mongodbSeriesBefore([major, minor]: FullVersion): Version {
  if (major >= 5 && minor > 0) return [major, 0];
  if (major >= 6) return [major - 1, 0];
  if (major === 5) return [4, 4];
  return minor === 0 ? [major - 1, 6] : [major, minor - 2];
}

function checkMongodb({ from, to }: VersionChange): Incompatibility | undefined {
  if (compare(from, to, 2) === 0) return undefined;
  if (isBefore(to, from, 2))
    return { ...NO_EARLIER_SERIES, doubt: 'it opens if the feature compatibility version was never raised' };
  const needed = mongodbSeriesBefore(to);
  const reason = `it needs data whose feature compatibility version is at least ${needed.join('.')}`;
  if (isBefore(from, needed, 2)) return { reason };
  return { reason, doubt: 'it opens if that was raised after the last upgrade, or never had to be' };
}

/** The first version that writes each format of the snapshot file, the latest first. */
const RDB_FORMATS: Readonly<Record<string, readonly { since: Version; format: number }[]>> = {
  redis: [
    { since: [8, 8], format: 14 },
    { since: [8, 6], format: 13 },
    { since: [7, 4], format: 12 },
    { since: [7, 2], format: 11 },
    { since: [7, 0], format: 10 },
    { since: [5, 0], format: 9 },
  ],
  valkey: [
    { since: [9, 0], format: 80 },
    { since: [7, 2], format: 11 },
  ],
};
const LAST_SHARED_FORMAT = 11;

function rdbFormatOf(engine: string, version: Version): number {
  return RDB_FORMATS[engine]?.find(({ since }) => !isBefore(version, since))?.format ?? 8;
}

function checkRedis({ from, to, writer }: VersionChange): Incompatibility | undefined {
  const written = rdbFormatOf(writer, from);
  return written > rdbFormatOf('redis', to)
    ? { reason: `it does not read RDB format ${written}` }
    : undefined;
}

function checkValkey({ from, to, writer, options }: VersionChange): Incompatibility | undefined {
  const written = rdbFormatOf(writer, from);
  const newest = writer === 'valkey' ? rdbFormatOf('valkey', to) : LAST_SHARED_FORMAT;
  const isRelaxed = /rdb-version-check["'\s]+relaxed/.test(options) && !isBefore(to, [8, 1]);
  return written > newest && !isRelaxed ? { reason: `it does not read RDB format ${written}` } : undefined;
}

function checkMeilisearch({ from, to, options }: VersionChange): Incompatibility | undefined {
  const parts = isBefore(to, [1, 13, 3]) ? 2 : 3;
  if (compare(from, to, parts) === 0) return undefined;
  const flag = isBefore(to, [1, 51])
    ? /--experimental-dumpless-upgrade|^experimental_dumpless_upgrade *= *true|MEILI_EXPERIMENTAL_DUMPLESS_UPGRADE=(?!false|0|no|off|$)/im
    : /--upgrade-db|^upgrade_db *= *true|MEILI_UPGRADE_DB=(?!false|0|no|off|$)/im;
  const canUpgrade = isBefore(from, to) && !isBefore(from, [1, 12]) && !isBefore(to, [1, 13]);
  if (canUpgrade && flag.test(options)) return undefined;
  return { reason: `it opens only data of its own ${parts === 2 ? 'minor version' : 'version'}` };
}

function checkRabbitmq({ from, to }: VersionChange): Incompatibility | undefined {
  if (compare(from, to, 2) === 0) return undefined;
  if (isBefore(to, from, 2))
    return {
      reason: 'it does not start on data with a feature flag that it lacks',
      doubt: 'it opens if no newer feature flag was enabled',
    };
  if (to[0] >= 4 && isBefore(from, [3, 13])) return { reason: 'it needs the feature flags of 3.13' };
  if (!isBefore(to, [3, 12]) && isBefore(from, [3, 11]))
    return { reason: 'it needs the feature flags of 3.11' };
  const needsNoNewFlag = isBefore(to, [3, 11]) || (from[0] === 4 && isBefore(to, [4, 3]));
  if (needsNoNewFlag) return undefined;
  return {
    reason: 'it needs feature flags that earlier versions left optional',
    doubt: 'it opens if every feature flag is enabled',
  };
}

function checkStepwiseUpgrade({ from, to }: VersionChange): Incompatibility | undefined {
  if (isBefore(to, from)) return NO_DOWNGRADE;
  return to[0] - from[0] > 1 ? ONE_MAJOR_AT_A_TIME : undefined;
}

function checkElasticsearch(move: VersionChange): Incompatibility | undefined {
  const { from, to, writer } = move;
  if (writer !== 'elasticsearch') return { reason: "it does not read OpenSearch's files" };
  if (to[0] - from[0] !== 1 || to[0] < 8 || to[0] > 9) return checkStepwiseUpgrade(move);
  const needed = to[0] === 8 ? [7, 17] : [8, to[1] === 0 ? 18 : 19];
  return isBefore(from, needed) ? { reason: `it needs an upgrade to ${needed.join('.')} first` } : undefined;
}

function checkOpensearch(move: VersionChange): Incompatibility | undefined {
  const { from, to, writer } = move;
  if (writer !== 'opensearch')
    return isBefore(from, [7, 11]) ? undefined : { reason: "it reads Elasticsearch's files only up to 7.10" };
  if (from[0] === 2 && to[0] === 3 && from[1] < 19)
    return { reason: 'its nodes join only those of 2.19', doubt: 'a single node may not need that step' };
  return checkStepwiseUpgrade(move);
}

const ENGINES = {
  postgres: { title: 'Postgres', majors: [9, 39], minorOf: { 9: 6 }, check: checkPostgres },
  mysql: { title: 'MySQL', majors: [5, 39], minorOf: { 5: 7, 8: 4 }, check: checkMysql },
  mariadb: { title: 'MariaDB', forkOf: 'mysql', majors: [5, 19], check: checkMariadb },
  mongodb: {
    title: 'MongoDB',
    majors: [3, 19],
    minorOf: { 3: 6, 4: 4, 5: 0, 6: 0, 7: 0, 8: 0 },
    check: checkMongodb,
  },
  redis: { title: 'Redis', majors: [3, 19], check: checkRedis },
  valkey: { title: 'Valkey', forkOf: 'redis', majors: [7, 19], check: checkValkey },
  meilisearch: { title: 'Meilisearch', majors: [0, 9], check: checkMeilisearch },
  rabbitmq: { title: 'RabbitMQ', majors: [3, 9], minorOf: { 3: 13 }, check: checkRabbitmq },
  etcd: {
    title: 'etcd',
    majors: [3, 9],
    check: ({ from, to }) => (isBefore(to, from, 2) ? NO_EARLIER_SERIES : undefined),
  },
  nextcloud: { title: 'Nextcloud', majors: [10, 99], check: checkStepwiseUpgrade },
  elasticsearch: { title: 'Elasticsearch', majors: [5, 19], check: checkElasticsearch },
  opensearch: { title: 'OpenSearch', forkOf: 'elasticsearch', majors: [1, 9], check: checkOpensearch },
  'same-major': { check: ({ from, to }) => (from[0] === to[0] ? undefined : SAME_MAJOR) },
  'same-minor': {
    check: ({ from, to }) =>
      compare(from, to, 2) === 0 ? undefined : { reason: 'it opens only data of its own minor version' },
  },
  'no-downgrade': { check: ({ from, to }) => (isBefore(to, from) ? NO_DOWNGRADE : undefined) },
} satisfies Record<string, Engine>;

export type EngineName = keyof typeof ENGINES;
export const ENGINE_NAMES = Object.keys(ENGINES) as readonly EngineName[];

function engineNamed(name: EngineName): Engine {
  return ENGINES[name];
}

export function titleOf(name: EngineName | undefined): string | undefined {
  return name && engineNamed(name).title;
}

export function isVersionOf(name: EngineName | undefined, [major = 0]: Version): boolean {
  const [least, greatest] = (name && engineNamed(name).majors) ?? [0, Infinity];
  return major >= least && major <= greatest;
}

/** Whether two engines are one, or one is a fork of the other. */
export function areRelated(one: EngineName | undefined, other: EngineName | undefined): boolean {
  const origin = (name: EngineName | undefined): string | undefined =>
    name && (engineNamed(name).forkOf ?? name);
  return origin(one) === origin(other);
}

/** Why `next` cannot open what `old` wrote. Undefined if it can, or if the tags do not tell. */
export function incompatibilityOf(old: EngineVersion, next: EngineVersion): Incompatibility | undefined {
  const isSameEngine = old.engine === next.engine;
  // `8.0` and `8.0.36` may well be one image.
  const shared = Math.min(old.version.length, next.version.length);
  if (isSameEngine && compare(old.version, next.version, shared) === 0) return undefined;
  const found = checkTags(old, next);
  if (!found) return undefined;

  const goesBack = isSameEngine
    ? isBefore(next.version, old.version)
    : engineNamed(old.engine).forkOf === next.engine;
  const bump = goesBack ? checkTags(next, old) : undefined;
  if (!bump || bump.doubt) return { ...found, mayBeRevert: goesBack && found.doubt !== undefined };
  return { ...found, mayBeRevert: true, doubt: 'it opens if this takes back a bump that never started' };
}

/** A tag such as `7` stands for a range. Its newest version decides, and the oldest can raise a doubt. */
function checkTags(old: EngineVersion, next: EngineVersion): Incompatibility | undefined {
  const check = (oldFill: number, nextFill: number): Incompatibility | undefined =>
    engineNamed(next.engine).check({
      from: filled(old, oldFill),
      to: filled(next, nextFill),
      writer: old.engine,
      options: next.options,
    });
  const found = check(NEWEST, NEWEST);
  if (!found || (check(0, NEWEST) && check(NEWEST, 0))) return found;
  return { ...found, doubt: found.doubt ?? 'that depends on the exact version, which a tag leaves open' };
}

function filled({ engine, version: [major = 0, minor, patch] }: EngineVersion, fill: number): FullVersion {
  return [major, minor ?? engineNamed(engine).minorOf?.[major] ?? fill, patch ?? fill];
}
