// Makes the changes of a replacement in one level, and says what follows from them.
import { visibleCells } from '../art/level';
import { type CheckedLevel, checkLevel, newError } from '../check/check-level';
import { paint } from '../edit/cells';
import { renameObject } from '../edit/references';
import { parseJson } from '../json/parse';
import { patchText } from '../json/patch';
import { applyEdits } from '../json/text';
import { spanAt, treeOf } from '../json/tree';
import { valueAt, withValue } from '../json/value';
import { pointsIn, wholeMap } from '../level/grid';
import type { Layout } from '../level/layout';
import type { Cell } from '../level/level';
import { showNamesakes } from '../level/versions';
import { type Changed, judgeChange, LOSES_AUTHORED } from '../par/judge-change';
import { counted } from '../wording';
import type { Change } from './changes';
import { retype } from './retype';

export interface Replaced extends Changed {
  /** What else is dropped or changed, a phrase each, by the key of the change that causes it. */
  notes: ReadonlyMap<string, string[]>;
  /** The same for the level as a whole. */
  levelNotes: string[];
}

function withValues({ text }: CheckedLevel, changes: readonly Change[]): string {
  const values = changes.flatMap(({ match, json }) => (json === undefined ? [] : { ...match, json }));
  const edits = values.flatMap(({ path, json, isDefault }) =>
    isDefault ? [] : { ...spanAt(treeOf(text), path), content: json },
  );
  const written = applyEdits(text, edits);
  const added = values.filter(({ isDefault }) => isDefault);
  if (added.length === 0) return written;
  const { value } = parseJson(written);
  const filled = added.reduce((level, { path, json }) => withValue(level, path, JSON.parse(json)), value);
  return patchText(written, value, filled);
}

class MapChanges {
  readonly notes = new Map<string, string[]>();
  readonly levelNotes: string[] = [];
  fault?: string;

  constructor(
    private readonly schema: CheckedLevel['schema'],
    public layout: Layout,
  ) {}

  rename({ match, to }: Change): void {
    const { layout, misfit } = renameObject(this.layout, match.value, to);
    this.layout = layout;
    if (misfit) this.fault ??= `"${match.value}" cannot become "${to}": ${misfit}`;
  }

  repaint({ match, key, to }: Change): void {
    const pointsOf = (layout: Layout): ReturnType<typeof pointsIn> => {
      const cells = visibleCells(layout);
      return pointsIn(wholeMap(layout)).filter(({ x, y }) => cells[y]?.[x] === match.value);
    };
    this.layout = paint(this.layout, pointsOf(this.layout), to as Cell);
    const left = pointsOf(this.layout).length;
    if (left > 0)
      this.notes.set(key, [
        `leaves ${counted(left, 'cell')}, where something stands that cannot be on ${to}`,
      ]);
  }

  /** All of `changes` are to one type. */
  retype(changes: readonly Change[]): void {
    const { layout } = this;
    const to = layout.catalogue.get(changes[0]?.to ?? '');
    if (!to) return;
    const keys = new Map(changes.map(({ match, key }) => [match.path[1], key]));
    const objects = layout.objects.filter(({ index }) => keys.has(index));
    if (objects.length < keys.size) this.fault ??= 'an object has no cell on the map; mend that first';
    const written = valueAt(showNamesakes(this.schema, layout.value), ['objects']) as unknown[];
    const { notes, losses, fault, layout: edited } = retype(layout, written, objects, to);
    for (const [index, said] of notes) this.notes.set(keys.get(index)!, said);
    this.levelNotes.push(...losses);
    this.fault ??= fault;
    this.layout = edited;
  }
}

/** `changes` are of matches in `checked`. Without `hasPar`, as for a variant or a stamp, only an error is a fault. */
export function replaceIn(checked: CheckedLevel, changes: readonly Change[], hasPar = true): Replaced {
  const { catalogue, schema } = checked;
  const refused = (fault: string): Replaced => ({
    after: checked,
    notes: new Map(),
    levelNotes: [],
    fault,
    par: 'kept',
  });
  const unfit = changes.find(({ fault }) => fault)?.fault;
  if (unfit) return refused(unfit);

  const text = withValues(checked, changes);
  let after = text === checked.text ? checked : checkLevel(text, catalogue);
  let map: MapChanges | undefined;
  if (changes.some(({ json }) => json === undefined)) {
    if (!after.layout) return refused('its map cannot be read; mend that first');
    map = new MapChanges(schema, after.layout);
    for (const change of changes) if (change.match.sort === 'id') map.rename(change);
    for (const change of changes) if (change.match.sort === 'cells') map.repaint(change);
    map.retype(changes.filter(({ match }) => match.sort === 'object'));
    if (map.fault) return refused(map.fault);
    after = checkLevel(patchText(text, after.value, showNamesakes(schema, map.layout.value)), catalogue);
  }

  const changed: Changed = hasPar
    ? judgeChange(checked, after)
    : { after, fault: newError(checked, after), par: 'kept' };
  const levelNotes = [...(map?.levelNotes ?? []), ...(changed.losesAuthored ? [LOSES_AUTHORED] : [])];
  return { ...changed, notes: map?.notes ?? new Map(), levelNotes };
}
