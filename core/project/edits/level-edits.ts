// What renaming, removing or changing a definition does to the text of a level.
import type { CheckedLevel } from '../../check/check-level';
import { patchText } from '../../json/patch';
import { applyEdits } from '../../json/text';
import { withKeysRenamed } from '../../json/text-edits';
import { spanAt, treeOf } from '../../json/tree';
import { isObject, type JsonPath, valueAt, withValue } from '../../json/value';
import { layoutOf } from '../../kinds/kind-of';
import type { Catalogue } from '../../level/catalogue';
import type { Layout } from '../../level/layout';
import { showNamesakes } from '../../level/versions';
import { removeThings } from '../../edit/arrange';
import { clearedWalls, paintCells, paintedWith, wallsUnder } from '../../edit/cells';
import { needsWall } from '../../edit/fit';
import { type Thing, thingsOf } from '../../edit/things';
import { type Definition, usesOf } from './definitions';

/** Writes `to` in place of the value at each path. */
export function withValuesReplaced(text: string, paths: readonly JsonPath[], to: string | number): string {
  const content = JSON.stringify(to);
  return applyEdits(
    text,
    paths.map((path) => ({ ...spanAt(treeOf(text), path), content })),
  );
}

/** Whether renaming this field to `to` would meet a key of that name. */
export function renameClashes(checked: CheckedLevel, definition: Definition, to: string): boolean {
  const isTaken = (path: JsonPath): boolean => valueAt(checked.value, path.with(-1, to)) !== undefined;
  return definition.what === 'field' && usesOf(definition, checked).some(isTaken);
}

export function renamedIn(checked: CheckedLevel, definition: Definition, to: string): string {
  const rename = definition.what === 'field' ? withKeysRenamed : withValuesReplaced;
  return rename(checked.text, usesOf(definition, checked), to);
}

/** Also removes the objects around it that are left empty, up to `depth` of them. */
export function withoutAt(root: unknown, path: JsonPath, depth: number): unknown {
  const [rest, outer] = [withValue(root, path, undefined), path.slice(0, -1)];
  const holder = valueAt(rest, outer);
  return depth > 0 && isObject(holder) && Object.keys(holder).length === 0
    ? withoutAt(rest, outer, depth - 1)
    : rest;
}

function textOf({ text, value, schema }: CheckedLevel, edited: Layout): string {
  return patchText(text, value, showNamesakes(schema, edited.value));
}

/** Without the objects of a type, with their walls and the references to them; or without a field's values, or a theme. */
export function removedFrom(checked: CheckedLevel, definition: Definition): string {
  const { text, value, layout } = checked;
  if (definition.what === 'type' && layout) {
    const things = thingsOf(layout).filter(({ id, type }) => id !== undefined && type === definition.name);
    return textOf(checked, removeThings(layout, things));
  }
  const rest = usesOf(definition, checked).reduceRight(
    (level, path) =>
      withoutAt(
        level,
        definition.what === 'type' ? path.slice(0, -1) : path,
        definition.what === 'theme' ? 2 : 0,
      ),
    value,
  );
  return patchText(text, value, rest);
}

/** Where furniture stands on walls of its own, an object that `catalogue` makes furniture gets them, and one that no longer is loses them. */
export function withWallsFitted(checked: CheckedLevel, catalogue: Catalogue): string {
  const { layout: before, text } = checked;
  const after = before?.kind.map.furnitureOnWall ? layoutOf(before.value, catalogue) : undefined;
  if (!before || !after) return text;
  const walledOnlyIn = (layout: Layout, other: Layout): Thing[] => {
    const ids = new Set(thingsOf(other).flatMap((thing) => (needsWall(other.kind, thing) ? [] : [thing.id])));
    return thingsOf(layout).filter(({ id }) => ids.has(id));
  };
  const fitted = paintCells(after, [
    // An object whose type is no longer defined keeps its walls, for when it is again.
    ...clearedWalls(
      before,
      walledOnlyIn(before, after).filter(({ type }) => catalogue.has(type)),
    ),
    ...paintedWith(wallsUnder(after, walledOnlyIn(after, before)), 'wall'),
  ]);
  return fitted === after ? text : textOf(checked, fitted);
}
