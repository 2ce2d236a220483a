import type { CampaignLevel } from '../../core/campaign/campaign';
import type { CheckedLevel } from '../../core/check/check-level';
import type { Match } from '../../core/find/match';
import { Query } from '../../core/find/query';
import { searchFor } from '../../core/find/search';
import { editedCampaigns } from '../studio/edited-campaigns';
import { inSlices } from '../studio/in-slices';
import { makeState } from '../studio/observable';
import type { Studio } from '../studio/studio';

export interface Search {
  query: Query;
  matchesIn: (checked: CheckedLevel) => Match[];
}

export interface FoundLevel extends CampaignLevel {
  matches: readonly Match[];
}

/** The Find panel. What was typed is still there when it is opened again. */
export class Finder {
  isOpen = false;
  typed = '';
  replacement = '';
  /** Counts the times that the panel was asked for, so that each puts the focus in its field. */
  requests = 0;

  constructor() {
    makeState(this);
  }

  get search(): Search | undefined {
    const query = this.typed.trim() === '' ? undefined : new Query(this.typed);
    return query && { query, matchesIn: searchFor(query) };
  }

  open(): void {
    this.isOpen = true;
    this.requests++;
  }

  update(change: Partial<Pick<Finder, 'isOpen' | 'typed' | 'replacement'>>): void {
    Object.assign(this, change);
  }
}

/**
 * The first search would otherwise read each level for the first time, on code that is not yet compiled. So a broad one is
 * made in slices, and thrown away. Resolves with it, unless the designer has begun to type or closed the panel.
 */
export async function warmUp(studio: Studio): Promise<Search | undefined> {
  const levels = studio.project.campaigns.flatMap((campaign) => campaign.levels);
  const [finder, query] = [studio.part(Finder), new Query('i')];
  const matchesIn = searchFor(query);
  const isWanted = (): boolean => finder.isOpen && finder.typed === '';
  return (await inSlices(levels, ({ checked }) => matchesIn(checked), isWanted))
    ? { query, matchesIn }
    : undefined;
}

/** In the order of the campaigns, with unsaved edits. `unread` are the files that are not JSON. */
export function findInProject(
  studio: Studio,
  { matchesIn }: Search,
): { found: FoundLevel[]; unread: CampaignLevel[] } {
  const levels = editedCampaigns(studio).flatMap((campaign) => campaign.levels);
  return {
    found: levels.flatMap(({ path, checked }) => {
      const matches = matchesIn(checked);
      return matches.length > 0 ? { path, checked, matches } : [];
    }),
    unread: levels.filter(({ checked }) => checked.unparsed),
  };
}
