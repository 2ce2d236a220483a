// Runs of bots along the scale of skill, played in small batches on workers and kept for reuse.
import type { Task, TaskRunner } from '../../jobs/task-runner';
import { kindOf } from '../../kinds/kind-of';
import type { Level } from '../../level/level';
import { type BotBatch, type Performance, TOP_SKILL } from '../../level/skill';

/** Bots play at these skills. Between two of them, figures are interpolated. */
export const SKILL_STEP = 0.25;
export const SKILLS = Array.from({ length: TOP_SKILL / SKILL_STEP + 1 }, (_, index) => index * SKILL_STEP);

const RUNS_IN_BATCH = 8;
/** Enough for a campaign of about 30 levels. */
const LEVELS_KEPT = 64;

export const skillTask: Task<{ level: Level; batch: BotBatch }, Performance[]> = {
  name: 'play-at-skill',
  run: ({ level, batch }) => kindOf(level).calibration!.playAtSkill(level, batch),
};

export type Seeds = Pick<BotBatch, 'seed' | 'isOnOwnSeed'>;

/** At least `count` runs: always the same ones for the same arguments, whatever was asked for before. */
export type PlayAtSkill = (
  level: Level,
  skill: number,
  count: number,
  seeds: Seeds,
) => Promise<Performance[]>;

/** It keeps results and never promises, so a job that is cancelled spoils nothing for the next. */
export class SkillRuns {
  private readonly levels = new Map<string, Map<string, Performance[]>>();

  on(runner: TaskRunner): PlayAtSkill {
    return async (level, skill, count, { seed, isOnOwnSeed }) => {
      const known = this.batchesOf(level);
      const batches = Array.from({ length: Math.ceil(count / RUNS_IN_BATCH) }, async (_, index) => {
        const batch = { skill, seed, isOnOwnSeed, first: index * RUNS_IN_BATCH, count: RUNS_IN_BATCH };
        const key = Object.values(batch).join();
        if (!known.has(key)) known.set(key, await runner.run(skillTask, { level, batch }));
        return known.get(key)!;
      });
      return (await Promise.all(batches)).flat();
    };
  }

  private batchesOf(level: Level): Map<string, Performance[]> {
    const key = kindOf(level).playKey(level);
    const batches = this.levels.get(key) ?? new Map<string, Performance[]>();
    // A Map keeps its keys in order, so the first is the one that was used longest ago.
    this.levels.delete(key);
    this.levels.set(key, batches);
    if (this.levels.size > LEVELS_KEPT) this.levels.delete(this.levels.keys().next().value!);
    return batches;
  }
}
