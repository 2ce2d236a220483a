// "What makes it hard": a level's score without each thing that it has, on the same seeds.
import { kindOf } from '../kinds/kind-of';
import type { JsonPath } from '../json/value';
import { BOT_NAMES, type Rating } from '../level/difficulty';
import type { Level } from '../level/level';
import { type Finding, warning } from '../level/problem';
import { points } from './wording';

/** Something that moves the score by less than this does nothing. */
const LEAST_EFFECT = 0.5;

export interface Effect {
  what: string;
  path: JsonPath;
  /** The score without it. */
  difficulty: number;
  /** What it adds to the score. Below 0, it makes the level easier. */
  adds: number;
  doesNothing: boolean;
}

/** The largest effect comes first. `measure` must use the runs and seeds that gave `whole`. */
export async function explain(
  level: Level,
  whole: Rating,
  measure: (variant: Level) => Promise<Rating>,
  onProgress?: (done: number) => void,
): Promise<Effect[]> {
  const factors = kindOf(level).factors?.(level) ?? [];
  const isPaid = BOT_NAMES.some((bot) => whole.bots?.[bot].tips);
  const effects: Effect[] = [];
  for (const { what, path, without, isReward } of factors) {
    const { score } = await measure(without);
    const adds = whole.score - score;
    const doesNothing = Math.abs(adds) < LEAST_EFFECT && !(isReward && isPaid);
    effects.push({ what, path, difficulty: score, adds, doesNothing });
    onProgress?.(effects.length / factors.length);
  }
  return effects.sort((a, b) => b.adds - a.adds);
}

export function idleFindings(effects: readonly Effect[]): Finding[] {
  return effects
    .filter(({ doesNothing }) => doesNothing)
    .map(({ what, path, difficulty, adds }) => {
      const scores = `${points(difficulty + adds)} with it, and ${points(difficulty)} without`;
      return warning('no-effect', `“${what}” is on, but does nothing to the score: ${scores}`, path);
    });
}

/** The chart in words. */
export function effectsText(effects: readonly Effect[]): string {
  return `The score without ${effects.map(({ what, difficulty }) => `${what}: ${points(difficulty)}`).join('; ')}`;
}
