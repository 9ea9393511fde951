// Values that a deployer derives from the commit or the release's revision. They roll pods on every deploy.
import { unknownValue, type Manifest, type VolatileField } from '../kubernetes/index.js';
import { differingPaths, type Json } from '../yaml/index.js';
import { mapStrings } from './values.js';

const COMMIT_VARIABLES = ['', '_SHORT', '_SHORT_8'].map((form) => unknownValue(`ARGOCD_APP_REVISION${form}`));

/** Whether a value holds the stand-in for the commit that Argo CD deploys. */
export function holdsCommit(value: unknown): boolean {
  const text = JSON.stringify(value);
  return COMMIT_VARIABLES.some((standIn) => text.includes(standIn));
}

/** A copy of plain data in which these stand-ins read otherwise, even when a template cuts them short. */
export function withOtherValues<T extends object>(data: T, standIns = COMMIT_VARIABLES): T {
  const text = standIns.reduce(
    (json, standIn) => json.replaceAll(standIn, `x${standIn}`),
    JSON.stringify(data),
  );
  return JSON.parse(text) as T;
}

/** Marks the fields in which a second render differs. `causeOf` is asked only about those not yet marked. */
export function markDifferences(
  first: readonly Manifest[],
  second: readonly Manifest[],
  causeOf: (path: VolatileField['path'], index: number) => VolatileField['cause'],
): Manifest[] {
  return first.map((object, index) => {
    // Names can differ too, and a renderer's order is fixed.
    const other =
      first.length === second.length
        ? second[index]
        : second.find(({ kind, name }) => kind === object.kind && name === object.name);
    const known = new Set(object.volatile?.map(({ path }) => JSON.stringify(path)));
    const paths = differingPaths(object.body, other?.body).filter((path) => !known.has(JSON.stringify(path)));
    return withVolatileFields(
      object,
      paths.map((path) => ({ path, cause: causeOf(path, index) })),
    );
  });
}

export function withVolatileFields(object: Manifest, fields: readonly VolatileField[]): Manifest {
  return fields.length === 0 ? object : { ...object, volatile: [...(object.volatile ?? []), ...fields] };
}

/** Marks the fields that spell out the commit. That finds them all where no template can hash it. */
export function markCommit(object: Manifest): Manifest {
  const fields: VolatileField[] = [];
  mapStrings(object.body, (text, path): Json => {
    if (holdsCommit(text)) fields.push({ path, cause: 'revision' });
    return text;
  });
  return withVolatileFields(object, fields);
}
