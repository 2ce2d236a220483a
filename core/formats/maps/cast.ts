// What each object of a foreign map is to be: the player, the target, cells, or an object of some type.
import type { Cell, Mapping } from '../../level/level';
import { LIMITS } from '../../limits';
import { clipped, counted } from '../../wording';
import { asCell } from './cells';
import { type ForeignMap, type ForeignObject, mapName } from './foreign-map';
import { canHold, type Setting, typeForClass } from './guess';
import { type Figure, IGNORE, isFigure, ruleFor } from './mapping';
import { type Note, notice, refuse } from './source-file';

export interface Role {
  object: ForeignObject;
  /** A type of object, or a `Figure`. */
  type: string;
}

export interface Cast {
  map: ForeignMap;
  roles: Role[];
  shapes: { object: ForeignObject; cell: Cell }[];
  notes: Note[];
}

export function castOf(map: ForeignMap, mapping: Mapping, setting: Setting): Cast {
  const cast: Cast = { map, roles: [], shapes: [], notes: [] };
  const ruleOf = ({ name, className }: ForeignObject): string =>
    ruleFor(mapping, 'names', name) ?? ruleFor(mapping, 'classes', className)!;
  // Among many spawn points, the player's own usually says so.
  const chosen = (figure: Figure): ForeignObject | undefined => {
    const all = map.objects.filter((object) => ruleOf(object) === figure);
    return all.find(({ name, className }) => /player|hero/i.test(name + className)) ?? all[0];
  };
  const figures = { player: chosen('player'), target: chosen('target') };
  const ignored = new Map<string, { first: ForeignObject; count: number }>();
  for (const object of map.objects) {
    const use = ruleOf(object);
    const cell = asCell(use);
    if (use === IGNORE) {
      const { first = object, count = 0 } = ignored.get(object.className) ?? {};
      ignored.set(object.className, { first, count: count + 1 });
    } else if (cell && !canHold(setting, use)) cast.shapes.push({ object, cell });
    else if (!isFigure(use) || figures[use] === object) cast.roles.push({ object, type: use });
    else {
      const type = typeForClass(object.className, setting);
      cast.roles.push({ object, type });
      cast.notes.push(
        notice(
          'second-figure',
          `a level has one ${use}, so any other in ${mapName(map.name)} is an object of the type ${type}`,
          object.at,
        ),
      );
    }
  }
  for (const [className, { first, count }] of ignored) {
    const message = `the mapping leaves out ${counted(count, 'object')} of the class "${clipped(className)}" in ${mapName(map.name)}`;
    cast.notes.push(notice('left-out', message, first.at));
  }
  const count = cast.roles.filter(({ type }) => !isFigure(type)).length;
  if (count > LIMITS.objects)
    refuse(
      'limit',
      `${mapName(map.name)} has ${count} objects, but a level holds at most ${LIMITS.objects}; map some classes to cells, or leave them out`,
      map.at,
    );
  return cast;
}
