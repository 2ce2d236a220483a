import { valueAt } from '../json/value';
import type { Catalogue } from '../level/catalogue';
import { type Layout, readLayout } from '../level/layout';
import type { Level } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import { KINDS } from './index';

/** The kind of a file that has no "kind". */
export const DEFAULT_KIND = KINDS[0];

/** The values that "kind" needs to be written for, as a message lists them. */
export const OTHER_KIND_NAMES = KINDS.slice(1)
  .map(({ name }) => `"${name}"`)
  .join(' or ');

/** A value whose "kind" is unknown gets the default, so that it can still be drawn. Checking reports it. */
export function kindOf<L extends Level>(level: L): LevelKind<L>;
export function kindOf(value: unknown): LevelKind;
export function kindOf(value: unknown): LevelKind {
  const name = valueAt(value, ['kind']);
  return KINDS.find((kind) => kind.name === name) ?? DEFAULT_KIND;
}

/** What can be drawn of a value, read as the kind that it names. */
export function layoutOf(value: unknown, catalogue: Catalogue): Layout | undefined {
  return readLayout(value, kindOf(value), catalogue);
}
