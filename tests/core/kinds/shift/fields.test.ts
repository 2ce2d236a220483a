// A field that nothing reads is a defect, so each is changed in turn until some run differs.
import { expect, test } from 'vitest';
import { valueAt, withValue } from '../../../../core/json/value';
import { botInputs } from '../../../../core/kinds/shift/bots/bot-run';
import { resolveRules } from '../../../../core/kinds/shift/defaults';
import { Play } from '../../../../core/kinds/shift/play';
import objectsSchema from '../../../../schemas/objects.schema.json';
import shiftSchema from '../../../../schemas/shift.schema.json';
import { banquet, hall, inputsOf } from './halls';

function fieldsOf(schema, path) {
  return Object.entries(schema.properties).flatMap(([key, field]) =>
    field.properties ? fieldsOf(field, [...path, key]) : [{ path: [...path, key], field }],
  );
}

const RULE_FIELDS = fieldsOf(shiftSchema.properties.rules, ['rules']);
const OWN_FIELDS = Object.entries(objectsSchema.definitions)
  .filter(([, definition]) => definition.properties)
  .flatMap(([type, definition]) => fieldsOf(definition, [type]))
  .filter(({ field }) => !field.$ref && !field.const);
const { menuItem, wave, lull, order, mishap, bossEntrance: boss } = shiftSchema.definitions;
const EVENT_FIELDS = Object.entries({ wave, lull, order, mishap, boss })
  .flatMap(([type, definition]) => fieldsOf(definition, [type]))
  .filter(({ field }) => !field.const)
  .map(({ path, field }) => ({ path, field: field.$ref ? shiftSchema.definitions.atSeconds : field }));

test.each([...RULE_FIELDS, ...OWN_FIELDS].map(({ path, field }) => [path.join('.'), field]))(
  '%s has help, a default and a range',
  (_, field) => {
    expect(field.description).toMatch(/\.$/);
    expect(field.default).toBeDefined();
    if (typeof field.default !== 'number') return;
    expect(field['x-unit']).toBeDefined();
    expect(field.default >= field.minimum && field.default <= field.maximum).toBe(true);
  },
);

test('resolved rules have every default, and no section that is off', () => {
  const resolved = resolveRules({ rules: { goal: 9, guests: { pairPercent: 30 }, tips: {}, unknown: 1 } });
  expect(resolved).toMatchObject({
    goal: 9,
    hearts: 3,
    guests: { pairPercent: 30, eatSeconds: 4 },
    tips: { mostCoins: 10 },
    kitchen: { cookSeconds: 10 },
  });
  expect(Object.keys(resolved).filter((key) => /boss|energy|chaos|hints|endings|unknown/.test(key))).toEqual(
    [],
  );
});

const ROOM = `
  #Bo.K..J..
  fP........
  n..T..T..t
  E....s....
  c..T.....t
  g...W..D..`;
