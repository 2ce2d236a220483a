// The attempts that a puzzle takes a player who has done the levels before it. docs/method/expected-attempts.md gives the model.
import type { AttemptsPart, ExpectedAttempts, Lesson } from '../../../level/difficulty';
import type { Program, Puzzle } from '../../../level/level';
import { memoizeLast, memoizeWeak } from '../../../memoize';
import { counted } from '../../../wording';
import { countActions } from '../program';
import { replay } from '../replay';
import { type Demands, demandsOf } from './demands';
import type { Idea } from './ideas';

/**
 * The attempts for each unit of a part's size. These are the model's only fitted numbers: `npm run bench -- attempts`
 * fits them again, to the attempts that Code.org measured of its pupils on 27 mazes.
 */
export const WEIGHTS = { New: 0.41, Counting: 0.8, Pattern: 1.28, Writing: 0.25 };

type PartName = keyof typeof WEIGHTS;

/** A route goes wrong at its corners far more than along a straight. */
const MOVES_LIKE_A_TURN = 10;

/** An idea is worth naming until so many earlier levels have used it. */
const FAMILIAR = 3;

const ADVICE: Readonly<Record<PartName, Record<'easier' | 'harder', string>>> = {
  New: {
    easier: 'bring in one new idea at a time, or show one in the starters',
    harder: 'let it need a new idea, or join two that are known',
  },
  Counting: {
    easier: 'give the route fewer turns to count out, or give part of the program as starters',
    harder: 'add turns that no sensor decides',
  },
  Pattern: {
    easier: 'repeat a shorter pattern, or give the loop as a starter',
    harder: 'let the route repeat a pattern with a turn in it',
  },
  Writing: {
    easier: 'shorten the solution, or give part of it as starters',
    harder: 'let it need more blocks, or give fewer starters',
  },
};

export function attemptsAdvice(
  wanted: 'easier' | 'harder',
  attempts: ExpectedAttempts,
  main: AttemptsPart,
): string {
  if (attempts.isRepeat && wanted === 'harder')
    return 'change the route, so that the last level’s program fails on it';
  return ADVICE[main.name as PartName][wanted];
}

// A campaign's figures are worked out again whenever one of its levels changes, so each level's own share is kept.
const demandsOn = memoizeWeak((level: Puzzle) =>
  memoizeLast((solution: Program) => demandsOf(level, solution)),
);
const isWonBy = memoizeWeak((level: Puzzle) =>
  memoizeLast((program: Program) => {
    const { outcome, faults } = replay(level, program);
    return outcome === 'won' && faults.length === 0;
  }),
);

function part(name: PartName, size: number, detail: string): AttemptsPart {
  return { name, size, attempts: WEIGHTS[name] * size, detail };
}

/** An idea costs half as much with each level that has used it, and half again where the starters show it. */
function newPart(ideas: readonly Idea[], practice: ReadonlyMap<string, number>): AttemptsPart {
  const uses = ({ name }: Idea): number => practice.get(name) ?? 0;
  const size = ideas.reduce((sum, idea) => sum + idea.size / 2 ** (uses(idea) + Number(idea.isGiven)), 0);
  const listed = (head: string, some: Idea[]): string[] =>
    some.length > 0
      ? [
          `${head} ${some.map(({ name, isGiven }) => (isGiven ? `${name} (in the starters)` : name)).join(', ')}`,
        ]
      : [];
  const clauses = [
    ...listed(
      'first use of',
      ideas.filter((idea) => uses(idea) === 0),
    ),
    ...listed(
      'little practice with',
      ideas.filter((idea) => uses(idea) > 0 && uses(idea) < FAMILIAR),
    ),
  ];
  return part('New', size, clauses.join('; ') || 'nothing is new');
}

function workParts({ blocks, toWrite, blind, patternSteps }: Demands, isRepeat: boolean): AttemptsPart[] {
  if (isRepeat || toWrite === 0) {
    const why = toWrite === 0 ? 'the starters win it' : 'the last level’s program wins it';
    return (['Counting', 'Pattern', 'Writing'] as const).map((name) => part(name, 0, why));
  }
  // Starters spare less counting than writing, since the player must still follow them to see what is missing.
  const share = Math.sqrt(toWrite / blocks);
  const { moves, turns } = blind;
  const starters = toWrite < blocks ? `; the starters give ${blocks - toWrite} more` : '';
  return [
    part(
      'Counting',
      share * Math.log2(1 + turns + moves / MOVES_LIKE_A_TURN),
      moves + turns > 0
        ? `${counted(moves, 'move')} and ${counted(turns, 'turn')} to count out`
        : 'sensors decide every step',
    ),
    part(
      'Pattern',
      share * Math.log2(1 + patternSteps),
      patternSteps > 0
        ? `a repeating pattern of ${counted(patternSteps, 'step')} to find`
        : 'no pattern of turns to find',
    ),
    part('Writing', toWrite, `${counted(toWrite, 'block')} to write${starters}`),
  ];
}

export function expectAttempts(lessons: readonly Lesson<Puzzle>[]): ExpectedAttempts[] {
  /** By idea, how many of the levels so far have used it. */
  const practice = new Map<string, number>();
  return lessons.map(({ level, solution }, index) => {
    const demands = demandsOn(level)(solution);
    const last = lessons[index - 1]?.solution;
    // A longer program would miss what this level teaches, so the player has to write another after all.
    const isRepeat =
      last !== undefined && countActions(last) <= countActions(solution) && isWonBy(level)(last);
    const parts = [newPart(demands.ideas, practice), ...workParts(demands, isRepeat)];
    for (const { name } of demands.ideas) practice.set(name, (practice.get(name) ?? 0) + 1);
    return { expected: parts.reduce((sum, { attempts }) => sum + attempts, 1), parts, isRepeat };
  });
}
