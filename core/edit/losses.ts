// Words for what an edit drops.
import { CELLS } from '../level/cell-kinds';
import type { Layout, PlacedObject } from '../level/layout';
import type { Cell } from '../level/level';
import { objectName } from '../level/map-checks';
import { entriesAt } from '../level/own-fields';
import { counted } from '../wording';
import { levelReferencesTo } from './references';
import { levelKeysOf } from './rewrite';

/** Such as "3 cells are covered (2 wall, 1 ice)". No phrase for no cells. */
export function lostCells(cells: readonly (Cell | undefined)[], fate: string): string[] {
  const kinds = [...CELLS, undefined].flatMap((kind) => {
    const count = cells.filter((cell) => cell === kind).length;
    return count > 0 ? `${count} ${kind ?? 'unknown'}` : [];
  });
  const subject = `${counted(cells.length, 'cell')} ${cells.length === 1 ? 'is' : 'are'}`;
  return cells.length > 0 ? [`${subject} ${fate} (${kinds.join(', ')})`] : [];
}

/** An unknown cell, such as a misspelt one, can be neither carried nor given back. */
export function unknownCellsLost(before: Layout, after: Layout): string[] {
  const lost = before.cells.flatMap((row, y) =>
    row === after.cells[y] ? [] : row.filter((cell, x) => !cell && after.cells[y]?.[x]),
  );
  return lostCells(lost, 'replaced');
}

/** The references that `object` has and that `fields`, which it becomes, lack. */
export function lostReferences(object: PlacedObject, fields: unknown): string[] {
  return (object.objectType.references ?? []).flatMap(({ key }) =>
    lostEntries(object.fields, fields, key, objectName(object)),
  );
}

function lostEntries(before: unknown, after: unknown, key: string, holder: string): string[] {
  const [had = 0, has = 0] = [before, after].map(
    (fields) => entriesAt(fields, key).filter(({ value }) => value).length,
  );
  return has < had ? [`${holder} loses ${has > 0 ? 'some of ' : ''}its ${key}`] : [];
}

/** The cells in the fields `keys` that are in `before`, and are off the map in `after`. */
export function lostCellFields(
  before: unknown,
  after: unknown,
  keys: readonly string[] | undefined,
  holder: string,
): string[] {
  return (keys ?? [])
    .flatMap((key) => lostEntries(before, after, key, holder))
    .map((loss) => `${loss}, off the map`);
}

/** The references that an edit takes from the objects that it keeps, and those of the level that it leaves without their object. */
export function referencesLostBetween(before: Layout, after: Layout): string[] {
  const ofLevel = levelKeysOf(before, 'reference').flatMap((key) =>
    lostEntries(before.value, after.value, key, 'the level'),
  );
  if (before.objects === after.objects) return ofLevel;
  const kept = new Map(after.objects.map(({ id, fields }) => [id, fields]));
  const ofObjects = before.objects.flatMap((object) => {
    if (kept.has(object.id)) return lostReferences(object, kept.get(object.id));
    const holders = new Set(levelReferencesTo(after, object).map(({ holder }) => holder));
    return [...holders].map((holder) => `${holder} still names ${objectName(object)}`);
  });
  return [...ofObjects, ...ofLevel];
}
