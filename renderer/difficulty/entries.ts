// A campaign's levels as the designer has them now: in their saved order, with the edits of those that are open.
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Campaign, CampaignLevel } from '../../core/campaign/campaign';
import { campaignContexts } from '../../core/campaign/review';
import { type CurvePoint, curvePointOf } from '../../core/difficulty/curve';
import { isError } from '../../core/level/problem';
import { isUnsaved, openLevelAt, useDocuments } from '../state/documents';
import { PRIORITY } from '../workers/pool';
import { type Measurements, useMeasurements } from './measurements';
import { identitiesOf } from './move-level';

export interface Entry extends CampaignLevel, CurvePoint {
  identity: string;
  unsaved: boolean;
  /** An error of the saved level that does not keep it from being measured, such as a stale par or a shared id. */
  fault?: string;
  /** Why measuring it failed. */
  failure?: string;
}

export function useEntries(campaign: Campaign): { entries: Entry[]; measurements: Measurements } {
  const documents = useDocuments((state) => state.documents);
  const edited = useMemo(() => {
    const { levels } = campaign;
    const unsaved = new Map(documents.filter(isUnsaved).map(({ path, checked }) => [path, checked]));
    const standings = campaignContexts(campaign);
    const identities = identitiesOf(levels);
    return levels.map(({ path, checked }, index) => ({
      path,
      checked: unsaved.get(path) ?? checked,
      unsaved: unsaved.has(path),
      introduces: standings.get(path)?.introduced,
      fault: unsaved.has(path)
        ? undefined
        : [...checked.findings, ...(standings.get(path)?.clashes ?? [])].find(
            (finding) => isError(finding) && finding.code !== 'draft',
          )?.message,
      identity: identities[index] ?? path,
    }));
  }, [campaign, documents]);
  // The list stays the very same while its levels do, so that a new target does not start their measuring again.
  const playable = useShallow((all: typeof edited) => all.flatMap(({ checked }) => checked.playable ?? []))(
    edited,
  );
  const measurements = useMeasurements(playable, { priority: PRIORITY.background });
  const { ratings, failures } = measurements;
  const entries = useMemo(
    () =>
      edited.map((entry, index) => {
        const level = entry.checked.playable;
        return {
          ...entry,
          ...curvePointOf(entry, index, campaign, level && ratings.get(level)),
          failure: level && failures.get(level),
        };
      }),
    [edited, campaign, ratings, failures],
  );
  return { entries, measurements };
}

export function openEntry({ path }: Entry): void {
  openLevelAt(path);
}
