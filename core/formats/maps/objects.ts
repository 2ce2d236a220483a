// The objects of an imported level, with their cells, ids and fields.
import { clamp } from '../../clamp';
import { keptOnMap, onMap } from '../../edit/shapes';
import { isList, type JsonObject } from '../../json/value';
import type { Catalogue } from '../../level/catalogue';
import { coordinatesOf, type Point, type Rect } from '../../level/grid';
import type { LevelObject } from '../../level/level';
import { clipped } from '../../wording';
import type { Cast, Role } from './cast';
import { type ForeignField, type ForeignMap, mapName, nearestCells, type Pixel } from './foreign-map';
import { isFigure } from './mapping';
import { type Note, notice, type Place } from './source-file';

/** For the level, and for each type and figure: the key that each field goes under, by its name in the map. */
export interface FieldKeys {
  level: ReadonlyMap<string, string>;
  byType: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

function cellOf({ width, height, cell }: ForeignMap, { x, y }: Pixel): Point {
  return {
    x: clamp(Math.floor(x / cell.width) || 0, 0, width - 1),
    y: clamp(Math.floor(y / cell.height) || 0, 0, height - 1),
  };
}

/** An object keeps its name as its id, unless an earlier one has it. */
function idsOf(roles: readonly Role[]): Map<Role, string> {
  const ids = new Map<Role, string>();
  const taken = new Set<string>();
  const give = (role: Role, id: string): boolean =>
    id !== '' && !taken.has(id) && Boolean(ids.set(role, id) && taken.add(id));
  const unnamed = roles.filter((role) => !give(role, role.object.name.trim()));
  for (const role of unnamed) {
    const name = role.object.name.trim();
    let number = name ? 2 : 1;
    while (!give(role, `${name || role.type}-${number}`)) number++;
  }
  return ids;
}

export class ObjectMaker {
  readonly roles: readonly Role[];
  private readonly map: ForeignMap;
  private readonly ids: ReadonlyMap<Role, string>;
  private readonly idsByKey: ReadonlyMap<unknown, string>;

  constructor(
    { map, roles }: Cast,
    private readonly catalogue: Catalogue,
    private readonly keys: FieldKeys,
    private readonly notes: Note[],
  ) {
    this.map = map;
    this.roles = roles.filter(({ type }) => !isFigure(type));
    this.ids = idsOf(this.roles);
    this.idsByKey = new Map([...this.ids].map(([{ object }, id]) => [object.key ?? object, id]));
  }

  /** `owner` names their holder in a message. */
  private values(
    fields: readonly ForeignField[],
    keys: ReadonlyMap<string, string> | undefined,
    owner: string,
    at: Place,
  ): JsonObject {
    const entries = fields.flatMap(({ name, type, value }) => {
      const convert = (item: unknown): unknown[] => {
        if (type !== 'reference') return [type === 'cell' ? cellOf(this.map, item as Pixel) : item];
        if (this.idsByKey.has(item)) return [this.idsByKey.get(item)];
        const message = `the field "${clipped(name)}" of ${owner} in ${mapName(this.map.name)} names something that is no object of this level, so that link is left out`;
        this.notes.push(notice('left-out', message, at));
        return [];
      };
      if (value === undefined) return [];
      const stored = isList(value) ? value.flatMap(convert) : convert(value)[0];
      return stored === undefined ? [] : [[keys?.get(name) ?? name, stored] as const];
    });
    return Object.fromEntries(entries);
  }

  levelFields(): JsonObject {
    return this.values(this.map.fields, this.keys.level, 'the level', this.map.at);
  }

  fieldsOf(role: Role): JsonObject {
    const { object, type } = role;
    const owner = this.ids.has(role) ? `"${clipped(this.ids.get(role)!)}"` : `the ${type}`;
    return this.values(object.fields, this.keys.byType.get(type), owner, object.at);
  }

  /** What has one cell stands where its feet are, or at the start of its line. */
  private ownCells({ object: { box, outline, isLine }, type }: Role): Rect {
    const rect = nearestCells(box, this.map.cell);
    if (this.catalogue.get(type)?.resizable) return rect;
    const feet = { x: rect.x + Math.floor(rect.width / 2), y: rect.y + Math.floor(rect.height / 2) };
    return { ...(isLine && outline?.[0] ? cellOf(this.map, outline[0]) : feet), width: 1, height: 1 };
  }

  rectOf(role: Role): Rect {
    const rect = this.ownCells(role);
    const kept = onMap(rect, this.map);
    if (kept.width > 0 && kept.height > 0) return kept;
    const size = {
      width: Math.min(rect.width, this.map.width),
      height: Math.min(rect.height, this.map.height),
    };
    const moved = { ...keptOnMap({ ...rect, ...size }, this.map), ...size };
    const message = `"${clipped(this.ids.get(role) ?? role.type)}" lies off ${mapName(this.map.name)}, so it is put on its edge, at ${coordinatesOf(moved)}`;
    this.notes.push(notice('moved', message, role.object.at));
    return moved;
  }

  objects(): (LevelObject & JsonObject)[] {
    return this.roles.map((role) => {
      const { x, y, width, height } = this.rectOf(role);
      const { type, object } = role;
      const pathKey = this.catalogue.get(type)?.path;
      const path = pathKey &&
        object.isLine && { [pathKey]: object.outline?.slice(1).map((point) => cellOf(this.map, point)) };
      return {
        id: this.ids.get(role)!,
        type,
        x,
        y,
        ...(width > 1 && { width }),
        ...(height > 1 && { height }),
        ...path,
        ...this.fieldsOf(role),
      };
    });
  }
}
