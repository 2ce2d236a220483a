// One try at one level, as a task of bounded work: choose a program and a style, find a route, and dress it.
import type { Task } from '../../../jobs/task-runner';
import type { Program, Puzzle } from '../../../level/level';
import { actionsIn, countActions } from '../program';
import type { Teachable } from '../teachable';
import { chooseProgram } from './choose-program';
import { Dice } from '../../../dice';
import { type Frame, placed, withDecoys } from './dress';
import { RouteSearch, type RouteStyle } from './find-route';
import { roomFor } from './fit';
import { type Brief, Judge, type Rival } from './judge';
import type { Request } from './request';
import { withTrap } from './set-trap';
import { boundsOf, ICE, insideOf, puzzleOf, type Sketch, TRAP } from './sketch';

export interface AttemptInput {
  request: Request;
  /** Each attempt has its own number, which seeds it. */
  number: number;
  /** From 0 up: how hard levels have proved to find. It makes for more room, longer routes and longer tries. */
  strain: number;
  /** Whether to use ice and a trap although they were not asked for. */
  usesHazards: boolean;
  /** The keys of the routes, and the programs, of the levels so far. */
  routes: readonly string[];
  programs: readonly Program[];
  /** Those that earlier attempts found. */
  rivals: readonly Rival[];
  /** Once there are levels of the program, the concepts that any of them needs. No others are hoped for. */
  hopes?: readonly Teachable[] | undefined;
}

export interface Draft {
  /** Without a name, a par or furniture. */
  level: Puzzle;
  brief: Brief;
  /** If false, no rival was found but the proof is still to be made. */
  isProven: boolean;
  /** Whether the program leaves so little choice of route that levels may share one. */
  mayRepeat: boolean;
}

export interface AttemptResult {
  draft?: Draft | undefined;
  rivals: Rival[];
  work: number;
}

/** The work of looking for a route, without strain. A task then takes about a tenth of a second. */
const ROUTE_WORK = 350_000;
const MOST_STRAIN = 4;
/** A made-up program that needs a longer map is passed over, unless there is strain. */
const LONGEST_SIDE = 10;
const DRESSINGS = 8;
/** The zeal of each try at dressing. Fewer side ways give rivals fewer chances. */
const ZEAL = [1, 1, 1, 0.7, 0.5, 0.3, 0.15, 0];

/** Whether the program leaves no choice of route but where on its last pass it ends, unless there is ice. */
function hasFixedRoute(program: Program): boolean {
  return !(['while', 'if', 'switch'] as const).some((action) => actionsIn(program).has(action));
}

function styleOf(input: AttemptInput, brief: Brief, dice: Dice): RouteStyle | undefined {
  const { request, usesHazards, routes } = input;
  const { size } = request;
  const strain = Math.min(MOST_STRAIN, input.strain);
  const used = actionsIn(brief.program);
  const senses = used.has('if') || used.has('switch');
  const hasIce = usesHazards || brief.needs.includes('ice');
  const usual = dice.pick([5, 7, 7, 7, 9]) + (hasIce ? 1 : 0) + dice.between(0, Math.round(strain));
  const side = size ? Math.min(16, Math.max(size.width, size.height)) : usual;
  const facing = dice.below(4);
  const room = roomFor(brief, side, facing, size) ?? roomFor(brief, side, facing ^ 1, size);
  if (!room) return undefined;
  const isSprawling = Math.max(room.width, room.height) > Math.max(side, LONGEST_SIDE + input.strain);
  if (isSprawling && !('program' in request.source)) return undefined;
  // A program that reads the map can wind through it; one that does not can only cross it.
  const most = senses ? (room.width * room.height) / (hasIce ? 4 : 2.6) : 1.8 * side;
  return {
    room,
    length: Math.max(
      countActions(brief.program),
      dice.between(Math.floor(most / (senses ? 1.5 : 3)), Math.floor(most)),
    ),
    openShare: 0.25 + 0.35 * dice.share(),
    iceShare: hasIce ? 0.35 + 0.3 * dice.share() : 0,
    mayHaveTrap: brief.needs.includes('trap') || (usesHazards && dice.chance(0.5)),
    taken: routes,
    mayRepeat: hasFixedRoute(brief.program) && !hasIce,
  };
}

