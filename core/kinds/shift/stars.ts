// Stars rate a win. They never change a run.
import type { Stars } from '../../level/level';
import type { Run } from './engine/run';
import { CYCLES_PER_SECOND } from './engine/time';

export type StarMeasure = Required<Stars>['for'];

/** A won run's figure in what stars are given for. */
export function starFigure({ hall, coins, served, goalAt }: Run, measure: StarMeasure): number {
  if (measure === 'seconds-left') return Math.floor((hall.timeLimit - goalAt) / CYCLES_PER_SECOND);
  return measure === 'tips' ? coins : served;
}

/** From 0 to 3. */
export function starsFor({ one, two, three }: Stars, figure: number): number {
  return [one, two, three].filter((least) => figure >= least).length;
}
