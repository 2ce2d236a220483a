import { valueAt } from '../json/value';
import { memoizeWeak } from '../memoize';
import { follow, type Schema, type SchemaFile } from './fields';

/** A schema with its references followed, for walking a value and its schema together. */
export class SchemaNode {
  static readonly of = memoizeWeak((file: SchemaFile) => new SchemaNode(file as Schema, file));

  private readonly below = memoizeWeak((declared: Schema) => new SchemaNode(...follow(declared, this.file)));

  private membersByTag?: Map<unknown, SchemaNode>;

  private constructor(
    readonly schema: Schema,
    private readonly file: SchemaFile,
  ) {}

  /** The alternatives of a union, such as the types of object. */
  get members(): SchemaNode[] {
    return this.schema.oneOf?.map(this.below) ?? [];
  }

  /** The values that a `const` or an `enum` allows. */
  get choices(): readonly unknown[] {
    return this.schema.enum ?? (this.schema.const === undefined ? [] : [this.schema.const]);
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
    const { items, properties = {}, additionalProperties } = this.schema;
    const byKey = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    const declared = typeof key === 'number' ? items : byKey;
    return declared && this.below(declared);
  }
}
