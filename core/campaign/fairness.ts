import schema from '../../schemas/campaign.schema.json';
import type { CampaignFile, Fairness, Level } from '../level/level';

export const FAIRNESS_FIELDS = schema.definitions.fairness.properties;

export const USUAL_FAIRNESS: Required<Fairness> = {
  otherSeeds: FAIRNESS_FIELDS.otherSeeds.default,
  plannerWinPercent: FAIRNESS_FIELDS.plannerWinPercent.default,
  expertWinPercent: FAIRNESS_FIELDS.expertWinPercent.default,
};

/** Each figure is the level's own, or else the campaign's, or else the usual one. */
export function fairnessOf({ fairness, levels }: CampaignFile, level?: Level): Required<Fairness> {
  const own = level && (levels?.[level.id]?.fairness ?? levels?.[level.slug]?.fairness);
  return fairness || own ? { ...USUAL_FAIRNESS, ...fairness, ...own } : USUAL_FAIRNESS;
}
