// The fields of an LDtk entity or level.
import type { LdtkDefinitions, LdtkField } from '../../../schemas/generated/types';
import { isList, isObject, valueAt } from '../../json/value';
import type { FieldType, ForeignField, Pixel } from '../maps/foreign-map';

/** Each of LDtk's types, with the JavaScript type of its values. */
const TYPES = new Map<string, [FieldType, string]>([
  ['Int', ['integer', 'number']],
  ['Float', ['number', 'number']],
  ['Bool', ['boolean', 'boolean']],
  ['String', ['string', 'string']],
  ['Multilines', ['string', 'string']],
  ['FilePath', ['string', 'string']],
  ['Color', ['color', 'string']],
  ['Point', ['cell', 'object']],
  ['EntityRef', ['reference', 'object']],
]);

/** A point is a cell of its layer, whose top left is `origin` and whose cells are `side` pixels wide. */
export function fieldOf(field: LdtkField, defs: LdtkDefinitions, origin: Pixel, side: number): ForeignField {
  const { __identifier: name, __value: given } = field;
  const inner = /^Array<(.*)>$/.exec(field.__type)?.[1];
  const typeName = inner ?? field.__type;
  const enumName = /^(?:Local|Extern)Enum\.(.*)$/.exec(typeName)?.[1];
  const [type, written] = TYPES.get(enumName ? 'String' : typeName) ?? [];
  const items = (inner && isList(given) ? given : [given]).filter(
    (item) => item !== null && item !== undefined,
  );
  if (!type || items.some((item) => typeof item !== written)) return { name, value: given ?? undefined };
  const values = items.map((item) => {
    if (type === 'reference') return valueAt(item, ['entityIid']);
    if (!isObject(item)) return item;
    return { x: origin.x + (Number(item.cx) + 0.5) * side, y: origin.y + (Number(item.cy) + 0.5) * side };
  });
  const choices = [...(defs.enums ?? []), ...(defs.externalEnums ?? [])]
    .find(({ identifier }) => identifier === enumName)
    ?.values.map(({ id }) => id);
  return { name, type, choices, isList: inner !== undefined, value: inner ? values : values[0] };
}
