// The fields of a schema, with what one query makes of each name. The levels of a search share these, so that a name is
// judged once and not in each level.
import { isList, isObject } from '../json/value';
import { type Schema, sinceOf, withoutUnit, wordsOf } from '../level/fields';
import { PAR_KEYS } from '../level/play-key';
import type { SchemaNode } from '../level/schema-node';
import { foldName } from './fold';
import type { Query } from './query';

/** Fewer letters would fit the names of most fields. */
const LEAST_LETTERS = 3;

const FIXED_KEYS = new Set([
  'id',
  'slug',
  'kind',
  'formatVersion',
  'backdrop',
  'x',
  'y',
  'width',
  'height',
  ...PAR_KEYS,
]);

/** What all the nodes of one tree share. */
export interface FieldSearch {
  query: Query;
  /** The levels' format version. A key from a later one is the user's own. */
  version: number;
  /** The query names a type or a cell kind. It then means that, and not each field whose name has the word. */
  namesThing: boolean;
  /** The query is the very key of a rule, as `goal` is. It is then not short for `goalCoins`. */
  namesRule: boolean;
}

function isSubsequence(parts: readonly string[], all: readonly string[]): boolean {
  return all.reduce((found, each) => (each === parts[found] ? found + 1 : found), 0) === parts.length;
}

export class FieldNode {
  /** Whether the query is its whole name, or a part of it. */
  readonly named?: 'whole' | 'name';
  private readonly children = new Map<string | SchemaNode, FieldNode>();
  private knownEntry?: FieldNode;
  private knownDefaults?: [key: string, value: unknown][];

  constructor(
    private readonly search: FieldSearch,
    /** Absent for a key of the user's own. */
    readonly node: SchemaNode | undefined,
    /** The keys that lead to it. Those of an object's field start with the object's type. */
    private readonly keys: readonly string[] = [],
    /** As results show it. */
    readonly name = '',
    /** See `Match.isFixed`. */
    readonly isFixed = false,
    /** Those of the sections that it stands in, and its own. */
    readonly schemas: readonly Schema[] = [],
  ) {
    this.named = name === '' ? undefined : this.fitOfName();
  }

  child(key: string): FieldNode {
    let child = this.children.get(key);
    if (!child) {
      const declared = this.node?.child(key);
      const node = declared && sinceOf(declared.schema) <= this.search.version ? declared : undefined;
      const name = this.name === '' || this.name === 'rules' ? key : `${this.name}.${key}`;
      const isFixed = this.isFixed || (node !== undefined && FIXED_KEYS.has(key));
      const schemas = node ? [...this.schemas, node.schema] : this.schemas;
      child = new FieldNode(this.search, node, [...this.keys, key], name, isFixed, schemas);
      this.children.set(key, child);
    }
    return child;
  }

  /** Of a list. Where that may hold several types of entry, it is the one that `value` has. */
  entry(value: unknown): FieldNode {
    const any = (this.knownEntry ??= this.entryOf(this.node?.child(0)));
    const narrowed = any.node?.narrowedTo(value);
    if (!narrowed || narrowed === any.node) return any;
    if (!this.children.has(narrowed)) this.children.set(narrowed, this.entryOf(narrowed));
    return this.children.get(narrowed)!;
  }

  /** The defaults that the query asks for by name, and those of the sections that hold one. */
  get defaults(): readonly [key: string, value: unknown][] {
    const { namesThing } = this.search;
    return (this.knownDefaults ??= Object.keys(
      namesThing ? {} : (this.node?.schema.properties ?? {}),
    ).flatMap((key): [string, unknown][] => {
      const child = this.child(key);
      const value = child.node?.schema.default;
      if (value === undefined || value === '' || isList(value)) return [];
      return (isObject(value) ? child.defaults.length > 0 : child.named) ? [[key, value]] : [];
    }));
  }

  private entryOf(node?: SchemaNode): FieldNode {
    return new FieldNode(this.search, node, this.keys, this.name, this.isFixed, this.schemas);
  }

  private fitOfName(): FieldNode['named'] {
    const { query, namesThing, namesRule } = this.search;
    const [key = '', wanted = ''] = [this.keys.at(-1), query.field.at(-1)];
    const [sections, wantedSections] = [this.keys.slice(0, -1).map(foldName), query.field.slice(0, -1)];
    if (!isSubsequence(wantedSections, sections)) return undefined;
    const shorter = namesRule ? [] : [withoutUnit(key), this.node?.schema['x-label'] ?? key];
    // With its section before it, as in "boss speed".
    const names = [key, ...shorter].map(foldName).flatMap((name) => [name, (sections.at(-1) ?? '') + name]);
    if (wanted !== '' && names.includes(wanted)) return 'whole';
    if (query.asksForField || namesThing || this.isFixed) return undefined;
    if (wantedSections.length === 0 && wanted.length < LEAST_LETTERS) return undefined;
    const words = wordsOf(key).split(/[ _]/);
    const startsWord = words.some((_, index) => foldName(words.slice(index).join('')).startsWith(wanted));
    return startsWord || sections.at(-1) === wanted ? 'name' : undefined;
  }
}
