// All that the planner does differently for a diner and a banquet. It is apart from services/, which the engine imports.
import type { ResolvedRules } from '../defaults';
import type { GuestList } from '../engine/guest-list';
import type { Hall } from '../engine/hall';
import type { Routes } from '../routes';
import { banquetBound } from './banquet-bound';
import { BanquetForecast } from './banquet-forecast';
import { dinerBound } from './diner-bound';
import { DinerForecast } from './diner-forecast';
import type { Distances } from './distances';
import type { Forecast } from './forecast';

interface ServicePlanning {
  /** No run has served `goal` guests of the guest list before this cycle. The timeline's own guests are not counted. */
  bound: (hall: Hall, guests: GuestList, goal: number, distances: Distances, effort: number) => number;
  Forecast: new (routes: Routes) => Forecast;
}

export const SERVICE_PLANNING: Record<ResolvedRules['service'], ServicePlanning> = {
  diner: { bound: dinerBound, Forecast: DinerForecast },
  banquet: { bound: banquetBound, Forecast: BanquetForecast },
};
