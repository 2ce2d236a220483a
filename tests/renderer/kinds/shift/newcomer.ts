// A player who knows nothing but what the screen shows, and plays by walking.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIRECTIONS } from '../../../../core/level/grid';
import { Floor } from '../../../../core/kinds/shift/engine/floor';
import { INPUT } from '../../../../core/kinds/shift/inputs';
import { Play } from '../../../../core/kinds/shift/play';
import { adviceFor } from '../../../../renderer/kinds/shift/game/advice';
import { hallInfoOf } from '../../../../renderer/kinds/shift/run/hall-info';
import { ROOT } from '../../../folders';

export function sample(name: string) {
  return JSON.parse(readFileSync(join(ROOT, 'sample-levels', `${name}.json`), 'utf8'));
}

/** Plays to the ending. `decide` gives a rectangle to walk up to, or an input. Before the clock starts, it always steps. */
export function playBy(level, decide) {
  const play = new Play(level);
  const floor = new Floor(level);
  let input: number = INPUT.wait;
  while (!play.isOver) {
    if (play.isListening) {
      const view = play.view();
      const wish = decide(view) ?? INPUT.wait;
      const here = floor.cellOf(view.player.to);
      const ways = [0, 1, 2, 3].filter((way) => floor.canStand(here + floor.offsets[way]));
      input = wish;
      if (typeof wish === 'object') {
        const steps = floor.stepsTo(floor.area(floor.around(wish)));
        const way = ways.find((each) => steps[here + floor.offsets[each]] < steps[here]);
        input = way === undefined ? INPUT.wait : INPUT[DIRECTIONS[way ^ (view.player.isConfused ? 2 : 0)]];
      }
      if (!view.started && (input < INPUT.up || input > INPUT.left)) input = INPUT[DIRECTIONS[ways[0]]];
    }
    play.step(input);
  }
  return play;
}

/** Goes wherever the guide points, and otherwise looks busy. */
export function followGuide(level) {
  const hall = hallInfoOf(level);
  return playBy(
    level,
    (view) => adviceFor(hall, view).goTo ?? (view.cone.length > 0 ? INPUT.fakeWork : INPUT.wait),
  );
}

/** A diner of one table that is won, or lost, within seconds. */
export function quickDiner(slug = '1', rules = {}) {
  return {
    kind: 'shift',
    id: `00000000-0000-4000-8000-${slug.padStart(12, '0')}`,
    slug,
    title: { en: `Corner ${slug}` },
    width: 9,
    height: 5,
    map: ['#########', '#.......#', '#.......#', '#.......#', '#########'],
    player: { x: 3, y: 2, direction: 'left' },
    objects: [
      { id: 'entrance-1', type: 'entrance', x: 1, y: 2 },
      { id: 'kitchen-1', type: 'kitchen', x: 3, y: 1 },
      { id: 'table-1', type: 'table', x: 4, y: 3 },
    ],
    rules: {
      service: 'diner',
      timeLimitSeconds: 10,
      goal: 1,
      hearts: 3,
      guests: { maxActive: 1, pairPercent: 0, menuSeconds: 1, eatSeconds: 1 },
      kitchen: { cookSeconds: 1 },
      ...rules,
    },
  };
}
