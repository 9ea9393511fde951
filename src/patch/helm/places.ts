import { documentsOf, type Target } from '../../render/index.js';
import { childOf } from '../../repo/index.js';
import {
  formatPath,
  isObject,
  listAt,
  objectAt,
  set,
  stringAt,
  valueAt,
  type JsonObject,
  type Operation,
  type Path,
} from '../../yaml/index.js';
import { upToList } from '../fields.js';
import { mergePatchOperations } from '../kustomize/merge-patch.js';
import { searchSlot, slotValue } from '../slot.js';
import { editDocument } from '../source.js';
import type { Outcomes, Trial } from '../trial.js';
import type { Override } from './keys.js';
import { merged, valuesIn, type Release } from './release.js';

/** Somewhere that a release's values are written. */
export interface Written {
  readonly values: JsonObject;
  edit(operations: readonly Operation[]): Outcomes;
}

export interface Place extends Written {
  /** The values that would remain without it. */
  readonly below: JsonObject;
}

/** The values in a target's Flux or Argo CD object, and in its ConfigMaps. */
export function slotsOf({ deployedBy }: Target, trial: Trial): Written[] {
  return (deployedBy?.valuesFields ?? []).map((slot) => ({
    values: objectAt(slotValue(slot)) ?? {},
    edit: (operations) => searchSlot(slot, operations, trial),
  }));
}

/** Where values can be written, from what is most the target's own to the chart's defaults. */
export async function placesOf(slots: readonly Written[], release: Release, trial: Trial): Promise<Place[]> {
  const defaults = release.scopes.map((scope) => scope.defaults);
  const files = release.layers.flatMap(({ layer, values }) =>
    'file' in layer ? [{ file: layer.file, values }] : [],
  );
  const without = (own: object): JsonObject =>
    merged([
      ...defaults,
      ...[...files, ...slots.toReversed()].filter((other) => other !== own).map(({ values }) => values),
    ]);

  const inSlots = slots.map((own): Place => ({ ...own, below: without(own) }));
  const inFiles = files.toReversed().map((own) => filePlace(own.file, own.values, without(own), trial));
  const isUsed = ({ values }: Place): boolean => Object.keys(values).length > 0;
  const places = [...inSlots.filter(isUsed), ...inFiles, ...inSlots.filter((place) => !isUsed(place))];
  const { source } = release;
  const chartFile = 'directory' in source ? childOf(source.directory, 'values.yaml') : undefined;
  if (chartFile === undefined) return places;
  return [
    ...places,
    filePlace(chartFile, await valuesIn(trial.head, chartFile), merged(defaults.slice(0, -1)), trial),
  ];
}

/** Writes an override in each place in turn, as far as the first that sets the key itself: that one beats the rest. */
export function* writeOverride(
  override: Override,
  places: readonly Place[],
  release: Release,
): Generator<Outcomes> {
  const holds = ({ values }: Place, path: Path): boolean => valueAt(values, path) !== undefined;
  const last = places.findIndex((place) => override.some(({ path }) => holds(place, upToList(path))));
  const able = last < 0 ? places : places.slice(0, last + 1);
  // Anywhere else, a list would have to be copied whole.
  const isInList = last >= 0 && override.some(({ path }) => upToList(path).length < path.length);
  for (const place of isInList ? able.toReversed() : able) {
    const operations = mergePatchOperations(
      place.values,
      release.values,
      override,
      (path) => valueAt(place.below, path) != null,
    );
    yield place.edit(operations);
  }
}

/** An Argo CD parameter beats all values, so a key that one sets is changed there. */
export function editParameters(
  { deployedBy }: Target,
  override: Override,
  trial: Trial,
): Outcomes | undefined {
  const [values] = deployedBy?.valuesFields ?? [];
  if (!values) return undefined;
  const slot = {
    target: values.target,
    object: values.object,
    path: [...values.path.slice(0, -1), 'parameters'],
  };
  const names = listAt(slotValue(slot)).map((parameter) => stringAt(parameter, 'name'));
  const indexOf = ({ path }: Operation): number => names.lastIndexOf(formatPath(path));
  if (!override.some((operation) => indexOf(operation) >= 0)) return undefined;
  const operations = override.flatMap((operation): Operation[] => {
    if (operation.type !== 'set') return [];
    const value =
      typeof operation.value === 'string' ? operation.value : JSON.stringify(operation.value ?? null);
    if (indexOf(operation) >= 0) return [set([indexOf(operation), 'value'], value)];
    return [{ type: 'append', path: [], item: { name: formatPath(operation.path), value } }];
  });
  return searchSlot(slot, operations, trial);
}

function filePlace(file: string, values: JsonObject, below: JsonObject, trial: Trial): Place {
  return {
    values,
    below,
    async *edit(operations) {
      const documents = trial.head.has(file) ? await documentsOf(trial.head, file) : [];
      yield* editDocument(
        { file, document: Math.max(0, documents.findLastIndex(isObject)), operations },
        trial,
      );
    },
  };
}
