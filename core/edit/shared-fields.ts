// The fields that several selected things have in common, and edits of one such field in all of them.
import { dequal } from 'dequal';
import { valueAt, without } from '../json/value';
import type { Field } from '../level/fields';
import { fitsOnMap } from '../level/grid';
import { fieldsOfType, type Layout } from '../level/layout';
import { finishEdit } from './arrange';
import { clearedWalls } from './cells';
import { withField, withRect, withThings } from './rewrite';
import { type Edit, selectionOf, type Thing, thingName } from './things';

const NEVER_SHARED = ['id', 'type', 'x', 'y'];

/** The keys of a schema that do not bear on which values fit it. */
const ANNOTATIONS = ['title', 'description', 'default', 'x-label', 'x-since', 'x-service'];

export function isSide(key: string): key is 'width' | 'height' {
  return key === 'width' || key === 'height';
}

function fieldsOf(layout: Layout, { type, objectType }: Thing): readonly Field[] {
  return objectType?.fields ?? fieldsOfType(layout, type);
}

/**
 * The fields that all of `things` have, and in which the same values fit. A path is left out, as is the cell.
 * Where their types give a field different defaults, it has none.
 */
export function sharedFields(layout: Layout, things: readonly Thing[]): Field[] {
  const [first, ...others] = new Map(things.map((thing) => [thing.type, thing])).values();
  return (first ? fieldsOf(layout, first) : []).flatMap((field) => {
    const { key, schema } = field;
    const twins = others.map((thing) => fieldsOf(layout, thing).find((each) => each.key === key)?.schema);
    const isAlike = twins.every(
      (twin) => twin && dequal(without(twin, ANNOTATIONS), without(schema, ANNOTATIONS)),
    );
    if (!isAlike || NEVER_SHARED.includes(key) || key === first?.objectType?.path) return [];
    const differing = ['default', 'description'].filter((part) =>
      twins.some((twin) => !dequal(valueAt(twin, [part]), valueAt(schema, [part]))),
    );
    return { ...field, schema: without(schema, differing) };
  });
}

export interface SharedValue {
  /** What they all have, by the file or by default. If they differ, that of the first which has one. */
  value: unknown;
  isMixed: boolean;
  /** Whether the file gives any of them a value. */
  isSet: boolean;
}

export function sharedValue(layout: Layout, things: readonly Thing[], key: string): SharedValue {
  const written = things.map(({ path }) => valueAt(layout.value, [...path, key]));
  const values = things.map(
    (thing, index) =>
      written[index] ?? fieldsOf(layout, thing).find((field) => field.key === key)?.schema.default,
  );
  return {
    value: values.find((value) => value !== undefined),
    isMixed: values.some((value) => !dequal(value, values[0])),
    isSet: written.some((value) => value !== undefined),
  };
}

function resizeAll(layout: Layout, things: readonly Thing[], side: 'width' | 'height', cells: number): Edit {
  const selection = selectionOf(things);
  const outside = things.find((thing) => !fitsOnMap({ ...thing, [side]: cells }, layout));
  if (outside) return { layout, selection, misfit: `${thingName(outside)} would be off the map` };
  const resized = withThings(layout, things, (fields, thing) =>
    withRect(fields, { ...thing, [side]: cells }),
  );
  return finishEdit(resized, selection, clearedWalls(layout, things));
}

/** Sets the field in each of `things`; `undefined` removes it. A size that does not fit one of them is refused for all. */
export function setInAll(layout: Layout, things: readonly Thing[], key: string, value: unknown): Edit {
  if (isSide(key)) return resizeAll(layout, things, key, Number(value ?? 1));
  const edited = withThings(layout, things, (fields) => withField(fields, [key], value));
  return { layout: edited, selection: selectionOf(things) };
}
