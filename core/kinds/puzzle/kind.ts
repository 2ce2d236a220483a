import { isPuzzle } from '../../../schemas/generated/validators';
import { cellFrom } from '../../level/cell-kinds';
import { fieldsAt, objectTypeNames } from '../../level/fields';
import type { Level, Puzzle } from '../../level/level';
import type { LevelKind } from '../../level/level-kind';
import { defaultPlayKey, withoutRatings } from '../../level/play-key';
import { memoizeWeak } from '../../memoize';
import { attemptsAdvice, expectAttempts } from './attempts/expect';
import { checkPuzzle, whyNoWin } from './check';
import { conceptsOf } from './concepts';
import { review, reviewDeep } from './design';
import { attemptTask } from './generate/attempt';
import { isTooSmall } from './generate/fit';
import { outdoneTask } from './generate/refusals';
import { titleFor } from './generate/title';
import { PUZZLE_MAP } from './map-traits';
import { measure, puzzleAdvice } from './measure';
import { puzzlePlayHash } from './play-hash';
import { comparePar } from './program';
import { programLines } from './program-text';
import { puzzleMoves, puzzleWalk } from './reach';
import { fewCellsTask } from './repair/few-cells';
import { repair } from './repair/repair';
import { shortcutsTask } from './shortcuts/rewrite';
import { wanderTask } from './repair/wander';
import { replay } from './replay';
import { replayAttempts, tracePuzzle } from './runs';
import { writeStatements } from './search/writer';
import { solve } from './solve';
import schema from '../../../schemas/puzzle.schema.json';

/** Two corners are walled, so that par is a staircase, which needs every block of the palette. */
const ROOM = ['#######', '#....##', '#.....#', '#.....#', '#.....#', '##....#', '#######'];

const playKey = memoizeWeak((level: Puzzle) => defaultPlayKey(withoutRatings(schema, level)));

export const puzzleKind: LevelKind<Puzzle> = {
  name: 'puzzle',
  schema,
  validate: isPuzzle,
  fields: fieldsAt(schema, schema),
  objectTypes: objectTypeNames(schema.properties.objects.items.oneOf),
  ...PUZZLE_MAP,
  templates: {
    puzzle: {
      width: 7,
      height: 7,
      map: ROOM.map((row) => row.split('').flatMap((symbol) => cellFrom(symbol) ?? [])),
      player: { x: 1, y: 1, direction: 'right' },
      target: { x: 5, y: 5 },
      allowedActions: ['move-forward', 'turn-left', 'turn-right', 'for'],
      defaultActions: [],
    },
  },
  tasks: [writeStatements, fewCellsTask, wanderTask, shortcutsTask, attemptTask, isTooSmall, outdoneTask],

  check: checkPuzzle,
  whyNoWin,
  replay: (level, program) => replay(level, program),
  async solve(level, search) {
    const { work, ...result } = await solve(level, search);
    return result;
  },
  playKey,
  solutionLines: programLines,
  compare: comparePar,
  units: { action: 'block', ranked: 'actions' },

  measure,
  // The stored solution counts unless the measurement's short search beats it.
  measureKey: (level) => playKey(level) + JSON.stringify(level.optimalSolution),
  advice: puzzleAdvice,
  attempts: { expect: expectAttempts, advice: attemptsAdvice },
  warnsIfBeaten: true,

  runs: { playHash: puzzlePlayHash, replayAll: replayAttempts, failuresRecur: true, trace: tracePuzzle },
  design: { concepts: conceptsOf, titleFor, review, reviewDeep, repair },
  reach: { walk: puzzleWalk, moves: puzzleMoves },
};

export function asPuzzle(level: Level | undefined): Puzzle | undefined {
  return (level?.kind ?? 'puzzle') === 'puzzle' ? (level as Puzzle | undefined) : undefined;
}
