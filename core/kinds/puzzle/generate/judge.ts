// Whether a program is par on a sketch. The solver decides, and each program that it finds is tried first from then on.
import { dequal } from 'dequal';
import type { Program, Puzzle } from '../../../level/level';
import { boardOf } from '../board';
import { LOSES } from '../code-runner';
import { type Code, compile } from '../flat-code';
import { actionsIn, comparePar, countActions } from '../program';
import type { PuzzleWin } from '../search/wins';
import { simulate } from '../simulate';
import { type Solved, solveNow } from '../solve';
import type { Teachable } from '../teachable';
import { proveNeedNow } from '../teaches';
import { boundsOf, puzzleOf, type Sketch, TRAP } from './sketch';
import { Walker } from './walker';

/** What a level is made for. */
export interface Brief {
  program: Program;
  palette: Puzzle['allowedActions'];
  /** Every program as short as this one must need each of these. */
  needs: readonly Teachable[];
  /** So it should each of these, but some programs have a twin that does without one on every map. */
  hopes: readonly Teachable[];
}

/** A program that has spoilt a sketch. */
export interface Rival {
  program: Program;
  /** Set where its only fault is that it does without this concept. */
  lacks?: Teachable;
}

/** `unproven`: no rival was found before the work for one proof ran out. */
export type Verdict = 'par' | 'unproven' | 'spoilt';

export const MOST_RIVALS = 48;
const PROOF_WORK = 1_500_000;
/** What setting up a search counts as, in loop passes. */
const SETUP_WORK = 1500;

interface KnownRival {
  rival: Rival;
  code: Code;
  /** Whether it spoils a level by winning at all, or only by winning in fewer cycles. */
  byWinning: boolean;
}

function knownRival(rival: Rival, brief: Brief): KnownRival {
  const { program, lacks } = rival;
  const byWinning = lacks !== undefined || countActions(program) < countActions(brief.program);
  // A `for` at the end is tried as a `while`, so that the rival fits routes of any length.
  const last = program.at(-1);
  const isEndless = byWinning && last?.action === 'for';
  const code = compile(isEndless ? program.with(-1, { action: 'while', children: last.children }) : program);
  return { rival, code, byWinning };
}

/** Whether a rival that was found for any brief is one for this brief. */
function bearsOn({ program, lacks }: Rival, brief: Brief): boolean {
  return (
    countActions(program) <= countActions(brief.program) &&
    [...actionsIn(program)].every((action) => brief.palette.includes(action)) &&
    (!lacks || brief.needs.includes(lacks) || brief.hopes.includes(lacks))
  );
}

export function winOf(level: Puzzle, solution: Program): PuzzleWin {
  const { actions, cycles } = simulate(boardOf(level), solution);
  return { actions, cycles, solution };
}

export class Judge {
  readonly code: Code;
  /** The latest rival that had as many blocks and fewer cycles, and its sketch. */
  lastTie: { program: Program; sketch: Sketch } | undefined;
  /** Those that have spoilt a sketch most lately come first. */
  private known: KnownRival[];
  private readonly walker = new Walker();
  private searchWork = 0;

  constructor(
    public brief: Brief,
    rivals: readonly Rival[],
  ) {
    this.code = compile(brief.program);
    this.known = rivals.filter((rival) => bearsOn(rival, brief)).map((rival) => knownRival(rival, brief));
  }

  get rivals(): Rival[] {
    return this.known.map(({ rival }) => rival);
  }

  /** In loop passes of the search, each of which takes about as long as four cycles of a walk. */
  get work(): number {
    return this.searchWork + this.walker.allCycles / 4;
  }

  /** The known rivals that spoil the sketch, up to `most` of them. */
  spoilers(sketch: Sketch, most = 1): Code[] {
    const { known, walker } = this;
    const cycles = walker.cyclesOn(sketch, this.code);
    if (cycles === LOSES) return [this.code];
    const found: Code[] = [];
    for (let index = 0; index < known.length && found.length < most; index++) {
      const entry = known[index]!;
      const spoils = entry.byWinning
        ? walker.reachesTarget(sketch, entry.code)
        : walker.cyclesOn(sketch, entry.code, cycles - 1) !== LOSES;
      if (!spoils) continue;
      found.push(entry.code);
      known.copyWithin(1, 0, index)[0] = entry;
    }
    return found;
  }

  /** A program that beats the brief's on this sketch, which is not kept as a rival. */
  betterOn(sketch: Sketch, work: number): Program | undefined {
    const level = this.levelOf(sketch);
    const { win } = this.solve(level, work);
    return win && comparePar(win, winOf(level, this.brief.program)) < 0 ? win.solution : undefined;
  }

  /** Stops hoping for the concepts that known rivals do without. */
  giveUpHopes(): void {
    const { hopes } = this.brief;
    const lacking = this.rivals.map(({ lacks }) => lacks);
    this.brief = { ...this.brief, hopes: hopes.filter((concept) => !lacking.includes(concept)) };
    this.known = this.known.filter(({ rival }) => bearsOn(rival, this.brief));
  }

  /** A trap that the sketch has must matter. */
  verdictOn(sketch: Sketch): Verdict {
    const { program, needs, hopes } = this.brief;
    const concepts = [...hopes, ...needs.filter((concept) => concept !== 'trap')];
    if (sketch.cells.includes(TRAP)) concepts.push('trap');
    const level = this.levelOf(sketch);
    const par = winOf(level, program);
    const { status, win } = this.solve(level, PROOF_WORK);
    if (win && comparePar(win, par) < 0) {
      if (win.actions === par.actions) this.lastTie = { program: win.solution, sketch };
      return this.learn({ program: win.solution });
    }
    if (status !== 'proven') return 'unproven';
    for (const concept of concepts) {
      const need = proveNeedNow(level, concept, par, PROOF_WORK);
      this.searchWork += SETUP_WORK + need.work;
      if (need.verdict === 'unknown') return 'unproven';
      if (need.verdict === 'needed') continue;
      // A program that does without ice or a trap on this map may well use them on the next.
      const isOfMap = concept === 'ice' || concept === 'trap';
      return isOfMap ? 'spoilt' : this.learn({ program: need.win.solution, lacks: concept });
    }
    return 'par';
  }

  private levelOf(sketch: Sketch): Puzzle {
    const { palette, program } = this.brief;
    return { ...puzzleOf(sketch, boundsOf(sketch), palette), optimalSolution: program };
  }

  private solve(level: Puzzle, work: number): Solved {
    const solved = solveNow(level, work);
    this.searchWork += SETUP_WORK + solved.work;
    return solved;
  }

  private learn(rival: Rival): 'spoilt' {
    if (!this.known.some((entry) => dequal(entry.rival, rival)))
      this.known.unshift(knownRival(rival, this.brief));
    this.known.splice(MOST_RIVALS);
    return 'spoilt';
  }
}
