import { useEffect } from 'react';
import { folderOf } from '../../core/campaign/paths';
import type { People } from '../../core/runs/people';
import { Runs } from '../studio/runs/runs';
import type { Session } from '../studio/session';

/** How people fared on the level as it is in the tab. The component must be an `observer`. */
export function usePeople({ studio, document }: Session): People | undefined {
  const runs = studio.part(Runs);
  const folder = folderOf(document.path);
  useEffect(
    () => runs.need(folder, () => (document.checked.playable ? [document.checked.playable] : [])),
    [runs, folder, document],
  );
  const { playable } = document.checked;
  return playable && runs.peopleOn(folder, playable);
}
