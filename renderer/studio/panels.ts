import { makeState } from './observable';

export type BottomTab = 'playtest' | 'problems' | 'difficulty' | 'people' | 'history';

/** Whose problems the Problems tab lists. */
export type ProblemScope = 'level' | 'all';

/** Which panels are on show. */
export class Panels {
  bottomTab: BottomTab = 'playtest';
  problemScope: ProblemScope = 'level';

  constructor() {
    makeState(this);
  }

  get showsAllProblems(): boolean {
    return this.bottomTab === 'problems' && this.problemScope === 'all';
  }

  /** `scope` is for the Problems tab. */
  showBottomTab(tab: BottomTab, scope: ProblemScope = 'level'): void {
    this.bottomTab = tab;
    if (tab === 'problems') this.problemScope = scope;
  }
}
