// Finds a query among the fields of a level or of an object, at any depth. It runs for every value of every level at each key
// that is typed, so it makes nothing until it has a match.
import { numberText } from '../json/number-texts';
import { isList, isObject, type JsonObject, type JsonPath } from '../json/value';
import type { Field, Schema } from '../level/fields';
import type { FieldNode } from './field-node';
import type { Match, Sort } from './match';
import type { Query } from './query';

/** The level or the object whose fields are being read. */
interface Holder {
  at: JsonPath;
  id?: string;
  /** Those that the project defines for it. */
  projectFields?: readonly Field[];
}

export class FieldFinder {
  private holder: Holder = { at: [] };
  /** From the holder to the value that is being read. */
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly query: Query,
    /** The list that each new match is added to. */
    private readonly matches: Match[],
    /** Whether the level has no use for a field, as a banquet has none for a diner's. Its default is then no value of the level. */
    private readonly isUnused: (schema: Schema) => unknown,
  ) {}

  /** The keys in `apart` are left out. */
  findIn(fields: JsonObject, node: FieldNode, apart: ReadonlySet<string>, holder: Holder): void {
    this.holder = holder;
    this.readFields(node, fields, false, apart);
  }

  /** Those that are written, and then those that are left at their defaults. */
  private readFields(
    node: FieldNode,
    fields: JsonObject,
    isDefault: boolean,
    apart?: ReadonlySet<string>,
  ): void {
    for (const key in fields)
      if (!apart?.has(key)) this.read(node.child(key), fields, key, fields[key], isDefault);
    for (const [key, value] of node.defaults)
      if (!Object.hasOwn(fields, key) && !apart?.has(key) && !node.child(key).schemas.some(this.isUnused))
        this.read(node.child(key), fields, key, value, true);
  }

  private read(
    node: FieldNode,
    parent: object,
    key: string | number,
    value: unknown,
    isDefault: boolean,
  ): void {
    // Most values are positions and other small numbers, which only their name or their value can find.
    if (Number.isSafeInteger(value) && !node.named && !this.query.hasValue(value)) return;
    this.path.push(key);
    if (isList(value))
      for (let index = 0; index < value.length; index++)
        this.read(node.entry(value[index]), value, index, value[index], isDefault);
    else if (isObject(value)) this.readFields(node, value, isDefault);
    else {
      // A 64-bit number is told from its neighbours only by its digits.
      const isLong = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
      const fit = this.fitOf(node, (isLong && numberText(parent, key)) || value);
      if (fit)
        this.matches.push({
          sort: this.sortOf(node),
          path: this.holder.at.concat(this.path),
          value: numberText(parent, key) ?? String(value),
          fit,
          object: this.holder.id,
          field: node.name,
          schema: node.node?.schema,
          isDefault,
          isFixed: node.isFixed,
        });
    }
    this.path.pop();
  }

  private fitOf({ named, isFixed }: FieldNode, value: unknown): Match['fit'] | undefined {
    const { query } = this;
    if (query.asksForField && named && (query.value === '' || query.hasValue(value))) return 'whole';
    const isText = typeof value === 'string';
    if (isText && !isFixed && query.isIn(value)) return query.hasValue(value) ? 'whole' : 'text';
    if (query.asksForField) return undefined;
    // Of the fixed fields, only a whole text counts: any small number would find positions, and any letter the level's id.
    return isText === isFixed && query.hasValue(value) ? 'whole' : named;
  }

  private sortOf({ node }: FieldNode): Sort {
    const [top] = this.path;
    if (!node) return 'own key';
    if (this.holder.projectFields?.some(({ key }) => key === top)) return 'project field';
    return top === 'rules' ? 'rule' : 'field';
  }
}
