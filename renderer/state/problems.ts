// The problems of the level on show: its own, its campaign's, and those that a search finds.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Campaign } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import {
  reviewLevel,
  reviewLevelDeep,
  type CampaignContext,
  campaignContexts,
} from '../../core/campaign/review';
import type { Level } from '../../core/level/level';
import { type Finding, type Problem, warning } from '../../core/level/problem';
import { memoizeLast } from '../../core/memoize';
import { type CheckedLevel, problemsOf } from '../../core/check/check-level';
import { inBackground } from './background';
import { isUnsaved, type LevelDocument, useActiveDocument } from './documents';
import { useParSearch } from './par';
import { savedCampaigns, useCampaigns } from './project';

const NONE: never[] = [];

const standingIn = memoizeLast(
  (campaigns: Campaign[], path: string, checked: CheckedLevel): CampaignContext => {
    const alone: CampaignContext = { clashes: [], introduced: [], checksOff: [] };
    const campaign = campaigns.find(({ folder }) => folder === folderOf(path));
    if (!campaign) return alone;
    const levels = campaign.levels.map((level) => (level.path === path ? { path, checked } : level));
    return campaignContexts({ ...campaign, levels }).get(path) ?? alone;
  },
);

/** The level as edited, among the saved levels of its campaign. */
export function standingOf({ path, checked }: LevelDocument): CampaignContext {
  return standingIn(savedCampaigns(), path, checked);
}

const useDeepReview = create<{ level?: Level; findings: Finding[] }>(() => ({ findings: NONE }));

/** Nearly every edit outdates a solution that a search stored. That is no mistake of the designer's, and Save replaces it. */
function excused({ level, findings }: CheckedLevel): Finding[] {
  const others = findings.filter(({ code }) => code !== 'solution-fails' && code !== 'stale-count');
  if (!level?.optimalSearch || others.length === findings.length) return findings;
  return [
    ...others,
    warning('par-outdated', 'the stored par is from before your edits; Save replaces it', ['optimalSearch']),
  ];
}

const listFindings = memoizeLast(
  (checked: CheckedLevel, unsaved: boolean, standing: CampaignContext, deep: Finding[]): Finding[] =>
    checked.unparsed
      ? [checked.unparsed]
      : [
          ...(unsaved ? excused(checked) : checked.findings),
          ...reviewLevel(checked.playable, standing),
          ...deep,
        ],
);

export function useFindings(): Finding[] {
  const document = useActiveDocument();
  const campaigns = useCampaigns();
  const deep = useDeepReview(({ level, findings }) =>
    level && level === document?.checked.playable ? findings : NONE,
  );
  if (!document) return NONE;
  const { path, checked } = document;
  return listFindings(checked, isUnsaved(document), standingIn(campaigns, path, checked), deep);
}

/** The findings with their places in the text. That takes a second parse, so it is left to those who show places. */
export const located = memoizeLast(({ text, unparsed }: CheckedLevel, findings: Finding[]): Problem[] =>
  problemsOf({ text, unparsed, findings }),
);

/** Runs the design checks that need a search, each time that the level's par is settled. Mounted once. */
export function useDeepReviews(): void {
  const document = useActiveDocument();
  const campaigns = useCampaigns();
  const level = document?.checked.playable;
  const search = useParSearch(level);
  const par = search?.state === 'running' ? undefined : search?.best;
  const standing = document && standingIn(campaigns, document.path, document.checked);
  useEffect(() => {
    if (!level || !par || !standing) return undefined;
    return inBackground(async (runner) => {
      useDeepReview.setState({ level, findings: await reviewLevelDeep(level, standing, par, runner) });
    });
  }, [level, par, standing]);
}
