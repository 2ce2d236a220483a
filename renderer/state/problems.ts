// The problems of the level on show: its own, its campaign's, and those that a search finds.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Campaign } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import { reviewLevel, reviewLevelDeep, type Standing, standingsOf } from '../../core/campaign/review';
import type { Level } from '../../core/level/level';
import type { Finding, Problem } from '../../core/level/problem';
import { rememberLast } from '../../core/remember-last';
import { type CheckedLevel, problemsOf } from '../../core/rules/check-level';
import { Stopped } from '../../core/work/crew';
import { PRIORITY, pool } from '../workers/pool';
import { type LevelDocument, useActiveDocument } from './documents';
import { reportError } from './notices';
import { useParSearch } from './par';
import { savedCampaigns, useCampaigns } from './project';

const NONE: never[] = [];

const standingIn = rememberLast((campaigns: Campaign[], path: string, checked: CheckedLevel): Standing => {
  const alone: Standing = { clashes: [], introduced: [], checksOff: [] };
  const campaign = campaigns.find(({ folder }) => folder === folderOf(path));
  if (!campaign) return alone;
  const levels = campaign.levels.map((level) => (level.path === path ? { path, checked } : level));
  return standingsOf({ ...campaign, levels }).get(path) ?? alone;
});

/** The level as edited, among the saved levels of its campaign. */
export function standingOf({ path, checked }: LevelDocument): Standing {
  return standingIn(savedCampaigns(), path, checked);
}

const useDeepReview = create<{ level?: Level; findings: Finding[] }>(() => ({ findings: NONE }));

const listProblems = rememberLast((checked: CheckedLevel, standing: Standing, deep: Finding[]) =>
  problemsOf(checked, [...reviewLevel(checked.playable, standing), ...deep]),
);

export function useProblems(): Problem[] {
  const document = useActiveDocument();
  const campaigns = useCampaigns();
  const deep = useDeepReview(({ level, findings }) =>
    level && level === document?.checked.playable ? findings : NONE,
  );
  return document
    ? listProblems(document.checked, standingIn(campaigns, document.path, document.checked), deep)
    : NONE;
}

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
    const crew = pool.crew(PRIORITY.shown);
    reviewLevelDeep(level, standing, par, crew).then(
      (findings) => useDeepReview.setState({ level, findings }),
      (error: unknown) => error instanceof Stopped || reportError(error),
    );
    return crew.stop;
  }, [level, par, standing]);
}
