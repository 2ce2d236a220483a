// Generation: levels on which a program is the proven par. docs/method/repair-and-generation.md gives the method.
import { dequal } from 'dequal';
import type { TaskRunner } from '../../../jobs/task-runner';
import type { Puzzle } from '../../../level/level';
import { counted } from '../../../wording';
import { comparePar } from '../program';
import { solve } from '../solve';
import type { Teachable } from '../teachable';
import { proveNeed, usesConcept } from '../teaches';
import { type AttemptInput, type AttemptResult, attemptTask, type Draft } from './attempt';
import { Dice } from '../../../dice';
import { furnished } from './furnish';
import { MOST_RIVALS, type Rival, winOf } from './judge';
import { areAlike, routeOf } from './likeness';
import { outdoneRefusal, type Refusal, refusalOf } from './refusals';
import { remarksOn } from './remarks';
import { type Request, taughtBy } from './request';

export interface Generated {
  /** They have a title and their par, but no id or slug. */
  levels: Puzzle[];
  /** Sentences on what the levels have, or lack, that the request does not lead one to expect. */
  remarks?: string[];
  /** Why there are fewer than were asked for. */
  shortfall?: Refusal;
}

export interface Setting {
  runner: TaskRunner;
  /** The campaign's puzzles. No level is like one of them, and a trap is of the kind that they have. */
  neighbours?: readonly Puzzle[];
  /** A further test that each level must pass. `refused` counts the levels that have failed it in a row. */
  accepts?: (level: Puzzle, refused: number) => boolean;
  onLevel?: (found: Generated) => void;
}

/** The search ends once it has spent this much work, in loop passes, without finding a level. */
const PATIENCE = 64_000_000;
/** So few cells allow few levels, and those are soon found. */
const TINY_MAP = 16;
/** The work of a proof that one task could not finish. */
const LONG_PROOF_WORK = 30_000_000;
/** How many attempts are submitted ahead of the one that is awaited, and so how many workers are of use. */
const WINDOW = 4;
/** Once so many attempts in a row have failed without ice and traps, most attempts use them. */
const PLAIN_MISSES = 10;
/** A level that is too like another is no reason for ice where routes may repeat, until there have been so many misses. */
const MOST_REPEATS = 200;
/** After so many misses and no level, the rivals are searched for one that always wins. */
const DOUBT_AFTER = [1, 4, 12];
/** The stream of the dice that furnish, which no attempt's number reaches. */
const FURNISHING = 1 << 30;

class Generation {
  private readonly levels: Puzzle[] = [];
  /** For each level, the concepts that it is proven to need. */
  private readonly needed: Teachable[][] = [];
  private readonly routes: string[] = [];
  private rivals: Rival[] = [];
  /** The concepts of a given program that any level so far needs. */
  private hopes: Teachable[] | undefined;
  private attempts = 0;
  private misses = 0;
  private hits = 0;
  private refused = 0;
  /** How many more attempts may fail before ice and traps are brought in unasked. */
  private plainCredit = PLAIN_MISSES;
  /** The work since the last level. */
  private workInVain = 0;
  private wasUnproven = false;
  private refusal: Refusal | undefined;

  constructor(
    private readonly request: Request,
    private readonly setting: Setting,
  ) {}

  get found(): Generated {
    return { levels: [...this.levels], remarks: remarksOn(this.request, this.levels, this.needed) };
  }

  /** An attempt's input depends only on those that were taken in before it, so any number of workers gives the same levels. */
  async run(): Promise<void> {
    const { runner } = this.setting;
    const { size } = this.request;
    const patience = size && size.width * size.height <= TINY_MAP ? PATIENCE / 8 : PATIENCE;
    const window: { input: AttemptInput; result: () => Promise<AttemptResult> }[] = [];
    while (this.levels.length < this.request.count && this.workInVain < patience) {
      while (window.length < WINDOW) {
        const input = this.nextInput();
        // A lone worker is given one task at a time, so that none is wasted at the end.
        const started = runner.size > 1 ? runner.run(attemptTask, input) : undefined;
        started?.catch(() => undefined);
        window.push({ input, result: () => started ?? runner.run(attemptTask, input) });
      }
      const { input, result } = window.shift()!;
      await this.takeIn(input, await result());
      if (this.hits > 0 || !DOUBT_AFTER.includes(this.misses)) continue;
      this.refusal = await outdoneRefusal(
        this.request,
        runner,
        this.rivals.map(({ program }) => program),
      );
      if (this.refusal) return;
    }
  }

