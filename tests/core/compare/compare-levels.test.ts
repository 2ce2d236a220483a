import { describe, expect, it } from 'vitest';
import { levelFrom } from '../../../core/campaign/new-level';
import { checkLevel } from '../../../core/check/check-level';
import { compareLevels } from '../../../core/compare/compare-levels';
import { figureRows, isWithinNoise } from '../../../core/compare/figures';
import { textDiff, turnsOnSolution } from '../../../core/compare/text-diff';
import { resizeMap } from '../../../core/edit/resize-map';
import { formatFile } from '../../../core/json/format';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { DETOUR, F, lane, laneText, puzzleMap, WITH_FOR } from '../../small-levels';

const checked = (level) =>
  checkLevel(typeof level === 'string' ? level : formatFile(level), BUILT_IN_CATALOGUE);
const compared = (before, after, isOneLevel = true) =>
  compareLevels(checked(before), checked(after), isOneLevel);
const said = (before, after, isOneLevel = true) =>
  compared(before, after, isOneLevel).differences.map(
    ({ change, subject, detail }) => `${change} | ${subject} | ${detail}`,
  );

const table = (id, x, y, more = {}) => ({ id, type: 'table', x, y, ...more });
const hall = (more = {}) => ({
  ...levelFrom('diner', lane().id, '1', 'Hall'),
  formatVersion: 2,
  width: 8,
  height: 5,
  map: ['########', '#......#', '#......#', '#......#', '########'],
  player: { x: 1, y: 1 },
  objects: [table('a', 2, 2), table('b', 4, 2)],
  rules: {},
  ...more,
});

describe('on the map', () => {
  it('objects are added, removed, moved or changed, and marked on the side that has them', () => {
    const before = hall({ objects: [table('a', 2, 2), table('b', 4, 2), table('c', 6, 3)] });
    const after = hall({
      objects: [table('a', 2, 3), table('b', 4, 2, { width: 2, mine: 1 }), table('d', 6, 1)],
    });
    expect(said(before, after)).toEqual([
      'moved | Table “a” | (2, 2) → (2, 3)',
      'changed | Table “b” | size 1 x 1 → 2 x 1; “mine” none → 1',
      'added | Table “d” | added at (6, 1)',
      'removed | Table “c” | removed at (6, 3)',
    ]);
    expect(compared(before, after).differences.map((each) => [each.before?.y, each.after?.y])).toEqual([
      [2, 3],
      [2, 2],
      [undefined, 1],
      [3, undefined],
    ]);
  });

  it('two levels share no ids, so their objects are paired by place and then by nearness', () => {
    const other = hall({ objects: [table('x', 5, 2), table('y', 2, 2)] });
    expect(said(other, hall(), false)).toEqual(['moved | Table “b” | (5, 2) → (4, 2)']);
  });

  it('cells that touch are one difference', () => {
    expect(said(lane(), lane({ map: puzzleMap('#######', '#.~^..#', '#....o#', '#######') }))).toEqual([
      'changed | 2 cells at (2, 1) | ground → ice, ground → lava',
      'changed | 1 cell at (5, 2) | ground → hole',
    ]);
  });

  it.each([0, 0.5, 1])('a map that grew about anchor %d differs only in its size', (at) => {
    const before = hall({
      objects: [table('a', 2, 2), { id: 'boss', type: 'boss', x: 5, y: 1, route: [{ x: 5, y: 3 }] }],
    });
    const grown = resizeMap(checked(before).layout, {
      width: 12,
      height: 7,
      anchor: { x: at, y: at },
      fill: 'wall',
    });
    const { offset, differences } = compared(before, grown.layout.value);
    expect([offset, differences.map(({ subject }) => subject)]).toEqual([grown.offset, ['Size']]);
    expect(differences[0].after.cells).toHaveLength(12 * 7 - 8 * 5);
    expect(compared(grown.layout.value, before).differences).toMatchObject([{ change: 'removed' }]);
  });
});

