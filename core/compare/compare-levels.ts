// All that sets one level apart from another, in a designer's words. Neither need be valid.
import { dequal } from 'dequal';
import type { CheckedLevel } from '../check/check-level';
import { isObject, type JsonObject, without } from '../json/value';
import type { Point } from '../level/grid';
import { whyNoNotes } from '../level/notes';
import { PAR_KEYS } from '../level/play-key';
import { SchemaNode } from '../level/schema-node';
import { hideNamesakes } from '../level/versions';
import { cellDifferences, offsetBetween } from './cell-differences';
import { type Difference, fromTo } from './difference';
import { fieldDifferences } from './field-differences';
import { noteDifferences } from './note-differences';
import { thingDifferences } from './thing-differences';

export interface LevelDifferences {
  /** Where the top left of the first map lies on the second. */
  offset: Point;
  differences: Difference[];
}

const MAP_KEYS = ['width', 'height', 'map', 'player', 'target', 'objects'];
/** These say where a level stands and how it is written, and nothing of its design. */
const FILE_KEYS = ['kind', 'formatVersion', 'slug'];

function keysOf({ kind }: CheckedLevel): string[] {
  return kind.fields.map(({ key }) => key);
}

function otherDifferences(before: CheckedLevel, after: CheckedLevel, isOneLevel: boolean): Difference[] {
  const ofOneKind = [...keysOf(before), ...keysOf(after)].filter(
    (key) => !keysOf(before).includes(key) || !keysOf(after).includes(key),
  );
  const skipped = [...MAP_KEYS, ...FILE_KEYS, ...PAR_KEYS, ...ofOneKind, ...(isOneLevel ? [] : ['id'])];
  const [old, now] = [before, after].map(({ schema, value, catalogue }) =>
    without(
      hideNamesakes(schema, value as JsonObject),
      whyNoNotes(catalogue) ? skipped : [...skipped, 'notes'],
    ),
  ) as [JsonObject, JsonObject];
  const node = SchemaNode.of(after.schema);
  // A rule goes by its own name, as in the inspector: "Boss: speed", and not "Rules: boss: speed".
  if (!isObject(old.rules) || !isObject(now.rules) || !node.child('rules'))
    return fieldDifferences(node, old, now);
  return [
    ...fieldDifferences(node.child('rules'), old.rules, now.rules),
    ...fieldDifferences(node, without(old, ['rules']), without(now, ['rules'])),
  ];
}

/**
 * `isOneLevel` says that the two are states of one level. Undefined where either has no map to read, so that only their
 * texts can be compared.
 */
export function compareLevels(
  before: CheckedLevel,
  after: CheckedLevel,
  isOneLevel: boolean,
): LevelDifferences | undefined {
  if (!before.layout || !after.layout) return undefined;
  const offset = offsetBetween(before.layout, after.layout);
  const changed = (subject: string, detail: string): Difference[] => [{ change: 'changed', subject, detail }];
  const kinds = `${fromTo(before.kind.name, after.kind.name)}, so their rules are not compared`;
  const isSameSolution = dequal(before.layout.value.optimalSolution, after.layout.value.optimalSolution);
  const maps = { before: before.layout, after: after.layout, offset, isOneLevel };
  const differences = [
    ...(before.kind === after.kind ? [] : changed('Kind', kinds)),
    ...thingDifferences(maps),
    ...cellDifferences(before.layout, after.layout, offset),
    ...otherDifferences(before, after, isOneLevel),
    ...noteDifferences(maps),
    ...(isSameSolution || !isOneLevel ? [] : changed('Stored solution', 'differs')),
  ];
  return { offset, differences };
}
