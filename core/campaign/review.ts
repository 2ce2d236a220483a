// The checks of a level that need its campaign.
import { noWinFinding } from '../check/check-level';
import type { TaskRunner } from '../jobs/task-runner';
import { kindOf } from '../kinds/kind-of';
import type { Fairness, Level, Teachable } from '../level/level';
import { error, type Finding, warning } from '../level/problem';
import type { SearchResult } from '../level/solution';
import { memoizeWeak } from '../memoize';
import { type Campaign, type CampaignLevel, UNIQUE_KEYS } from './campaign';
import { fairnessOf } from './fairness';
import { nameOf } from './paths';
import { teachesOf } from './teaches';

/** What a level's campaign has to say of it. */
export interface CampaignContext {
  /** An id or a slug that another level has too. These are errors. */
  clashes: Finding[];
  /** The concepts that no earlier level has. */
  introduced: string[];
  teaches: Teachable[];
  checksOff: string[];
  fairness: Required<Fairness>;
}

function clashFinder(
  levels: readonly CampaignLevel[],
  key: keyof typeof UNIQUE_KEYS,
): (level: CampaignLevel) => Finding[] {
  const holders = new Map<string | undefined, string[]>();
  for (const { path, checked } of levels) {
    const held = UNIQUE_KEYS[key](checked.value);
    // A message names one other file with the same key, so two paths are enough.
    if (held) holders.set(held, [...(holders.get(held) ?? []), path].slice(0, 2));
  }
  return ({ path, checked }) => {
    const other = holders.get(UNIQUE_KEYS[key](checked.value))?.find((holder) => holder !== path);
    return other ? [error(`duplicate-${key}`, `${nameOf(other)} has the same ${key}`, [key])] : [];
  };
}

export const conceptsOf = memoizeWeak((level: Level) => kindOf(level).design?.concepts(level) ?? []);

/** Each level's errors of sharing an id or a slug, by path. */
export function clashesIn({ levels }: Pick<Campaign, 'levels'>): Map<string, Finding[]> {
  const finders = [clashFinder(levels, 'id'), clashFinder(levels, 'slug')];
  return new Map(levels.map((entry) => [entry.path, finders.flatMap((find) => find(entry))]));
}

/** A list may repeat a name any number of times, so it is read once and not for each level. */
const offEverywhere = memoizeWeak((settings: Campaign['settings']) => [...new Set(settings.checksOff)]);

/** The design checks that the campaign turns off, for all its levels or for this one. */
export function checksOffFor(settings: Campaign['settings'], level: Level | undefined): string[] {
  const own = level ? [level.id, level.slug].flatMap((key) => settings.levels?.[key]?.checksOff ?? []) : [];
  return [...new Set([...offEverywhere(settings), ...own])];
}

/** Each level's context, by path. With `last`, the levels after that one are left out, which saves finding their concepts. */
export function campaignContexts(
  { levels, settings }: Campaign,
  last?: string,
): Map<string, CampaignContext> {
  const clashes = clashesIn({ levels });
  const seen = new Set<string>();
  return new Map(
    levels.slice(0, levels.findIndex(({ path }) => path === last) + 1 || undefined).map((entry) => {
      const { level } = entry.checked;
      const introduced = level ? conceptsOf(level).filter((concept) => !seen.has(concept)) : [];
      for (const concept of introduced) seen.add(concept);
      const teaches = level ? teachesOf(settings, level) : [];
      const checksOff = checksOffFor(settings, level);
      const fairness = fairnessOf(settings, level);
      return [entry.path, { clashes: clashes.get(entry.path)!, introduced, teaches, checksOff, fairness }];
    }),
  );
}

function withoutChecksOff(findings: Finding[], { checksOff }: CampaignContext): Finding[] {
  return findings.filter(({ code }) => !checksOff.includes(code));
}

/** Clashes, and the design warnings that need no search. Pass them to `problemsOf`. */
export function reviewLevel(playable: Level | undefined, context: CampaignContext): Finding[] {
  const warnings = playable && kindOf(playable).design?.review?.(playable, context.introduced);
  return [...context.clashes, ...withoutChecksOff(warnings ?? [], context)];
}

/** The design warnings that need a search, or why it found no win. `par` is the level's own. */
export async function reviewLevelDeep(
  playable: Level,
  context: CampaignContext,
  par: SearchResult,
  runner: TaskRunner,
): Promise<Finding[]> {
  if (!par.win) return [noWinFinding(playable, par)];
  const kind = kindOf(playable);
  const warnings = await kind.design?.reviewDeep?.(
    playable,
    context.introduced,
    par,
    runner,
    context.teaches,
  );
  const why = await kind.whyUnfair?.(playable, context.fairness, runner, true);
  const unfair = why ? [warning('unfair', `the level is unfair: ${why}`, ['rules'])] : [];
  return [...withoutChecksOff(warnings ?? [], context), ...unfair];
}
