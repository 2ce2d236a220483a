// The lists in a shift's rules, as they are written. They are edited however wrong the rest of the level is.
import shiftSchema from '../../../schemas/shift.schema.json';
import {
  isList,
  isObject,
  isWithin,
  type JsonObject,
  type JsonPath,
  valueAt,
  withValue,
} from '../../json/value';

/** A list that an edit can add to, remove from and change, and that keeps every key which the edit does not name. */
export class RuleList {
  readonly path: JsonPath;

  constructor(
    private readonly key: string,
    readonly most: number,
  ) {
    this.path = ['rules', key];
  }

  entriesIn(level: JsonObject): readonly unknown[] {
    const list = valueAt(level, this.path);
    return isList(list) ? list : [];
  }

  pathOf(index: number): JsonPath {
    return [...this.path, index];
  }

  /** The index of the entry that `path` leads to, or into. */
  indexAt(path: JsonPath = []): number | undefined {
    const index = path[this.path.length];
    return typeof index === 'number' && isWithin(path, this.path) ? index : undefined;
  }

  /** Why no entry can be added, as a sentence. A list is never written over a value that is not one. */
  whyClosed(level: JsonObject): string | undefined {
    const list = valueAt(level, this.path);
    if (level.rules !== undefined && !isObject(level.rules))
      return 'The rules are not an object. Mend them in the JSON.';
    if (list !== undefined && !isList(list)) return `The ${this.key} is not a list. Mend it in the JSON.`;
    return this.entriesIn(level).length >= this.most
      ? `The ${this.key} holds at most ${this.most} entries.`
      : undefined;
  }

  withAdded(level: JsonObject, entry: unknown, index = this.entriesIn(level).length): JsonObject {
    return this.whyClosed(level)
      ? level
      : this.withEntries(level, this.entriesIn(level).toSpliced(index, 0, entry));
  }

  /** The list goes with its last entry. */
  without(level: JsonObject, index: number): JsonObject {
    const entries = this.entriesIn(level);
    return index < entries.length ? this.withEntries(level, entries.toSpliced(index, 1)) : level;
  }

  /** An entry that is no object has no fields, and stays as it is. */
  withField(level: JsonObject, index: number, key: string, value: unknown): JsonObject {
    if (!isObject(this.entriesIn(level)[index])) return level;
    return withValue(level, [...this.pathOf(index), key], value) as JsonObject;
  }

  private withEntries(level: JsonObject, entries: readonly unknown[]): JsonObject {
    return withValue(level, this.path, entries.length > 0 ? entries : undefined) as JsonObject;
  }
}

const { timeline, menu, service } = shiftSchema.properties.rules.properties;

export const TIMELINE = new RuleList('timeline', timeline.maxItems);
export const MENU = new RuleList('menu', menu.maxItems);

export function serviceIn(level: JsonObject): 'diner' | 'banquet' {
  return (valueAt(level, ['rules', 'service']) ?? service.default) === 'diner' ? 'diner' : 'banquet';
}
