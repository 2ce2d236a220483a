// The library as it is built. `npm run try-install` uses it from an installed tarball, in Node and in Chromium.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { inlineRunner } from '../../core/jobs/task-runner';
import { traceShift } from '../../core/kinds/shift/runs';
import { peopleOf, runsByLevel } from '../../core/runs/people';
import { readRuns } from '../../core/runs/read-runs';
import * as engine from '../../dist/engine/index.js';
import { program } from '../core/kinds/puzzle/puzzles';
import { exported, sample } from '../core/formats/campaigns';
import { ROOT } from '../folders';

const { Controls, INPUT, inputsOf, mapOf, readBundle, replay, startPuzzle, startShift, writeRuns } = engine;
const bundleOf = (name) => exported('bundle', sample(name).files, name)[`${name}.bundle.json`];
const [PUZZLES, DINERS, BANQUETS] = ['puzzles', 'diner', 'banquet'].map(bundleOf);
const [[puzzle], [diner]] = [PUZZLES, DINERS].map((text) => readBundle(text).levels);

test('it has just the names that are promised, no imports, no planner, and is under 60 KB gzipped', () => {
  expect(Object.keys(engine).sort().join(' ')).toBe(
    'CYCLES_PER_SECOND Controls INPUT backdropOf definitionOf inputsOf mapOf pictureOf readBundle replay startPuzzle startShift writeRuns',
  );
  const code = readFileSync(join(ROOT, 'dist/engine/index.js'), 'utf8');
  expect(code).not.toMatch(/^import |\brequire\(|\bimport\(|novice|shift-bound/m);
  expect(gzipSync(code).length).toBeLessThan(60_000);
});

test("its types import no package, since a game's folder has none of them", () => {
  const types = join(ROOT, 'dist/engine/types');
  const imported = readdirSync(types, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.d.ts'))
    .flatMap(
      (path) =>
        readFileSync(join(types, path), 'utf8').match(
          /(?<=^(?:import|export) .* from ["']|import\(["'])[^"']+/gm,
        ) ?? [],
    );
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((path) => !path.startsWith('.'))).toEqual([]);
});

test('it replays each sample, and the frozen bundles, to the stored counts', () => {
  const frozen = [1, 2].map((version) =>
    readFileSync(join(ROOT, `tests/fixtures/format-${version}/bundle.json`), 'utf8'),
  );
  const levels = [PUZZLES, DINERS, BANQUETS, ...frozen].flatMap((text) => readBundle(text).levels);
  expect(levels).toHaveLength(31);
  expect(levels.map((level) => replay(level))).toEqual(
    levels.map((level) => ({
      outcome: 'won',
      actions: level.optimalActionCount,
      cycles: level.optimalIterations,
    })),
  );
});

describe('readBundle', () => {
  test('takes a byte order mark, CRLF and other spacing', () => {
    const saved = `\uFEFF${JSON.stringify(JSON.parse(DINERS), null, '\t').replaceAll('\n', '\r\n')}`;
    expect(readBundle(saved)).toEqual(readBundle(DINERS));
  });

  test.each([
    [DINERS.slice(0, 500), 'The bundle is not JSON'],
    [JSON.stringify(diner), 'This is not a bundle'],
    [DINERS.replace('"formatVersion": 1', '"formatVersion": 3'), "The bundle's formatVersion is 3, but"],
    [DINERS.replace('"goal": 10', '"goal": 1'), 'levels[1] does not match its hash'],
    ['{ "title": {}, "levels": [7] }', 'levels[0] lacks its "level" or its "hash"'],
    [Buffer.from(DINERS), 'as a string'],
  ])('refuses what it cannot trust (%#)', (text, message) => {
    expect(() => readBundle(text)).toThrow(message);
  });
});

describe('a shift', () => {
  test('is played cycle by cycle, and its record replays to the same end', () => {
    const shift = startShift(diner);
    for (const input of inputsOf(diner.optimalSolution)) shift.step(input);
    while (!shift.isOver) shift.step();
    expect(shift.view()).toMatchObject({
      ending: { outcome: 'won' },
      hud: { goalAt: diner.optimalIterations },
    });
    expect(shift.events.at(-1).topic).toBe('ending');
    expect(shift.record()).not.toHaveProperty('quit');
    expect(replay(diner, shift.record())).toEqual(replay(diner));
  });

  test("takes the inputs of a trace, and then has the trace's states", () => {
    const shift = startShift(diner);
    const [, ...lines] = traceShift(diner);
    for (const { input } of lines) shift.step(input);
    expect(shift.view()).toEqual(lines.at(-1).state);
    expect(shift.record().solution).toEqual(diner.optimalSolution);
  });

  test('takes a seed, and keys through Controls', () => {
    const [level] = readBundle(DINERS).levels.slice(2);
    const sizes = (seed) => {
      const [shift, controls] = [startShift(level, { seed }), new Controls()];
      controls.press('up');
      for (let cycle = 0; cycle < 200; cycle++) shift.step(controls.next(shift));
      return shift.view().queue.map(({ size }) => size);
    };
    expect(sizes(7)).toEqual(sizes(7));
    expect(new Set([1, 2, 3, 4].map((seed) => sizes(seed).join())).size).toBeGreaterThan(1);
  });

  test('says what is wrong with a call', () => {
    expect(() => startShift(puzzle)).toThrow('startPuzzle');
    expect(() => startShift(diner, { seed: 1.5 })).toThrow('whole number');
    expect(() => startShift(diner).step('left')).toThrow('"left" is no input');
    expect(() => startShift(diner, 7)).toThrow('{ seed: 7 }');
    expect(() => replay(diner, { seed: -1 })).toThrow('whole number');
    expect(() => replay(diner, { solution: 'R5' })).toThrow('A solution is a list');
    for (const call of [replay, startShift, startPuzzle, mapOf])
      for (const notLevel of [undefined, JSON.parse(DINERS).levels[0]])
        expect(() => call(notLevel)).toThrow('This is not a level');
    expect(() => replay(diner, { solution: ['R5 Q3'] })).toThrow('"Q3" in line 1');
  });
});

test('a puzzle is played step by step, and its map can be drawn', () => {
  const { cells, player, target, width, height } = mapOf(puzzle);
  expect([cells.length, cells[0].length, cells[player.y][player.x]]).toEqual([height, width, 'ground']);
  const run = startPuzzle(puzzle, puzzle.optimalSolution);
  expect(run.view()).toMatchObject({ player: { x: player.x, y: player.y, direction: player.direction } });
  while (!run.isOver) run.step();
  expect(run.view()).toMatchObject({ player: { x: target.x, y: target.y }, ending: replay(puzzle) });
});

test("the runs that it records are Parlour's runs of the bundle's levels", async () => {
  const quitter = startShift(diner, { seed: 9 });
  for (let cycle = 0; cycle < 30; cycle++) quitter.step(INPUT.right + INPUT.run);
  const runs = [quitter.record(), startPuzzle(puzzle, program('')).record()];
  expect(runs.map(({ playHash }) => playHash)).toEqual(
    [DINERS, PUZZLES].map((text) => JSON.parse(text).levels[0].playHash),
  );
  const read = readRuns({ path: 'a.runs.json', text: writeRuns('Ann', runs) });
  expect(read.problems).toEqual([]);
  const people = await peopleOf(diner, runsByLevel([read]).get(diner.id), inlineRunner);
  expect(people.played).toMatchObject([{ name: 'Ann', outcome: 'quit', cycles: 30 }]);
});

test('a program that is tried twice is two attempts, and one that is recorded twice is one', () => {
  const [first, second] = [startPuzzle(puzzle, program('F')), startPuzzle(puzzle, program('F'))];
  const text = writeRuns('Ann', [first.record(), second.record(), second.record()]);
  expect(runsByLevel([readRuns({ path: 'a.runs.json', text })]).get(puzzle.id).runs).toHaveLength(2);
});

test("a bundle lists each shift's guests and mishaps as a run meets them", () => {
  const { level, guests, mishaps } = JSON.parse(BANQUETS).levels[3];
  const shift = startShift(level);
  const [parties, seen] = [new Map(), new Map()];
  for (const inputs = inputsOf(level.optimalSolution); !shift.isOver; ) {
    const { tables, mishaps: shown, cycle } = shift.view();
    // Part of an order may be handed over in the very cycle in which it is made, before any view shows it.
    for (const { id, party, order, waiter } of tables)
      if (party && !waiter && !parties.has(party.number))
        parties.set(party.number, { table: id, type: party.type, wants: expect.arrayContaining(order) });
    for (const { kind, at, left } of shown) if (left === 1) seen.set(`${cycle} ${kind}`, { kind, cycle, at });
    shift.step(inputs[cycle]);
  }
  const listed = [...parties].flatMap(([number, party]) => (number <= guests.length ? party : []));
  expect([listed.length, seen.size].map((count) => count > 8)).toEqual([true, true]);
  expect(guests.slice(0, listed.length)).toMatchObject(listed);
  expect(mishaps.filter(({ cycle }) => cycle < shift.view().cycle)).toMatchObject([...seen.values()]);
});
