import { makeState } from './observable';

export type BottomTab = 'playtest' | 'problems' | 'difficulty' | 'people' | 'history';

/** Which panels are on show. */
export class Panels {
  bottomTab: BottomTab = 'playtest';

  constructor() {
    makeState(this);
  }

  showBottomTab(tab: BottomTab): void {
    this.bottomTab = tab;
  }
}
