// Whether a nearly written loop has the moves that it needs to get anywhere of use. Half of them have not, and this is
// quicker to see than to run. The tests let the player turn as it likes, so they rule out no statement that could be kept.
import type { Arrivals } from './arrivals';
import type { Query, SearchSpace } from './messages';
import { CONDITIONAL, FOR } from './node';
import type { Pruning } from './pruning';

/** A query for fewer blocks, or for no conditionals, is done sooner than its map is explored. */
const SMALLEST_QUERY = 6;
/** After so many cells, a search for a route or for a walker stops, and assumes that a goal is next. */
const MOST_CELLS = { route: 500, walkers: 4000 } as const;

/** The readings with path ahead. */
const MOVABLE = 0b1010_1010;

const UNKNOWN = -2;
const NO_ROUTE = -1;

/** A walker by reflex tells 16 kinds of pose apart, by the sides that have path. Its first turn is a choice of its own. */
const FIRST_TURN = 16;

export class Mobility {
  /** The tests apply once no more than so many blocks are left to write; -1 turns them off. */
  private mostLeft = -1;
  private source = -1;
  private from = 0;
  private cyclesBefore = 0;
  private mustWin = false;
  /** How many move blocks the statement needs, unless one is in an inner loop, which can count its passes. */
  private movesNeeded = 0;
  /** For each set of readings, the length of the shortest route that moves only at those. */
  private readonly routes = new Int16Array(256);
  /** How many cells the reflex walkers have entered. */
  private walked = 0;
  /** For each cell, the number of the latest exploration that came to it. */
  private readonly visits: Int32Array;
  private explorations = 0;

  constructor(
    private readonly space: SearchSpace,
    private readonly pruning: Pruning,
    private readonly arrivals: Arrivals,
    /** Where the work is counted: one pass for each test, and for each cell explored. */
    private readonly meter: { work: number },
  ) {
    this.visits = new Int32Array(space.board.traps.length);
  }

  begin(query: Query): void {
    const { nonePending, kinds } = this.pruning;
    const mayBranch = kinds.includes(CONDITIONAL) && this.space.ban !== 'nesting';
    // The last block can only be a step.
    this.mostLeft = nonePending && mayBranch && query.size >= SMALLEST_QUERY ? 1 : -1;
    if (this.mostLeft < 0 || query.source === this.source) return;
    this.source = query.source;
    this.from = query.pose;
    this.cyclesBefore = query.cycles;
    this.mustWin = (query.kinds & (1 << FOR)) === 0;
    this.routes.fill(UNKNOWN);
    this.walked = 0;
    this.movesNeeded = this.arrivesByReflex(query.pose, FIRST_TURN, []) ? 0 : 2;
    this.meter.work += this.walked;
  }

  mayArrive(): boolean {
    const { left, tally } = this.pruning;
    if (left > this.mostLeft) return true;
    this.meter.work++;
    const mostMoves = tally.moves + left;
    if (mostMoves < this.movesNeeded) {
      const mayCount = tally.moves === 0 ? tally.innerLoops > 0 : tally.isFirstMoveInInnerLoop();
      if (!mayCount) return false;
    }
    const readings = left > 0 ? MOVABLE : MOVABLE & tally.moveReadings();
    if (this.routes[readings] === UNKNOWN) this.routes[readings] = this.shortestRoute(readings);
    const route = this.routes[readings]!;
    if (route <= 0 || tally.innerLoops > 0) return route !== NO_ROUTE;
    // With no inner loop, a pass makes each of its moves at most once.
    const passes = Math.ceil(route / mostMoves);
    return this.cyclesBefore + route + passes * (1 + tally.overhead) < this.arrivals.winBound;
  }

  /** Whether a statement that ended on this cell could be kept. */
  private isGoal(cell: number): boolean {
    if (this.mustWin) return cell === this.space.board.targetCell;
    for (let pose = 4 * cell; pose < 4 * cell + 4; pose++)
      if (this.space.distance[pose]! >= 0 && this.arrivals.isWanted(pose, this.cyclesBefore)) return true;
    return false;
  }

  /** The fewest moves to a goal, if they are made only at these readings. */
  private shortestRoute(readings: number): number {
    const { next, board } = this.space;
    const { visits } = this;
    const visit = ++this.explorations;
    const cells = [this.from >> 2];
    let done = 0;
    for (let moves = 0; done < cells.length; moves++) {
      this.meter.work += cells.length - done;
      for (const end = cells.length; done < end; done++) {
        const cell = cells[done]!;
        if (this.isGoal(cell) || done === MOST_CELLS.route) return moves;
        for (let pose = 4 * cell; pose < 4 * cell + 4; pose++) {
          const to = next[pose * 4]! >> 2;
          if (to < 0 || visits[to] === visit || ((readings >> board.readings[pose]!) & 1) === 0) continue;
          visits[to] = visit;
          cells.push(to);
        }
      }
    }
    return NO_ROUTE;
  }

  /**
   * Whether a goal is reached by any walker that always turns the same way at the same kind of pose, and then moves. A loop
   * with one move is such a walker, since it goes on from the same block after each move. `turns` has those chosen so far.
   */
  private arrivesByReflex(from: number, firstKind: number, turns: (number | undefined)[]): boolean {
    const { next, board } = this.space;
    let pose = from;
    let kind = firstKind;
    // The pose is noted after 1, 2, 4, 8 ... moves, so a walker that goes round and round comes back to a noted one.
    let noted = -1;
    for (let moves = 1; ; moves++) {
      if (this.isGoal(pose >> 2) || ++this.walked > MOST_CELLS.walkers) return true;
      const turn = turns[kind];
      if (turn === undefined) break;
      pose = next[((pose & ~3) | ((pose + turn) & 3)) * 4]!;
      if (pose < 0 || pose === noted) return false;
      if ((moves & (moves - 1)) === 0) noted = pose;
      kind = board.readings[pose]! | ((board.readings[pose ^ 2]! & 1) << 3);
    }
    for (let turn = 0; turn < 4; turn++) {
      turns[kind] = turn;
      if (this.arrivesByReflex(pose, kind, turns)) return true;
    }
    turns[kind] = undefined;
    return false;
  }
}
