// What to generate for the gap below a spike in a campaign's curve.
import { clamp } from '../../../clamp';
import type { Lesson } from '../../../level/difficulty';
import type { Puzzle } from '../../../level/level';
import { puzzleKind } from '../kind';
import { countActions } from '../program';
import { TEACHABLE } from '../teachable';
import { usesConcept } from '../teaches';
import type { Source } from './request';

/** The share of the gap that a level keeps clear of each end. It shrinks with each level that is refused. */
const MARGIN = { most: 0.35, least: 0.1, step: 0.005 };
/** Proofs of longer programs with loops take too long for a gallery. */
const MOST_BLOCKS = { withLoops: 9, without: 24 };

export interface Gap {
  source: Extract<Source, { known: unknown }>;
  /** The expected attempts of the level before the gap, and of the spike. */
  ends: [number, number];
  /** The expected attempts of a level that stands in the gap. */
  attemptsOf: (level: Puzzle) => number;
  isFilledBy: (level: Puzzle, refused: number) => boolean;
}

function expect(lessons: readonly Lesson<Puzzle>[]): number {
  return puzzleKind.attempts!.expect(lessons).at(-1)?.expected ?? 1;
}

/** `earlier` are the puzzles before the spike, in order. */
export function gapBefore(spike: Lesson<Puzzle>, earlier: readonly Lesson<Puzzle>[]): Gap {
  const known = TEACHABLE.filter((concept) =>
    earlier.some(({ level, solution }) => usesConcept(level, solution, concept)),
  );
  // A level without the spike's loop may fit the figures, but is no practice for the spike.
  const always = (['while', 'for'] as const)
    .filter((loop) => known.includes(loop) && usesConcept(spike.level, spike.solution, loop))
    .slice(0, 1);
  const counts = [spike, ...earlier.slice(-1)].map(({ solution }) => countActions(solution));
  const most = known.includes('for') || known.includes('while') ? MOST_BLOCKS.withLoops : MOST_BLOCKS.without;
  const fewestBlocks = clamp(Math.min(...counts) - 1, 3, most - 3);
  // With the spike's loop, a longer program would be the harder of the two, and slow to prove.
  const mostBlocks = clamp(Math.max(...counts) + (always.length > 0 ? 0 : 4), fewestBlocks + 2, most);
  const [low, high] = [expect(earlier), expect([...earlier, spike])];
  const attemptsOf = (level: Puzzle): number =>
    expect([...earlier, { level, solution: level.optimalSolution ?? [] }]);
  return {
    source: { known, always, fewestBlocks, mostBlocks },
    ends: [low, high],
    attemptsOf,
    isFilledBy(level, refused) {
      const margin = Math.max(MARGIN.least, MARGIN.most - refused * MARGIN.step) * (high - low);
      const attempts = attemptsOf(level);
      return attempts > low + margin && attempts < high - margin;
    },
  };
}
