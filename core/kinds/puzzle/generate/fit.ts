// How much room a program needs, found by laying its route in every way that the cells can be decided.
import type { Task } from '../../../jobs/task-runner';
import type { Size } from '../../../level/grid';
import { LIMITS } from '../../../limits';
import { countActions } from '../program';
import { Dice } from '../../../dice';
import type { Brief } from './judge';
import { type Room, type Route, RouteLayer } from './lay-route';
import { GROUND, ICE, stridesOf, WALL } from './sketch';

/** `unknown`: there were too many ways to try them all. */
type Fit = 'fits' | 'too-small' | 'unknown';

/** The routes that are laid to refuse a request, and to choose a size. */
const THOROUGH = 4000;
const QUICK = 100;
const RANDOM_LAYS = 60;
/** A route that asks for more cells than this is not followed in every way. */
const MOST_DECISIONS = 300;
/** A route is followed no further than this, once the whole program has run. */
const AMPLE_LENGTH = 30;

/** The blocks that it takes to turn by none, one, two and three right turns. */
function turnCosts(palette: Brief['palette']): number[] {
  const [left, right] = [palette.includes('turn-left'), palette.includes('turn-right')];
  return [0, right ? 1 : 3, 2, left ? 1 : 3];
}

/** The moves and turns along a route, without the parts that only lead back to a cell. A straight line takes no more. */
function straightSteps({ sketch, stops }: Route, costs: readonly number[]): number {
  const strides = stridesOf(sketch);
  const fewest = new Map<number, number>();
  const relax = (cell: number, facing: number, steps: number): void => {
    for (const [turn, more] of costs.entries()) {
      const pose = cell * 4 + ((facing + turn) & 3);
      fewest.set(pose, Math.min(fewest.get(pose) ?? Infinity, steps + more));
    }
  };
  relax(sketch.start, sketch.facing, 0);
  let steps = 0;
  for (let index = 1; index < stops.length; index++) {
    const [from, to] = [stops[index - 1]!, stops[index]!];
    const facing = strides.indexOf(
      Math.sign(to - from) * ((to - from) % sketch.width === 0 ? sketch.width : 1),
    );
    steps = fewest.get(from * 4 + facing)! + 1;
    relax(to, facing, steps);
  }
  return steps;
}

/** Whether some map of this size lets the whole program run, on a route that is not beaten by its own straight line. */
function fitIn({ program, palette }: Brief, room: Room, hasIce: boolean, mostLays: number): Fit {
  const layer = new RouteLayer(program, room);
  const open = hasIce ? [GROUND, ICE] : [GROUND];
  let decision = 0;
  const fits = (choose: (count: number) => number): boolean => {
    decision = 0;
    const route = layer.lay(AMPLE_LENGTH, (_sketch, _cell, asker) => {
      const options = asker === 'move' ? open : [WALL, ...open];
      const kind = options[decision < MOST_DECISIONS ? choose(options.length) : 0]!;
      decision++;
      return kind;
    });
    if (route.unused > 0) return false;
    return (
      route.length >= AMPLE_LENGTH || straightSteps(route, turnCosts(palette)) >= countActions(program) - 1
    );
  };
  // Most programs that fit at all do so on one of a few random maps.
  const dice = new Dice(0, 0);
  for (let lays = 0; lays < RANDOM_LAYS; lays++) if (fits((count) => dice.below(count))) return 'fits';
  // An odometer: for each decision in turn, the option to take, counting down.
  const taken: number[] = [];
  for (let lays = 0; lays < mostLays && decision <= MOST_DECISIONS; lays++) {
    if (fits((count) => (taken[decision] ??= count - 1))) return 'fits';
    while (taken.at(-1) === 0) taken.pop();
    if (taken.length === 0) return decision <= MOST_DECISIONS ? 'too-small' : 'unknown';
    taken[taken.length - 1]!--;
  }
  return 'unknown';
}

const LARGEST: Size = { width: LIMITS.mapSide, height: LIMITS.mapSide };
/** A map grows past this side only for a program that is known to need it. */
const AMPLE_SIDE = 12;

/** The smallest room, of at least `side` cells each way and within `size`, that the program seems to fit. */
export function roomFor(brief: Brief, side: number, facing: number, size = LARGEST): Room | undefined {
  const roomOf = (each: number): Room => ({
    width: Math.min(each, size.width),
    height: Math.min(each, size.height),
    facing,
  });
  const longest = Math.max(size.width, size.height);
  if (fitIn(brief, roomOf(side), false, QUICK) === 'fits') return roomOf(side);
  // Only ice can make it fit, if anything can.
  if (fitIn(brief, roomOf(longest), false, QUICK) === 'too-small')
    return fitIn(brief, roomOf(longest), true, QUICK) === 'too-small' ? undefined : roomOf(side);
  for (let each = side + 1; each < longest; each++) {
    const fit = fitIn(brief, roomOf(each), false, QUICK);
    if (fit === 'fits' || (fit === 'unknown' && each >= AMPLE_SIDE)) return roomOf(each);
  }
  return roomOf(longest);
}

/** Whether it is proven that no map of the size, or of any size, can make the program par. */
export const isTooSmall: Task<{ brief: Brief; size?: Size | undefined }, boolean> = {
  name: 'puzzle-fit',
  run: ({ brief, size = LARGEST }) =>
    [0, 1].every((facing) => fitIn(brief, { ...size, facing }, true, THOROUGH) === 'too-small'),
};
