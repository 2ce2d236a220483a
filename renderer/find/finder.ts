import type { CampaignLevel } from '../../core/campaign/campaign';
import type { CheckedLevel } from '../../core/check/check-level';
import type { Match } from '../../core/find/match';
import { Query } from '../../core/find/query';
import { searchFor } from '../../core/find/search';
import { editedCampaigns } from '../studio/edited-campaigns';
import { inSlices } from '../studio/in-slices';
import { makeState } from '../studio/observable';
import type { Studio } from '../studio/studio';

const WARM_UP_LEVELS = 300;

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

/** The first search would otherwise run on code that is not yet compiled, and take several times as long. */
export async function warmUp(studio: Studio): Promise<void> {
  const levels = studio.project.campaigns.flatMap((campaign) => campaign.levels).slice(0, WARM_UP_LEVELS);
  const [finder, matchesIn] = [studio.part(Finder), searchFor(new Query('i'))];
  await inSlices(
    levels,
    ({ checked }) => matchesIn(checked),
    () => finder.typed === '',
  );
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
