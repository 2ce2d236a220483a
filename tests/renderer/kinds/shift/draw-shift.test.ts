import { createCanvas } from '@napi-rs/canvas';
import { afterEach, expect, test, vi } from 'vitest';
import { Play } from '../../../../core/kinds/shift/play';
import { drawShift } from '../../../../renderer/kinds/shift/art/draw-shift';
import { hallInfoOf } from '../../../../renderer/kinds/shift/run/hall-info';
import { quickDiner } from './newcomer';

const CELL = 32;
const DINER = quickDiner();
const LEVEL = {
  ...DINER,
  objects: [
    ...DINER.objects,
    { id: 'snack-1', type: 'snack', x: 7, y: 1 },
    { id: 'marker-1', type: 'marker', x: 6, y: 2, text: 'Here' },
  ],
};
const BARE = { ...new Play(LEVEL).view(), started: true, queue: [], markers: [] };
const CELL_AT = { x: 6, y: 2 };

/** Brightness alone, so that two pictures that differ only in hue are much alike. */
function greys(change) {
  const view = { ...BARE, ...change };
  const pen = createCanvas(LEVEL.width * CELL, LEVEL.height * CELL).getContext('2d');
  pen.fillStyle = '#888888';
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(CELL, CELL);
  drawShift(pen, hallInfoOf(LEVEL), { view, recent: [view], fraction: 1 }, CELL);
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  return Uint8Array.from(
    { length: data.length / 4 },
    (_, i) => 0.3 * data[4 * i] + 0.59 * data[4 * i + 1] + 0.11 * data[4 * i + 2],
  );
}

const party = (more = {}) => ({ number: 1, size: 1, type: 'ordinary', patience: 1, ...more });
const table = (more) => ({ tables: [{ ...BARE.tables[0], phase: 'waiting', party: party(), ...more }] });
const player = (more) => ({ player: { ...BARE.player, ...more } });
const mishap = (kind) => ({
  mishaps: [{ kind, at: CELL_AT, cells: ['glass', 'spill'].includes(kind) ? [CELL_AT] : [], left: 0.5 }],
});
const each = (names, change) => Object.fromEntries(names.split(' ').map((name) => [name, change(name)]));

const SIGHTS = {
  nothing: {},
  queue: { queue: [{ ...party(), at: { x: 1, y: 2 } }] },
  'a pair in the queue': { queue: [{ ...party({ size: 2 }), at: { x: 1, y: 2 } }] },
  leading: player({ leading: party() }),
  ...each('reading ordering eating paying', (phase) => table({ phase })),
  ...each('dish water meat dessert drink cutlery cigar-cutter', (item) => table({ order: [item] })),
  ...each('fish soup salad pizza ice-cream coffee', (icon) => ({
    ...table({ order: ['constructor'] }),
    menu: [{ name: 'constructor', icon }],
  })),
  'an order that has begun to cook': table({ order: ['dish'], cooking: [{ item: 'dish', cooked: 0.1 }] }),
  'an order that is nearly cooked': table({ order: ['dish'], cooking: [{ item: 'dish', cooked: 0.9 }] }),
  ...each('calm impatient vip', (type) => table({ order: ['dish'], party: party({ type }) })),
  'a second step': table({ order: ['meat'], orderNext: ['cutlery'] }),
  'less patience': table({ order: ['dish'], party: party({ patience: 0.5 }) }),
  'little patience': table({ order: ['dish'], party: party({ patience: 0.2 }) }),
  "a waiter's table": table({ phase: 'eating', waiter: 'waiter-1' }),
  'a fresh tip': table({ tip: { coins: 3, left: 1 } }),
  'an expiring tip': table({ tip: { coins: 3, left: 0.2 } }),
  cooking: { kitchen: [{ table: 'table-1', item: 'dish', dishes: 1, cooked: 0.4 }] },
  cooked: { kitchen: [{ table: 'table-1', item: 'dish', dishes: 1, cooked: 1 }] },
  carrying: player({ carrying: [{ item: 'meat' }] }),
  ...each('running falling pushing held starting-work working drinking dancing', (activity) =>
    player({ activity }),
  ),
  ...each('isTired isConfused isDazzled isSeen', (state) => player({ [state]: true })),
  ...each('boss waiter dancer drunk', (role) => ({
    people: [{ ...BARE.player, id: role, role, from: CELL_AT, to: CELL_AT }],
  })),
  cone: { cone: [CELL_AT] },
  scolding: { scolding: { response: 'warning', text: 'A warning for idling' } },
  'low energy': { hud: { ...BARE.hud, energy: 0.3 } },
  'an eaten snack': { emptySnacks: ['snack-1'] },
  marker: { markers: ['marker-1'] },
  ...each('glass spill complaint plates djSound djLights', mishap),
};

function differences(a, b) {
  let count = 0;
  for (let i = 0; i < a.length; i++) if (Math.abs(a[i] - b[i]) > 40) count++;
  return count;
}

afterEach(() => vi.unstubAllGlobals());

test('every mechanic looks unlike every other, even in grey', () => {
  const pictures = Object.entries(SIGHTS).map(([name, change]) => ({ name, pixels: greys(change) }));
  const alike = pictures.flatMap((a, index) =>
    pictures
      .slice(0, index)
      .flatMap((b) => (differences(a.pixels, b.pixels) < 20 ? `${a.name} and ${b.name}` : [])),
  );
  expect(alike).toEqual([]);
});

test('a dancer shows through an order bubble', () => {
  const { x, y, width } = hallInfoOf(LEVEL).objects.get(BARE.tables[0].id);
  const aisle = { x: x + (width - 1) / 2, y: y - 1 };
  const inAisle = (role) => ({ people: [{ ...BARE.player, id: role, role, from: aisle, to: aisle }] });
  const dancerAgainstDrunk = (more) =>
    differences(greys({ ...more, ...inAisle('dancer') }), greys({ ...more, ...inAisle('drunk') }));
  expect(dancerAgainstDrunk(table({ order: ['meat', 'water'] }))).toBeGreaterThan(dancerAgainstDrunk({}) / 2);
});

test('with reduced motion, the lights, the dancers and a calling table keep still', () => {
  const lively = { ...SIGHTS.djLights, ...SIGHTS.dancer, ...SIGHTS.ordering };
  const motion = () => differences(greys({ ...lively, cycle: 10 }), greys({ ...lively, cycle: 17 }));
  expect(motion()).toBeGreaterThan(0);
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  expect(motion()).toBe(0);
});
