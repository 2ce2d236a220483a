// Games call the library from plain JavaScript too, so a slip gets a message that names it.
import { isList, isObject, valueAt } from '../core/json/value';

export function assertLevel(level: unknown): void {
  if (isList(valueAt(level, ['map']))) return;
  throw new TypeError('This is not a level. Take one from the "levels" that readBundle gives.');
}

export function assertSolution(solution: unknown): void {
  if (!isList(solution))
    throw new TypeError(
      'A solution is a list: of blocks for a puzzle, or of lines such as "R15 D+6" for a shift.',
    );
}

export function assertOptions(options: { seed?: number }): void {
  if (!isObject(options)) throw new TypeError('The options are an object, such as { seed: 7 }.');
  const { seed } = options as { seed?: number };
  if (seed !== undefined && seed !== seed >>> 0)
    throw new RangeError('A seed is a whole number from 0 to 4294967295.');
}
