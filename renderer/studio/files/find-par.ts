// The pars that a change of many levels has left to be found. They are searched one by one, and stored as they come.
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { isList } from '../../../core/json/value';
import { playsAlike, textWithPar } from '../../../core/par/changed-par';
import { counted, someOf } from '../../../core/wording';
import { makeState } from '../observable';
import { resultOf } from '../par-searches';
import type { Services } from '../services';
import type { Studio } from '../studio';
import { levelKey } from './level-key';
import { UPDATE_PAR, writeMany } from './write-many';

/** The saved levels that wait for a search, by `levelKey`. The host remembers them, so that a restart takes the searches up again. */
export class OwedPars {
  keys: ReadonlySet<string> = new Set();
  isSearching = false;
  private isDisposed = false;

  constructor(private readonly studio: Services) {
    makeState(this);
  }

  /** In the order of their campaigns. */
  get levels(): CampaignLevel[] {
    if (this.keys.size === 0 || this.isDisposed) return [];
    return this.studio.project.campaigns.flatMap(({ levels }) => levels.filter((level) => this.has(level)));
  }

  has(level: CampaignLevel): boolean {
    return this.keys.has(levelKey(level)) && level.checked.playable !== undefined;
  }

  /** For when a folder is opened. */
  recall(): void {
    const stored = this.studio.preferences.get(this.preference);
    this.keys = new Set(isList(stored) ? stored.map(String) : []);
  }

  /** Call it before these levels are written, in case the studio is killed just after. */
  async foresee(keys: readonly string[]): Promise<void> {
    if (keys.length > 0) await this.studio.preferences.store(this.preference, [...this.keys, ...keys]);
  }

  update(added: readonly string[], removed: readonly string[]): void {
    if (added.length === 0 && !removed.some((key) => this.keys.has(key))) return;
    const gone = new Set(removed);
    this.keys = new Set([...[...this.keys].filter((key) => !gone.has(key)), ...added]);
    this.studio.preferences.set(this.preference, [...this.keys]);
  }

  setSearching(isSearching: boolean): void {
    this.isSearching = isSearching;
  }

  dispose(): void {
    this.isDisposed = true;
  }

  private get preference(): string {
    return `owed-pars:${this.studio.project.folder}`;
  }
}

/** Resolves with false if the level has come to play differently meanwhile, or is no longer owed a par. */
async function findPar(studio: Studio, searched: CampaignLevel): Promise<boolean> {
  const { project, par, tabs } = studio;
  const owed = studio.part(OwedPars);
  const { folder } = project;
  const key = levelKey(searched);
  const result = await resultOf(par.complete(searched.checked.playable!));
  // A Save that is waiting for an answer must not hold up the changes that queue behind this one.
  await tabs.at(searched.path)?.document.enqueue(() => {});
  if (project.folder !== folder || owed.levels.length === 0) return false;
  const isIt = (level: CampaignLevel): boolean =>
    levelKey(level) === key && owed.has(level) && playsAlike(level.checked, searched.checked);
  let isStored = false;
  await writeMany(studio, () => ({
    label: UPDATE_PAR,
    changeLevel: (level) => (isIt(level) ? { text: textWithPar(level.checked, result) } : undefined),
    afterWriting(touched) {
      isStored = touched.some(({ document }) => !document);
      if (isStored) owed.update([], [key]);
    },
  }));
  return isStored;
}

function report({ project, notices }: Studio, searched: ReadonlySet<string>): void {
  const levels = project.campaigns.flatMap((each) =>
    each.levels.filter((level) => searched.has(levelKey(level))),
  );
  const drafts = levels.filter(({ checked }) => checked.level?.optimalActionCount === undefined);
  if (drafts.length > 0)
    notices.notify(
      `These have no par now, and are drafts: ${someOf(drafts.map(({ path }) => path))}. Save one to see why.`,
    );
  else if (levels.length > 0) notices.notify(`Found the par of ${counted(levels.length, 'level')} again.`);
}

/** Searches until no level is owed a par. A call while that goes on does nothing. */
export async function findOwedPars(studio: Studio): Promise<void> {
  const owed = studio.part(OwedPars);
  if (owed.isSearching || owed.levels.length === 0) return;
  const searched = new Set<string>();
  owed.setSearching(true);
  try {
    for (let [level] = owed.levels; level; [level] = owed.levels) {
      const { path, checked } = level;
      try {
        if (await findPar(studio, level)) searched.add(levelKey(level));
      } catch (error) {
        // A file that another program has just changed is searched as it is now.
        if (studio.project.files.get(path)?.text !== checked.text) continue;
        owed.update([], [levelKey(level)]);
        studio.notices.reportError(error);
      }
    }
  } finally {
    owed.setSearching(false);
  }
  report(studio, searched);
}
