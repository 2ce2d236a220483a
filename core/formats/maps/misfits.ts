// Objects that cannot follow the rules of their type where the map has them, such as a boss in a wall or a table out of reach.
// Each becomes decor of a type of its own, so that it keeps its cell and its fields, and the level can be played.
import { checkValue, isBlocking } from '../../check/check-level';
import type { Finding } from '../../level/problem';
import { clipped } from '../../wording';
import type { Cast, Role } from './cast';
import { mapName } from './foreign-map';
import { decorTypeFor, type Setting } from './guess';
import { levelFrom, type LevelOrder, neededBy } from './level';
import { isFigure } from './mapping';
import type { ProjectAdditions } from './new-types';
import { notice } from './source-file';

/** Each object that an error is about, with the first such error. `roles` are in the order of the level's objects. */
function blamed(errors: readonly Finding[], roles: readonly Role[], setting: Setting): Map<Role, Finding> {
  const causes = new Map<Role, Finding>();
  for (const finding of errors) {
    const [key, index] = finding.path;
    const role = key === 'objects' && typeof index === 'number' ? roles[index] : undefined;
    if (role && !causes.has(role)) causes.set(role, finding);
  }
  // The player may be shut off from all that the level needs. That is then supplied anew, near the start.
  const ofAll = errors.find(({ path }) => path.length === 1 && ['player', 'objects'].includes(`${path[0]}`));
  if (causes.size > 0 || !ofAll) return causes;
  const needed = neededBy(setting.kind).map(({ type }): string | undefined => type);
  const isNeeded = ({ type }: Role): boolean => needed.includes(setting.catalogue.get(type)?.playsAs);
  return new Map(roles.filter(isNeeded).map((role) => [role, ofAll]));
}

/** The level is made on trial until no object is left to blame. `setting` is without the new types. */
export function withoutMisfits(
  order: Omit<LevelOrder, keyof Setting | 'keys'>,
  setting: Setting,
  additions: ProjectAdditions,
): Cast {
  let { cast } = order;
  // A new type is decor, whose fields fit by their making, so only a type that was known before can be at fault.
  const suspects = new Set(cast.roles.filter(({ type }) => setting.catalogue.has(type)));
  while (suspects.size > 0) {
    const undo = additions.checkpoint();
    const keys = additions.define([cast], setting);
    const { catalogue } = additions;
    undo();
    const { value } = levelFrom({ ...order, kind: setting.kind, catalogue, cast, keys });
    const errors = checkValue(value, catalogue).findings.filter(isBlocking);
    const roles = cast.roles.filter(({ type }) => !isFigure(type));
    const misfits = new Map([...blamed(errors, roles, setting)].filter(([role]) => suspects.delete(role)));
    if (misfits.size === 0) break;
    const recast = (role: Role): Role =>
      misfits.has(role) ? { ...role, type: decorTypeFor(role.type, setting) } : role;
    const notes = [...misfits].map(([role, { message }]) =>
      notice(
        'made-decor',
        `in ${mapName(cast.map.name)}, ${message}, so this ${clipped(role.type)} comes in as decor of the type ${recast(role).type}`,
        role.object.at,
      ),
    );
    cast = { ...cast, roles: cast.roles.map(recast), notes: [...cast.notes, ...notes] };
  }
  return cast;
}
