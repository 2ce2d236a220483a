// What each field of the inspector does with a value: first as a trial for the preview, then for good.
import { dequal } from 'dequal';
import { move, resizeObject } from '../../core/edit/arrange';
import { renameObject } from '../../core/edit/references';
import { withField } from '../../core/edit/rewrite';
import { isSide, setInAll } from '../../core/edit/shared-fields';
import { type Edit, selectedThings, type Selection, selectionOf, type Thing } from '../../core/edit/things';
import { type JsonPath, pathName, valueAt, without } from '../../core/json/value';
import { layoutOf } from '../../core/kinds/kind-of';
import type { Field } from '../../core/level/fields';
import type { Layout } from '../../core/level/layout';
import { capitalised } from '../../core/wording';
import { MapEdits } from '../studio/map-edits';
import type { Session } from '../studio/session';
import type { Verdict } from '../studio/typing';

export interface FieldEdit {
  check?: (value: unknown) => Verdict;
  /** `undefined` removes the key. */
  onCommit: (value: unknown) => void;
}

const GONE = { fault: 'The level changed while this was typed.' };

/** Writes one value of the level. With `merge`, a run of changes to one field is one undo step. */
export function setField(
  session: Session,
  label: string,
  path: JsonPath,
  value: unknown,
  merge = true,
): void {
  session.document.edit(
    label,
    (level) => (valueAt(level, path) === value ? level : withField(level, path, value)),
    merge ? pathName(path) : undefined,
  );
}

/** Guards the check of a typed text: it is refused once another object stands at `at`, or `isThere` is false. */
export function whileOwnerStays(
  { document }: Session,
  at: JsonPath,
  isThere = (): boolean => true,
): (check: (layout: Layout) => Verdict) => Verdict {
  const ownerId = (): unknown => valueAt(document.checked.value, [...at, 'id']);
  const firstOwnerId = ownerId();
  return (check) => {
    const { layout } = document.checked;
    return layout && ownerId() === firstOwnerId && isThere() ? check(layout) : GONE;
  };
}

/** A plain value at `path` within the level or object at `at`. */
export function valueEdit(session: Session, label: string, at: JsonPath, path: JsonPath): FieldEdit {
  const ifStillThere = whileOwnerStays(session, at);
  return {
    check: (value) =>
      ifStillThere((layout) => ({
        layout: layoutOf(withField(layout.value, [...at, ...path], value), layout.catalogue),
      })),
    onCommit: (value) => setField(session, label, [...at, ...path], value, false),
  };
}

function moved(layout: Layout, thing: Thing, selection: Selection, key: string, value: unknown): Edit {
  const to = { x: thing.x, y: thing.y, width: thing.width, height: thing.height, [key]: value };
  if (to.x + to.width > layout.width || to.y + to.height > layout.height)
    return { layout, selection, misfit: 'it would be off the map' };
  return thing.id === undefined
    ? move(layout, selection, { x: to.x - thing.x, y: to.y - thing.y })
    : resizeObject(layout, thing.id, to, selection);
}

/** A thing's id, which the objects that name it follow, or its x, y, width or height. */
export function thingEdit(session: Session, thing: Thing, key: string): FieldEdit {
  const alone = selectionOf([thing]);
  // A typed value is also stored when something else is selected, and must leave that selected.
  const isSelected = (): boolean => dequal(without(session.selection, ['floating']), alone);
  const editTo = (value: unknown): Edit | undefined => {
    const { layout } = session.document.checked;
    const [now] = layout ? selectedThings(layout, alone) : [];
    if (!layout || !now) return undefined;
    if (key === 'id') return renameObject(layout, now.id ?? '', String(value));
    return moved(layout, now, isSelected() ? session.selection : alone, key, value);
  };
  return {
    check(value) {
      const edit = editTo(value);
      if (!edit) return GONE;
      const { layout, misfit } = edit;
      if (misfit) return { fault: key === 'id' ? `${capitalised(misfit)}.` : `It does not fit: ${misfit}.` };
      // A new id has no look to preview, and the selection would not find it.
      return key === 'id' ? {} : { layout };
    },
    onCommit(value) {
      const edit = editTo(value);
      if (!edit || edit.misfit) return;
      const selection = isSelected() ? edit.selection : session.selection;
      session.part(MapEdits).keep(`Set ${key}`, { ...edit, selection });
    },
  };
}

/** One field of several things. A typed value goes to these, even if others are selected by the time it is stored. */
export function sharedEdit(
  session: Session,
  things: readonly Thing[],
  { key, label }: Field,
): Required<FieldEdit> {
  const editTo = (value: unknown): Edit | undefined => {
    const { layout } = session.document.checked;
    const now = layout ? selectedThings(layout, selectionOf(things)) : [];
    return layout && now.length === things.length ? setInAll(layout, now, key, value) : undefined;
  };
  return {
    check(value) {
      const edit = editTo(value);
      if (!edit) return GONE;
      return edit.misfit ? { fault: `It does not fit: ${edit.misfit}.` } : { layout: edit.layout };
    },
    onCommit(value) {
      const edit = editTo(value);
      if (!edit || edit.misfit) return;
      const name = `${value === undefined ? 'Reset' : 'Set'} ${label.toLowerCase()}`;
      // Taking a reference away on purpose is no loss to warn of.
      if (isSide(key)) session.part(MapEdits).keep(name, { ...edit, selection: session.selection });
      else session.document.editLayout(name, () => edit.layout);
    },
  };
}
