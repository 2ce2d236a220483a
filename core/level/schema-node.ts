import { type JsonPath, valueAt } from '../json/value';
import { memoizeWeak } from '../memoize';
import { follow, type Schema, type SchemaFile, sinceOf } from './fields';

/** A schema with its references followed, for walking a value and its schema together. */
export class SchemaNode {
  static readonly of = memoizeWeak((file: SchemaFile) => new SchemaNode(file as Schema, file));

  private readonly below = memoizeWeak((declared: Schema) => new SchemaNode(...follow(declared, this.file)));

  private knownFields?: Map<string, SchemaNode>;

  private membersByTag?: Map<unknown, SchemaNode>;

  private knownToHoldNewKeys?: boolean;

  private knownWaysToNewKeys?: Map<string, SchemaNode>;

  private constructor(
    readonly schema: Schema,
    private readonly file: SchemaFile,
  ) {}

  /** The alternatives of a union, such as the types of object. */
  get members(): SchemaNode[] {
    return this.schema.oneOf?.map(this.below) ?? [];
  }

  /** The keys that this object declares. */
  get fields(): ReadonlyMap<string, SchemaNode> {
    return (this.knownFields ??= new Map(
      Object.entries(this.schema.properties ?? {}).map(([key, declared]) => [key, this.below(declared)]),
    ));
  }

  /** The values that a `const` or an `enum` allows. */
  get choices(): readonly unknown[] {
    return this.schema.enum ?? (this.schema.const === undefined ? [] : [this.schema.const]);
  }

  /** The values of a union's tag. */
  get tags(): unknown[] {
    const tag = this.schema.discriminator?.propertyName ?? '';
    return this.members.flatMap((member) => member.child(tag)?.choices ?? []);
  }

  /** False for a choice of words, and for lists of those at any depth. */
  get holdsKeys(): boolean {
    return !this.schema.enum && (this.child(0)?.holdsKeys ?? true);
  }

  /** Whether any key at any depth below came after version 1. */
  get holdsNewKeys(): boolean {
    return (this.knownToHoldNewKeys ??= this.reachesNewKey(new Set()));
  }

  /** The keys of this object that came after version 1, or hold one that did. */
  get waysToNewKeys(): ReadonlyMap<string, SchemaNode> {
    return (this.knownWaysToNewKeys ??= new Map(
      [...this.fields].filter(([, node]) => sinceOf(node.schema) > 1 || node.holdsNewKeys),
    ));
  }

  /** The node of the value at `path` in `value`. */
  at(value: unknown, [key, ...rest]: JsonPath): SchemaNode | undefined {
    return key === undefined
      ? this
      : this.narrowedTo(value)
          .child(key)
          ?.at(valueAt(value, [key]), rest);
  }

  /** Of a union, the member that the value's tag names. Otherwise this node. */
  narrowedTo(value: unknown): SchemaNode {
    const tag = this.schema.discriminator?.propertyName;
    if (!tag) return this;
    this.membersByTag ??= new Map(
      this.members.flatMap((member) =>
        (member.child(tag)?.choices ?? []).map((choice) => [choice, member] as const),
      ),
    );
    return this.membersByTag.get(valueAt(value, [tag])) ?? this;
  }

  /** Undefined for a key that is the user's own. */
  child(key: string | number): SchemaNode | undefined {
    const { items, additionalProperties } = this.schema;
    if (typeof key === 'number') return items && this.below(items);
    return this.fields.get(key) ?? (additionalProperties && this.below(additionalProperties));
  }

  /** `seen` ends the walk of a schema that holds itself, as a block's does. */
  private reachesNewKey(seen: Set<Schema>): boolean {
    if (seen.has(this.schema)) return false;
    seen.add(this.schema);
    const { items, properties = {}, additionalProperties, oneOf = [] } = this.schema;
    return [items, additionalProperties, ...Object.values(properties), ...oneOf]
      .flatMap((declared) => (typeof declared === 'object' ? this.below(declared) : []))
      .some((node) => sinceOf(node.schema) > 1 || node.reachesNewKey(seen));
  }
}
