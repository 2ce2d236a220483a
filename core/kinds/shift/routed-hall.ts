import type { Shift } from '../../level/level';
import { Hall } from './engine/hall';
import { Routes } from './routes';

/** A hall with the player's ways through it: what bots and the planner play in. */
export interface RoutedHall {
  hall: Hall;
  routes: Routes;
}

let last: { key: string; routed: RoutedHall } | undefined;

/** A worker gets a fresh copy of the level with each task, so the last venue is kept, with the fields that it has filled. */
export function routedHallOf(level: Shift): RoutedHall {
  const { width, height, map, player, objects, rules } = level;
  const key = JSON.stringify([width, height, map, player, objects, rules]);
  if (last?.key !== key) {
    const hall = new Hall(level);
    last = { key, routed: { hall, routes: new Routes(hall) } };
  }
  return last.routed;
}
