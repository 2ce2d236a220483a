// A shift of version 1 with keys of the user's own that have the names of later ones, and a shift that uses those keys.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withValue } from '../core/json/value';
import { shiftKind } from '../core/kinds/shift/kind';
import { builtInType } from '../core/level/catalogue';
import { sinceOf } from '../core/level/fields';
import { ROOT } from './folders';

/** It has every section of rules, and every type of person. */
export const OLD_SHIFT = JSON.parse(
  readFileSync(join(ROOT, 'tests/fixtures/format-1/campaign/Level2.json'), 'utf8'),
);

export const pathOfObject = (id) => ['objects', OLD_SHIFT.objects.findIndex((object) => object.id === id)];

function newFieldsIn(fields, at = []) {
  return fields.flatMap((field) =>
    sinceOf(field.schema) > 1 ? { ...field, path: [...at, ...field.path] } : newFieldsIn(field.fields, at),
  );
}

/** Every key of the schemas that came after version 1, with its paths in `OLD_SHIFT`. */
export const NEW_FIELDS = [
  ...newFieldsIn(shiftKind.fields),
  ...OLD_SHIFT.objects.flatMap(({ type }, index) =>
    newFieldsIn(builtInType(type).fields, ['objects', index]),
  ),
];

export const STARS = { for: 'guests', one: 1, two: 5, three: 9 };

const MEANINGFUL = {
  stars: STARS,
  backdrop: { image: 'sketch.png' },
  notes: [{ text: 'Too tight?', x: 1, y: 1 }],
  menu: [{ name: 'Soup', source: 'station-1', cookSeconds: 9 }],
  timeline: [
    { type: 'lull', atSeconds: 0, forSeconds: 20 },
    { type: 'order', atSeconds: 5, table: 'table-1', items: ['Soup'] },
    { type: 'mishap', atSeconds: 9, table: 'table-1' },
  ],
};

/** A value that fits the field, and is not its default. */
export const meaningful = ({ key, schema }) => MEANINGFUL[key] ?? schema.enum?.at(-1) ?? schema.maximum;

export function withEveryNewKey(valueOf, formatVersion = 1) {
  const level = { ...OLD_SHIFT, formatVersion };
  return NEW_FIELDS.reduce((value, field) => withValue(value, field.path, valueOf(field)), level);
}
