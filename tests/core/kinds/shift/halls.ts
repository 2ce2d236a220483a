import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isBlocking } from '../../../../core/check/check-level';
import { decodeInputs, INPUT } from '../../../../core/kinds/shift/inputs';
import { Play } from '../../../../core/kinds/shift/play';
import { checkValue } from '../../../built-in';

const THINGS = {
  T: { type: 'table' },
  K: { type: 'kitchen' },
  B: { type: 'bar' },
  E: { type: 'entrance' },
  J: { type: 'dj' },
  f: { type: 'dancefloor' },
  s: { type: 'spill' },
  c: { type: 'station', item: 'cutlery' },
  g: { type: 'station', item: 'cigar-cutter' },
  n: { type: 'snack' },
  t: { type: 'table', waiter: 'waiter-1' },
  W: { type: 'waiter' },
  D: { type: 'drunk' },
};

/** A level from a picture: P is the player, and other letters are `THINGS`. An entrance stands in a wall. */
export function hall(picture, rules = {}, more = []) {
  const rows = picture.trim().split(/\s+/);
  const cells = rows.flatMap((row, y) => row.split('').map((symbol, x) => ({ symbol, x, y })));
  const { x, y } = cells.find(({ symbol }) => symbol === 'P');
  const counts = {};
  const objects = [
    ...cells.flatMap(({ symbol, ...at }) => (THINGS[symbol] ? { ...THINGS[symbol], ...at } : [])),
    ...more,
  ];
  return {
    kind: 'shift',
    id: '3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c',
    slug: '1',
    title: { en: 'Test' },
    width: rows[0].length,
    height: rows.length,
    map: rows.map((row) => row.replaceAll('E', '#').replaceAll(/[^#~^o]/g, '.')),
    player: { x, y },
    objects: objects.map((object) => {
      counts[object.type] = (counts[object.type] ?? 0) + 1;
      return { id: `${object.type}-${counts[object.type]}`, ...object };
    }),
    rules,
  };
}

/** A banquet in which everything comes from the kitchen, and nobody runs out of patience unless a test says so. */
export function banquet(picture, rules = {}, more = []) {
  const base = { service: 'banquet', goal: 1, timeLimitSeconds: 60, orders: { waterPercent: 0 } };
  return hall(picture, { ...base, patience: { requestSeconds: 600 }, ...rules }, more);
}

export function sample(name) {
  const [set, slug] = name.split(' ');
  return JSON.parse(
    readFileSync(join(import.meta.dirname, `../../../../sample-levels/${set}/Level${slug}.json`), 'utf8'),
  );
}

/** Easy, Medium or Hard, by its slug, as it was in version 1 of the format: at one steady pace, with no timeline. */
export function steadyBanquet(slug) {
  return JSON.parse(
    readFileSync(join(import.meta.dirname, `../../../fixtures/format-1-shifts/Level${slug}.json`), 'utf8'),
  );
}

export const DINERS = ['diner 1', 'diner 2', 'diner 3'];
export const BANQUETS = ['banquet 1', 'banquet 2', 'banquet 3', 'banquet 4'];

export function errorsOf(level) {
  return checkValue(level).findings.filter(isBlocking);
}

export function inputsOf(script) {
  return decodeInputs([script].flat()).inputs;
}

/** The play after some inputs. */
export function played(level, script, seed?) {
  const play = new Play(level, seed);
  for (const input of inputsOf(script)) play.step(input);
  return play;
}

export function after(level, script) {
  return played(level, script).view();
}

/** The view after each cycle of some inputs. */
export function film(level, script) {
  const play = new Play(level);
  return inputsOf(script).map((input) => {
    play.step(input);
    return play.view();
  });
}

export function ended(level, script) {
  const play = played(level, script);
  while (!play.isOver) play.step(INPUT.wait);
  return play.view();
}
