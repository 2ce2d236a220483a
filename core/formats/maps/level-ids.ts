// Which level each map becomes. A level's id is a hash of its map's identity, so that importing the map again finds it.
// Maps of one name share the start of their ids, and are told apart by how much each is like each of those levels.
import { hashOf } from '../../json/hash';
import { valueAt } from '../../json/value';
import { cellAt } from '../../level/cell-kinds';
import { pointsIn, wholeMap } from '../../level/grid';
import type { Level, Mapping } from '../../level/level';
import { paintLayers } from './cells';
import { type ForeignMap, nearestCells } from './foreign-map';

/** The characters of a UUID before its last group. */
const SHARED_LENGTH = 24;

export interface LevelIdentity {
  id: string;
  /** The level that an earlier import made of this map. What the map does not decide is kept from it. */
  earlier?: Level;
}

function idOf({ identity }: ForeignMap, number: number): string {
  const hash = hashOf(identity).slice(0, 20) + hashOf(`${identity} ${number}`);
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-a$4-$5');
}

/** What the ids of all levels start with that came from this map, or from another of its name. */
export function idStartOf(map: ForeignMap): string {
  return idOf(map, 1).slice(0, SHARED_LENGTH);
}

/** Up to 1 for each of its size, its cells, its objects' places and its backdrop. */
function likenessTo(map: ForeignMap, mapping: Mapping, backdrop?: string): (level: Level) => number {
  const { cells } = paintLayers(map, mapping);
  const shareOf = <Item>(all: readonly Item[], holds: (item: Item) => boolean): number =>
    all.filter(holds).length / (all.length || 1);
  return (level) => {
    const places = new Set([level.player, ...(level.objects ?? [])].map(({ x, y }) => `${x} ${y}`));
    const boxes = map.objects.map(({ box }) => nearestCells(box, map.cell));
    return (
      Number(level.width === map.width && level.height === map.height) +
      shareOf(pointsIn(wholeMap(map)), (point) => cellAt(level, point) === cells[point.y]![point.x]) +
      shareOf(boxes, ({ x, y }) => places.has(`${x} ${y}`)) +
      Number(backdrop !== undefined && valueAt(level, ['backdrop', 'image']) === backdrop)
    );
  };
}

/** With `keepBoth`, no map takes the place of a level. */
export function identify(
  maps: readonly ForeignMap[],
  present: readonly Level[],
  { mapping, keepBoth }: { mapping: Mapping; keepBoth?: boolean },
  backdropOf: (map: ForeignMap) => string | undefined,
): Map<ForeignMap, LevelIdentity> {
  const pairs = (keepBoth ? [] : maps).flatMap((map) => {
    const start = idStartOf(map);
    const levels = present.filter(({ id }) => id.startsWith(start));
    const hasRivals = levels.length * maps.filter(({ identity }) => identity === map.identity).length > 1;
    const likeness = hasRivals ? likenessTo(map, mapping, backdropOf(map)) : () => 0;
    return levels.map((level) => ({ map, level, likeness: likeness(level) }));
  });
  const identities = new Map<ForeignMap, LevelIdentity>();
  const free = new Set(present);
  for (const { map, level } of pairs.sort((a, b) => b.likeness - a.likeness))
    if (!identities.has(map) && free.delete(level)) identities.set(map, { id: level.id, earlier: level });
  const taken = new Set(present.map(({ id }) => id));
  for (const map of maps)
    for (let number = 1; !identities.has(map); number++) {
      const id = idOf(map, number);
      if (!taken.has(id)) identities.set(map, { id });
      taken.add(id);
    }
  return identities;
}
