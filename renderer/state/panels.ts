// What the bottom panel shows.
import { create } from 'zustand';
import type { Solution } from '../../core/level/level';

export type BottomTab = 'playtest' | 'problems' | 'difficulty' | 'history';

/** A run of the level on show, for its playtest panel to play. `seed` replaces a shift's own. */
export interface Watched {
  label: string;
  solution: Solution;
  seed?: number;
}

export const usePanels = create<{ bottomTab: BottomTab; watched?: Watched }>(() => ({
  bottomTab: 'playtest',
}));

export function showBottomTab(bottomTab: BottomTab): void {
  usePanels.setState({ bottomTab });
}

/** Asks for a run to be played. The playtest panel takes the request, and clears it. */
export function watch(watched: Watched): void {
  usePanels.setState({ bottomTab: 'playtest', watched });
}