const PEOPLE = [
  {
    type: 'boss',
    x: 9,
    y: 1,
    route: [
      { x: 3, y: 1 },
      { x: 5, y: 4 },
    ],
  },
  { type: 'dancer', x: 0, y: 1, style: 'strays' },
  { type: 'marker', x: 2, y: 2 },
];
const ALL_ON = {
  timeLimitSeconds: 50,
  goal: 3,
  guests: { pairPercent: 30, vipPercent: 30, vipItemPercent: 30, calmPercent: 25, impatientPercent: 25 },
  boss: {},
  tips: {},
  energy: { longWorkSeconds: 2, runDrain: 40 },
  chaos: { glassRate: 6, spillRate: 6, complaintRate: 3, platesRate: 3, djSoundRate: 3, djLightsRate: 3 },
  hints: {},
  endings: {},
};
const WATCHER = [{ type: 'boss', x: 4, y: 1, direction: 'left' }];
const AUTHORED = {
  ...ALL_ON,
  chaos: undefined,
  guests: { maxActive: 1 },
  boss: { idling: 'standing-or-pacing', inLulls: 'comes-by', onIdle: 'hint' },
  menu: [
    { name: 'tea', source: 'bar' },
    { name: 'soup', cookSeconds: 2 },
  ],
  timeline: [
    { type: 'boss', atSeconds: 1 },
    { type: 'order', atSeconds: 1, table: 'table-1', items: ['soup'] },
    { type: 'mishap', atSeconds: 2, table: 'table-1' },
    { type: 'wave', atSeconds: 3, forSeconds: 6 },
    { type: 'lull', atSeconds: 12, forSeconds: 25 },
  ],
};
const version2 = (level) => ({ ...level, formatVersion: 2 });
const SCENES = [
  [banquet(ROOM, { ...ALL_ON, orders: { mixedPercent: 20, stepsPercent: 20 } }, PEOPLE)],
  [hall(ROOM, ALL_ON, PEOPLE)],
  [
    banquet(
      ROOM,
      { ...ALL_ON, chaos: undefined, patience: {}, boss: { mode: 'entrance', entranceSeconds: 30 } },
      PEOPLE,
    ),
    'U1 X300 F50 R5 U60 L5 D5',
  ],
  [
    banquet(ROOM, { ...ALL_ON, chaos: undefined, boss: { onLateWork: 'reprimand' } }, WATCHER),
    'U1 F50 W300 X20',
  ],
  [banquet('KPT', { timeLimitSeconds: 2, endings: {} }), 'L1'],
  [banquet('KPT', { timeLimitSeconds: 2, goal: 9, endings: {} }), 'L1'],
  [banquet('KPT', { timeLimitSeconds: 2, endings: { perfectCoins: 5 } }), 'L1'],
  [banquet('K.P.T', { hearts: 1, patience: { requestSeconds: 1 }, endings: {} }), 'U1'],
  [hall('EP..K #T###', { timeLimitSeconds: 60, goal: 2 }), 'L1 R5 W30 L5 R10 W250 L10 R10'],
  [version2(banquet(ROOM, AUTHORED, [...PEOPLE, { type: 'table', x: 7, y: 2 }]))],
  [version2(banquet(ROOM, { ...ALL_ON, chaos: undefined }, WATCHER)), 'U1 F50'],
  [
    version2(banquet(ROOM, { ...AUTHORED, timeline: [{ type: 'lull', atSeconds: 0 }] }, WATCHER)),
    'R5 L5 R5 L5 R5 L5 R5 L5',
  ],
  [version2(banquet('KPD.T', { movement: {} })), 'L1 R100'],
].map(([level, script]) => ({ level, inputs: script ? inputsOf(script) : botInputs(level, 'regular', 1) }));

/** What a run shows on the screen, sampled every few seconds. */
function* framesOf({ level, inputs }) {
  const play = new Play(level);
  while (!play.isOver) {
    const told = play.events.length;
    play.seek(inputs, play.cycle + 73);
    yield JSON.stringify([play.events.slice(play.cycle > 73 ? told : 0), play.view()]);
  }
}

function differs(scene, frames) {
  let count = 0;
  for (const frame of framesOf(scene)) if (frame !== frames[count++]) return true;
  return false;
}

function othersFor(field, value) {
  if (field.enum) return field.enum.filter((choice) => choice !== value);
  if (field.type === 'array') return [field.minItems ? ['tea'] : []];
  if (value === 'table-1') return ['table-2'];
  if (value === 'kitchen') return ['bar'];
  return field.type === 'string'
    ? [value === 'waiter-1' ? '' : 'Other words']
    : [field.maximum, field.minimum, field.minimum + 1].filter((end) => end !== value);
}

test('every field changes some run', () => {
  const traces = SCENES.map((scene) => [...framesOf(scene)]);
  const isRead = (field, pathIn) =>
    SCENES.some(({ level, inputs }, index) => {
      const path = pathIn(level);
      if (!path) return false;
      return othersFor(field, valueAt(level, path) ?? field.default).some((value) =>
        differs({ level: withValue(level, path, value), inputs }, traces[index]),
      );
    });
  const unread = [
    ...fieldsOf(menuItem, ['menu']).filter(
      ({ path: [, key], field }) => !isRead(field, ({ rules }) => rules.menu && ['rules', 'menu', 1, key]),
    ),
    ...EVENT_FIELDS.filter(
      ({ path: [type, key], field }) =>
        !isRead(
          field,
          ({ rules: { timeline } }) =>
            timeline === AUTHORED.timeline && [
              'rules',
              'timeline',
              timeline.findIndex((event) => event.type === type),
              key,
            ],
        ),
    ),
    ...RULE_FIELDS.filter(
      ({ path, field }) =>
        !isRead(field, (level) => valueAt(resolveRules(level), path.slice(1)) !== undefined && path),
    ),
    ...OWN_FIELDS.filter(
      ({ path: [type, key], field }) =>
        !isRead(field, ({ objects }) => {
          const index = objects.findLastIndex((object) => object.type === type);
          return index >= 0 && ['objects', index, key];
        }),
    ),
  ];
  // These two say only how a marker is drawn.
  expect(unread.map(({ path }) => path.join('.'))).toEqual(['marker.shape', 'marker.text']);
});