/** The route with its side ways, and with a trap if one is needed. */
function dressed(route: Sketch, judge: Judge, frame: Frame, dice: Dice): [Sketch, boolean] | undefined {
  const wantsTrap = judge.brief.needs.includes('trap') && !route.cells.includes(TRAP);
  let trapped: Sketch | undefined;
  for (let tries = 0; wantsTrap && !trapped; tries++) {
    if (tries === 3) return undefined;
    trapped = withTrap(placed(route, judge, dice, frame), judge, dice);
  }
  for (const zeal of ZEAL) {
    const { sketch } = Array.from({ length: DRESSINGS }, () =>
      withDecoys(trapped ?? placed(route, judge, dice, frame), judge, dice, zeal, frame),
    ).reduce((best, other) => (other.looks > best.looks ? other : best));
    const verdict = judge.verdictOn(sketch);
    if (verdict !== 'spoilt') return [sketch, verdict === 'par'];
  }
  return undefined;
}

function draftOf(
  route: Sketch,
  judge: Judge,
  { request, strain }: AttemptInput,
  dice: Dice,
): Draft | undefined {
  const { size } = request;
  // Where few levels differ, more room for side ways helps.
  const [width, height] = [dice.pick([5, 7]), strain > 1 ? dice.pick([5, 7]) : 5];
  const frame = size ? { ...size, isFixed: true } : { width, height, isFixed: false };
  const [sketch, isProven = false] = dressed(route, judge, frame, dice) ?? [];
  if (!sketch) return undefined;
  const { brief } = judge;
  const level = puzzleOf(sketch, size ? insideOf(sketch) : boundsOf(sketch), brief.palette);
  return { level, brief, isProven, mayRepeat: hasFixedRoute(brief.program) && !sketch.cells.includes(ICE) };
}

function attempt(input: AttemptInput): AttemptResult {
  const { request, number, strain } = input;
  const dice = new Dice(request.seed, number);
  const choice = chooseProgram(request, input.programs, strain, dice);
  const brief = choice && { ...choice.brief, hopes: input.hopes ?? choice.brief.hopes };
  const style = brief && styleOf(input, brief, dice);
  if (!brief || !style) return { rivals: [], work: ROUTE_WORK / 8 };
  const judge = new Judge(brief, input.rivals);
  const search = new RouteSearch(judge, style, dice);
  const quota = ROUTE_WORK * (choice.isTried ? 1 + Math.min(MOST_STRAIN, strain) : 0.7);
  // A program that is made up may be hopeless, so it is soon given up unless it shows promise.
  const find = (work: number): Sketch | undefined =>
    search.find(() => search.work + judge.work > (choice.isTried || search.hasPromise ? work : work / 8));
  let route = find(quota);
  if (!route && choice.isTried && judge.rivals.some(({ lacks }) => lacks && brief.hopes.includes(lacks))) {
    judge.giveUpHopes();
    route = find(1.5 * quota);
  }
  // A rival that was par on its sketch may serve the request itself, though it is seldom as natural as a made-up program.
  const other =
    !route && strain >= 1 && judge.lastTie ? choice.briefInstead(judge.lastTie.program) : undefined;
  const heir = other && new Judge(other, judge.rivals);
  route ??= heir && judge.lastTie?.sketch;
  const draft = route && draftOf(route, heir ?? judge, input, dice);
  return { draft, rivals: judge.rivals, work: search.work + judge.work + (heir?.work ?? 0) };
}

export const attemptTask: Task<AttemptInput, AttemptResult> = { name: 'puzzle-attempt', run: attempt };