  shortfall(): Refusal {
    if (this.refusal) return this.refusal;
    const { request, levels } = this;
    const { size, count, source } = request;
    const found =
      levels.length === 0 ? 'no level was found' : `only ${levels.length} of ${count} levels were found`;
    const head = `${found} in ${counted(this.attempts - WINDOW + 1, 'attempt')}`;
    if (this.wasUnproven)
      return { why: `${head}: proving par takes too long for so many blocks of these kinds` };
    const advice = `try another seed${size ? ', or a larger size' : ''}`;
    if (levels.length > 0) return { why: `${head}; there may be no more that differ, so ${advice}` };
    if (taughtBy(request).includes('trap'))
      return { why: `${head}; a trap matters only where the route has a short cut for it to close` };
    if (size) return { why: `${head}; a map of ${size.width}x${size.height} may be too small` };
    const [rival] = this.rivals;
    if (!rival || !('program' in source)) return { why: `${head}; ${advice}` };
    return {
      why: `${head}: on each map that was tried, another program did better, most lately this one`,
      example: rival.program,
    };
  }

  private nextInput(): AttemptInput {
    const { request, levels, rivals, hopes } = this;
    const number = this.attempts++;
    const usesHazards = 'program' in request.source && this.plainCredit <= 0 && number % 4 > 0;
    const programs = levels.map(({ optimalSolution = [] }) => optimalSolution);
    const strain = this.misses / (4 + 2 * this.hits);
    return { request, number, strain, usesHazards, routes: [...this.routes], programs, rivals, hopes };
  }

  private async takeIn(input: AttemptInput, { draft, rivals, work }: AttemptResult): Promise<void> {
    this.workInVain += work;
    const earlier = this.rivals.filter((one) => !rivals.some((other) => dequal(one, other)));
    this.rivals = [...rivals, ...earlier].slice(0, MOST_RIVALS);
    const level = draft && this.finished(draft, input.number);
    const isHit = level && this.isNew(level, draft, input) && (await this.isProven(level, draft));
    // Most routes have no short cut for a trap, so those misses say less about the need for ice.
    const miss = taughtBy(this.request).includes('trap') ? 1 / 3 : 1;
    if (!input.usesHazards)
      this.plainCredit =
        isHit || (draft?.mayRepeat && this.misses < MOST_REPEATS) ? PLAIN_MISSES : this.plainCredit - miss;
    if (!isHit) {
      this.misses++;
      return;
    }
    this.hits++;
    if ('program' in this.request.source)
      this.hopes = [...new Set([...(this.hopes ?? []), ...draft.brief.hopes])];
    const { neighbours = [], accepts, onLevel } = this.setting;
    if (accepts && !accepts(level, this.refused++)) return;
    this.refused = 0;
    this.routes.push(routeOf(level));
    // A level that the campaign has already is passed over, so that generating again gives the next ones.
    if (neighbours.some((other) => areAlike(level, other))) return;
    this.workInVain = 0;
    this.levels.push(level);
    this.needed.push([...draft.brief.needs, ...draft.brief.hopes]);
    onLevel?.(this.found);
  }

  private finished({ level, brief }: Draft, number: number): Puzzle {
    const { neighbours = [] } = this.setting;
    const { actions, cycles, solution } = winOf(level, brief.program);
    return {
      ...furnished(level, new Dice(this.request.seed, FURNISHING + number), [...neighbours, ...this.levels]),
      optimalActionCount: actions,
      optimalIterations: cycles,
      optimalSolution: solution,
      optimalSearch: 'proven',
    };
  }

  private isNew(level: Puzzle, { mayRepeat }: Draft, input: AttemptInput): boolean {
    const route = routeOf(level);
    // An attempt that knew the route to be taken has looked for another.
    const isRouteFine = !this.routes.includes(route) || (mayRepeat && input.routes.includes(route));
    return isRouteFine && !this.levels.some((other) => areAlike(level, other));
  }

  private async isProven(level: Puzzle, { isProven, brief }: Draft): Promise<boolean> {
    if (isProven) return true;
    const { runner } = this.setting;
    const par = winOf(level, brief.program);
    const { status, win, work } = await solve(level, { runner }, { work: LONG_PROOF_WORK });
    this.workInVain += work / 2;
    if (win && comparePar(win, par) < 0) {
      this.rivals = [{ program: win.solution }, ...this.rivals];
      return false;
    }
    this.wasUnproven ||= status !== 'proven';
    if (status !== 'proven') return false;
    const traps = usesConcept(level, brief.program, 'trap') ? ['trap' as const] : [];
    for (const concept of new Set([...brief.needs, ...brief.hopes, ...traps])) {
      const need = await proveNeed(level, concept, par, runner, LONG_PROOF_WORK);
      this.workInVain += need.work / 2;
      if (need.verdict !== 'needed') return false;
    }
    return true;
  }
}

/** The same request and neighbours give the same levels. Rejects with `Stopped` if the runner does. */
export async function generate(request: Request, setting: Setting): Promise<Generated> {
  const refusal = await refusalOf(request, setting.runner);
  if (refusal) return { levels: [], shortfall: refusal };
  const generation = new Generation(request, setting);
  await generation.run();
  const { found } = generation;
  return found.levels.length < request.count ? { ...found, shortfall: generation.shortfall() } : found;
}