describe('off the map', () => {
  it('rules have their labels and units, and a default that is written out is no difference', () => {
    const rules = { hearts: 3, patience: { foodSeconds: 50 }, boss: { speed: 3 }, service: 'banquet' };
    expect(said(hall({ rules: { tips: {} } }), hall({ rules, title: { en: 'Hall', fr: 'Salle' } }))).toEqual([
      'changed | Patience: food | 80 → 50 seconds',
      'added | Boss | off → on (speed 3 cells a second)',
      'changed | Service | diner → banquet',
      'removed | Tips | on → off',
      'added | Title (fr) | none → “Salle”',
    ]);
  });

  it('the events of a timeline are added, removed or changed one by one', () => {
    const timed = (...timeline) => hall({ rules: { timeline } });
    const [wave, lull] = [
      { type: 'wave', atSeconds: 20 },
      { type: 'lull', atSeconds: 40 },
    ];
    expect(
      said(timed(wave, lull), timed({ ...wave, forSeconds: 15 }, { type: 'mishap', atSeconds: 50 })),
    ).toEqual([
      'changed | Timeline: wave (time 20 seconds): length | 10 → 15 seconds',
      'removed | Timeline | lull (time 40 seconds)',
      'added | Timeline | mishap (time 50 seconds)',
    ]);
    expect(said(timed(wave, lull), timed(lull, wave))).toEqual(['changed | Timeline | in another order']);
  });

  it('a key of the user’s own is given as written, even one with the name of a later key', () => {
    const withOwn = (digits) =>
      formatFile(hall({ formatVersion: 1, stars: 0 })).replace('"stars": 0', `"stars": ${digits}`);
    expect(said(withOwn('1'), withOwn('1.0'))).toEqual(['changed | “stars” | 1 → 1.0']);
  });

  it('notes are added, removed, reworded or moved, and marked on their cells', () => {
    const note = (text, x?) => ({ text, ...(x && { x, y: 1 }) });
    const before = hall({ notes: [note('Same', 1), note('Walks', 2), note('Old'), note('Gone', 4)] });
    const after = hall({ notes: [note('New', 5), note('Young'), note('Walks', 3), note('Same', 1)] });
    expect(said(before, after)).toEqual([
      'moved | Note at (3, 1) | “Walks”, from (2, 1)',
      'changed | Note | “Old” → “Young”',
      'added | Note at (5, 1) | “New”',
      'removed | Note at (4, 1) | “Gone”',
    ]);
    expect(compared(before, after).differences[0]).toMatchObject({ before: { x: 2 }, after: { x: 3 } });
    expect(said(hall({ notes: 'a' }), hall({ notes: 'b' }))).toEqual(['changed | “notes” | "a" → "b"']);
  });

  it('a solution gets one line, and the slug and the spelling of the file none', () => {
    expect(said(lane(), lane({ ...WITH_FOR, optimalSolution: [F], optimalActionCount: 2 }))).toEqual([
      'added | Allowed actions | for',
      'changed | Stored solution | differs',
    ]);
    expect(said(lane(), `\uFEFF${JSON.stringify(lane({ slug: '9', formatVersion: 2 }))}`)).toEqual([]);
  });

  it('two kinds are compared only in what both have, and a text without a map not at all', () => {
    const lines = said(lane(), hall(), false);
    expect(lines[0]).toBe('changed | Kind | puzzle → shift, so their rules are not compared');
    expect(lines.join()).not.toMatch(/Allowed|Rules|Seed/);
    expect([compared('{', lane()), compared(lane(), '[]')]).toEqual([undefined, undefined]);
  });
});

describe('figures', () => {
  const seeds = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
  const rate = (wins) => ({ winRate: wins / 400, failures: [{ seeds: seeds(400 - wins) }] });

  it('losses are compared seed by seed', () => {
    const lost = (count, from?) => new Map(seeds(count, from).map((seed) => [seed, 1]));
    // Six more losses and no new win would come about by chance 3 times in 100, and five 6 times.
    expect([200, 205, 206, 194].map((count) => isWithinNoise(lost(200), lost(count)))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(isWithinNoise(lost(200), lost(220, 100))).toBe(true);
  });

  it('each has its change and its verdict, unless the kinds differ', () => {
    const shift = (cycles, score, wins) => ({
      kind: checked(hall()).kind,
      par: { actions: 9, cycles, isProven: false },
      rating: {
        score,
        scoreBySeed: seeds(400).map((seed) => score + (seed % 2 ? wins : -wins)),
        bots: { novice: rate(wins), regular: rate(400), expert: rate(400) },
      },
    });
    const rows = figureRows(shift(100, 20, 200), shift(125, 21, 100)).map((row) =>
      Object.values(row).join(' '),
    );
    expect(rows.slice(0, 4)).toEqual([
      'Par, seconds 4.00 5.00 +1.00 not proven',
      'Par, actions 9 9 ±0 ',
      'Score 20.0 21.0 +1.0 within noise',
      'Novice wins 50% 25% −25 beyond noise',
    ]);
    const puzzle = { kind: checked(lane()).kind, rating: { score: 5, interval: [5, 5] } };
    expect(figureRows(puzzle, shift(100, 20, 200)).find(({ name }) => name === 'Score')).toEqual({
      name: 'Score',
      before: '5.0',
      after: '20.0',
    });
  });
});

describe('a diff of two texts', () => {
  const found = (more) => laneText({ optimalSearch: 'proven', ...more });
  const changed = (diff) => diff.lines.filter((line) => /^[+-]/.test(line));
  const OTHER = { optimalSolution: [F, F] };

  it('leaves out the solution, says so, and keeps the numbers of the lines after it', () => {
    const [before, after] = [found({ a: 1, b: 1, c: 1, z: 1 }), found({ ...OTHER, a: 1, b: 1, c: 1, z: 2 })];
    const diff = textDiff(before, after);
    expect([changed(diff), diff.hidesSolution]).toEqual([['-  "z": 1', '+  "z": 2'], true]);
    expect(after.split('\n')[Number(diff.lines[0].slice(7)) - 1]).toBe(diff.lines[1].slice(1));
    expect(changed(textDiff(before, after, true)).join()).toContain('move-forward');
  });

  it('does so in a text that is broken elsewhere, but shows a solution that is itself broken', () => {
    expect(changed(textDiff(found({}), `${found(OTHER)},`))).toEqual(['+,']);
    expect(
      changed(textDiff(found({}), found({}).replace('"move-forward" },', '"move-forward" }\n<<<<<<< ours'))),
    ).toContain('+<<<<<<< ours');
  });

  it('shows the changed line of a minified file', () => {
    const [before, after] = [lane(), lane({ slug: '2' })].map((level) => JSON.stringify(level));
    expect(changed(textDiff(before, after))).toEqual(['-  "slug": "1",', '+  "slug": "2",']);
  });

  it('a conflict turns on a solution that is authored, or that is all that differs', () => {
    expect(turnsOnSolution(laneText(), found({ ...OTHER, ...DETOUR }))).toBe(true);
    expect(turnsOnSolution(found({}), found({ ...OTHER, optimalActionCount: 3 }))).toBe(true);
    expect(turnsOnSolution(found({}), found({ ...OTHER, ...DETOUR }))).toBe(false);
  });
});
