// Levels of both kinds that fit their schemas, with any of the declared fields and unknown keys at every depth.
// In a level of version 1, the fields of version 2 are among the user's own keys.
import fc from 'fast-check';
import { kindOf } from '../../../core/kinds/kind-of';
import { puzzleKind } from '../../../core/kinds/puzzle/kind';
import { shiftKind } from '../../../core/kinds/shift/kind';
import { builtInType, furnitureIn, BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { CELL_KINDS, CELLS } from '../../../core/level/cell-kinds';
import { fieldsAt, follow } from '../../../core/level/fields';
import { pointsIn, rectOf } from '../../../core/level/grid';
import { program } from '../kinds/puzzle/puzzles';

const AWKWARD = [
  '../../x',
  'CON',
  '"; */ `${x}` \\',
  'two\nlines\t',
  'Žurka 宴会 🎉',
  '<b>&amp;',
  ' 5 ',
  'null',
];
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ maxLength: 12, unit: 'grapheme' }).map((tail) => `a${tail}`),
);

/** Some are known keys elsewhere, or properties of every JavaScript object. */
const UNKNOWN = [
  'note',
  'a.b',
  '',
  '7',
  '__proto__',
  'constructor',
  'name',
  'gid',
  'item',
  'shape',
  'direction',
  'route',
  'target',
];
const unknownValue = fc.oneof(
  text,
  fc.constantFrom(null, 0.1, 'highlight', 'up', [], {}, { deep: [1, { null: null }] }),
);

function withUnknown(known, declared) {
  const key = fc.constantFrom(...UNKNOWN.filter((name) => !declared.some((field) => field.key === name)));
  return fc
    .tuple(known, fc.array(fc.tuple(key, unknownValue), { maxLength: 2 }))
    .map(([value, more]) => Object.fromEntries([...Object.entries(value), ...more]));
}

function valueOf({ schema, fields }) {
  if (fields.length > 0) return recordOf(fields);
  if (schema.const !== undefined) return fc.constant(schema.const);
  if (schema.type === 'array') {
    const entries = (schema.items.oneOf ?? [schema.items]).map((member) => {
      const [entry] = follow(member, shiftKind.schema);
      return valueOf({ schema: entry, fields: fieldsAt(entry, shiftKind.schema) });
    });
    return fc.uniqueArray(fc.oneof(...entries), { minLength: schema.minItems, maxLength: 3 });
  }
  const { minimum: min = 0, maximum: max = 2 ** 40 } = schema;
  const any = schema.enum
    ? fc.constantFrom(...schema.enum)
    : {
        string: () => text,
        boolean: () => fc.boolean(),
        integer: () => fc.integer({ min, max }),
        number: () =>
          fc.integer({ min: Math.ceil(min * 100), max: max * 100 }).map((hundredths) => hundredths / 100),
      }[schema.type]();
  return schema.default === undefined ? any : fc.oneof(any, fc.constant(schema.default));
}

function recordOf(fields, given = {}) {
  const parts = Object.fromEntries(fields.map((field) => [field.key, given[field.key] ?? valueOf(field)]));
  const requiredKeys = fields.filter(({ required }) => required).map(({ key }) => key);
  return withUnknown(fc.record(parts, { requiredKeys }), fields);
}

function levelOf(kind, width, height) {
  const { fields, objectTypes } = kindOf({ kind });
  const place = { x: fc.nat(width - 1), y: fc.nat(height - 1) };
  const size = { width: fc.integer({ min: 1, max: 3 }), height: fc.integer({ min: 1, max: 3 }) };
  const route = fc.array(withUnknown(fc.record(place), []), { maxLength: 4 });
  const object = fc.oneof(
    ...objectTypes.map((name) =>
      recordOf(builtInType(name).fields, { ...place, ...size, route, type: fc.constant(name) }),
    ),
  );
  const figure = (key) => recordOf(fields.find((field) => field.key === key)?.fields ?? [], place);
  const row = fc.array(fc.constantFrom(...CELLS), { minLength: width, maxLength: width });
  return recordOf(fields, {
    kind: fc.constant(kind),
    id: fc.uuid(),
    slug: fc.stringMatching(/^\d{1,16}$/),
    title: fc.dictionary(fc.constantFrom('en', 'sr-Latn-RS', 'pt.BR', 'constructor'), text, { minKeys: 1 }),
    width: fc.constant(width),
    height: fc.constant(height),
    map: fc.array(
      kind === 'puzzle' ? row : row.map((cells) => cells.map((cell) => CELL_KINDS[cell].symbol).join('')),
      { minLength: height, maxLength: height },
    ),
    player: figure('player'),
    target: figure('target'),
    objects: fc.uniqueArray(object, { maxLength: 8, selector: ({ id }) => id }),
    allowedActions: fc.subarray(['move-forward', 'turn-left', 'for'], { minLength: 1 }),
    defaultActions: fc.constantFrom([], program('!F ~for2{}')),
    optimalSolution: kind === 'puzzle' ? fc.constant(program('for3{F L}')) : fc.array(text, { maxLength: 3 }),
  }).map((value) => {
    const level = JSON.parse(JSON.stringify(value));
    for (const solid of kind === 'puzzle' ? furnitureIn(level, BUILT_IN_CATALOGUE) : [])
      for (const { x, y } of pointsIn(rectOf(solid))) if (level.map[y]?.[x]) level.map[y][x] = 'wall';
    return level;
  });
}

export const randomLevels = (kind) => fc.oneof(levelOf(kind, 1, 1), levelOf(kind, 7, 4), levelOf(kind, 3, 9));

/** A valid level with all changed that its par does not depend on. */
export function redressed(levels) {
  const looks = valueOf(puzzleKind.fields.find(({ key }) => key === 'looks'));
  const declared = [...puzzleKind.fields, ...shiftKind.fields];
  const dress = fc.record({
    id: fc.uuid(),
    slug: fc.stringMatching(/^\d{1,16}$/),
    title: fc.record({ en: text }),
    looks,
  });
  return fc
    .tuple(fc.constantFrom(...levels), withUnknown(dress, declared))
    .map(([level, changes]) => JSON.parse(JSON.stringify({ ...level, ...changes })));
}
