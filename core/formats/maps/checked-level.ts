import { breaksFormat, checkValue, isBlocking } from '../../check/check-level';
import { formatFile } from '../../json/format';
import { byteLength } from '../../json/hash';
import type { Level } from '../../level/level';
import { largerThan, LIMITS } from '../../limits';
import { mapName } from './foreign-map';
import { levelFrom, type LevelOrder } from './level';
import { type Note, notice, refuse } from './source-file';

/** Refuses a level that could not be opened. Any error that is left, as of the rules that an earlier level had, goes into `notes`. */
export function checkedLevel(order: LevelOrder, notes: Note[]): Level {
  const { cast, kind, catalogue, slug, earlier } = order;
  const { map } = cast;
  const made = levelFrom(order);
  if (byteLength(formatFile(made.value)) > LIMITS.levelBytes)
    refuse('limit', `${mapName(map.name)} would be ${largerThan('levelBytes')}`, map.at);
  const checked = checkValue(made.value, catalogue);
  if (!checked.level) {
    const cause = checked.findings.find(breaksFormat)?.message;
    refuse('schema', `${mapName(map.name)} does not make a level: ${cause}`, map.at);
  }
  notes.push(...map.notes, ...cast.notes, ...made.notes);
  let [level, { findings }] = [made.value as unknown as Level, checked];
  const leastCycles = findings.find(({ lowerBound }) => lowerBound !== undefined)?.lowerBound;
  if (leastCycles && kind.withTimeFor && !earlier) {
    level = kind.withTimeFor(level, leastCycles);
    ({ findings } = checkValue(level, catalogue));
    const message = `the ways in ${mapName(map.name)} are long, so its level gets more time than a new one has`;
    notes.push(notice('more-time', message, map.at));
  }
  for (const { code, message } of findings.filter(isBlocking))
    notes.push(notice(code, `level ${slug}: ${message}`, map.at));
  return level;
}
