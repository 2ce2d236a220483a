// What campaign.json says that each level teaches.
import { without } from '../json/value';
import type { CampaignFile, Level, Teachable } from '../level/level';
import type { Finding } from '../level/problem';

type Named = Pick<Level, 'id' | 'slug'>;

/** The key of `levels` that holds the level's list, or else its id. */
function keyOf({ levels }: CampaignFile, { id, slug }: Named): string {
  return [id, slug].find((key) => levels?.[key]?.teaches) ?? id;
}

export function teachesOf(settings: CampaignFile, level: Named): Teachable[] {
  return settings.levels?.[keyOf(settings, level)]?.teaches ?? [];
}

/** An empty list is not written, nor an entry that holds nothing else. */
export function withTeaches(settings: CampaignFile, level: Named, teaches: Teachable[]): CampaignFile {
  const key = keyOf(settings, level);
  const old = settings.levels?.[key];
  if (teaches.length > 0) return { ...settings, levels: { ...settings.levels, [key]: { ...old, teaches } } };
  if (!old?.teaches) return settings;
  const own = without(old, ['teaches']);
  const levels = { ...settings.levels, [key]: own };
  if (Object.keys(own).length === 0) delete levels[key];
  const rest = { ...settings, levels: Object.keys(levels).length > 0 ? levels : undefined };
  // A list under the slug would come into force in its place.
  return withTeaches(rest, level, []);
}

export interface TeachingVerdict {
  verdict: 'needed' | 'bypassed' | 'unknown';
  /** Why it is not proven to be needed. */
  finding?: Finding;
}

/** Reads the verdict on one of a level's `teaches` from its deep review, which says nothing of those that it proves. */
export function verdictOn(concept: string, deepFindings: readonly Finding[]): TeachingVerdict {
  const finding = deepFindings.find((one) => one.concept === concept || one.code === 'no-win');
  return { verdict: !finding ? 'needed' : finding.code === 'not-taught' ? 'bypassed' : 'unknown', finding };
}
