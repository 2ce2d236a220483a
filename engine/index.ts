// `parlour/engine`: all that a game needs to load a bundle, play its levels and record runs. docs/reference/engine.md is its manual.
// Each name here is a promise to other people's programs, so add few, and change none.
export { INPUT, type Input } from '../core/kinds/shift/inputs';
export { type Control, Controls, CYCLES_PER_SECOND, type ShiftEvent } from '../core/kinds/shift/play';
export type { ShiftView } from '../core/kinds/shift/view';
export type { Block, Program, Puzzle, Shift, StoredRun, TypeDefinition } from '../core/level/level';
export { type LoadedBundle, readBundle } from './bundle';
export { type Level, type LevelMap, mapOf, replay, type ReplayResult } from './level';
export { backdropOf, definitionOf, type Picture, pictureOf } from './project';
export { type PuzzleRun, type PuzzleView, startPuzzle } from './puzzle';
export { writeRuns } from './runs';
export { type InputKey, inputsOf, type ShiftRun, startShift } from './shift';
