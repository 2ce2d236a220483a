// The problems of the whole project, as `parlour check --deep` would list them once the open levels were saved.
import { dequal } from 'dequal';
import { reaction } from 'mobx';
import type { Campaign, CampaignLevel } from '../../core/campaign/campaign';
import { CAMPAIGN_FILE, inFolder } from '../../core/campaign/paths';
import { type CampaignContext, campaignContexts, conceptsOf } from '../../core/campaign/review';
import type { CheckedLevel } from '../../core/check/check-level';
import type { StoppableRunner } from '../../core/jobs/pool';
import { error, type Finding, type Problem, warning, worstFirst } from '../../core/level/problem';
import { LIMITS } from '../../core/limits';
import { contextFindings, deepFindings, deepKey } from '../../core/project/level-findings';
import { backdropPath } from '../../core/project/picture-problems';
import { BeatenLevels } from './beaten-levels';
import { editedCampaigns } from './edited-campaigns';
import { inSlices } from './in-slices';
import { JobCache, type JobRequest, PRIORITY } from './job-cache';
import { keepFor, makeState } from './observable';
import { PictureFiles } from './picture-files';
import { listedFindings } from './problems';
import { Restraint } from './restraint';
import type { Services } from './services';
import type { Studio } from './studio';

/** A few levels take turns, so that one that takes its whole budget does not hold up the rest. */
const AT_ONCE = 3;
/** The list follows a run of edits once, and not each keystroke. */
const PAUSE_AFTER_EDIT_MS = 200;

export type FileProblems =
  | { path: string; of: 'folder'; findings: readonly Finding[] }
  | { path: string; of: 'project' | 'campaign'; folder: string; findings: readonly Problem[] }
  | { path: string; of: 'level'; level: CampaignLevel; findings: readonly Finding[] };

interface Reviewed extends CampaignLevel {
  context: CampaignContext;
  isUnsaved: boolean;
  /** The findings of the level's picture and of its campaign. */
  more: Finding[];
  /** The findings of the level's checks that search. */
  key?: string;
}

export class AllProblems {
  /** How many levels have had their quick checks, while those run. */
  reading?: { done: number; total: number } = undefined;
  /** As of the last quick checks. Absent until the first are done. */
  private reviewed?: { campaigns: readonly Campaign[]; levels: readonly Reviewed[] } = undefined;
  private readonly searches: JobCache<Finding[]>;
  /** Each level's last review, with all else that it depends on. */
  private readonly known = new WeakMap<CheckedLevel, Pick<Reviewed, 'more' | 'key'> & { given: unknown }>();
  /** That of the designer's last edit. */
  private restraint = new Restraint();

  constructor(private readonly studio: Services) {
    const capacity = 2 * LIMITS.levelsInFolder;
    this.searches = new JobCache(studio.pool, { priority: PRIORITY.listed, capacity, atOnce: AT_ONCE });
    makeState(this);
  }

  /** The files that have problems: the folders that cannot be read, each parlour.json, and then each campaign's file and levels. */
  get files(): FileProblems[] {
    const { problemsOf } = this.studio.part(PictureFiles);
    const { campaigns = [], levels = [] } = this.reviewed ?? {};
    const byPath = new Map(levels.map((level) => [level.path, level]));
    const all: FileProblems[] = [
      ...this.studio.project.unread.map(({ path, code, message }) => ({
        path: path || this.studio.project.name,
        of: 'folder' as const,
        findings: [error(code, message, [])],
      })),
      ...this.studio.project.projects.all.map((project) => ({
        path: project.file.path,
        of: 'project' as const,
        folder: project.file.path.startsWith('../') ? '' : project.folder,
        findings: problemsOf(project),
      })),
      ...campaigns.flatMap(({ folder, levels, settingsProblems, settingsWarnings }): FileProblems[] => [
        {
          path: inFolder(folder, CAMPAIGN_FILE),
          of: 'campaign',
          folder,
          findings: [...settingsProblems, ...settingsWarnings],
        },
        ...levels.map(({ path }): FileProblems => {
          const level = byPath.get(path)!;
          return { path, of: 'level', level, findings: this.findingsOf(level) };
        }),
      ]),
    ];
    return all.filter(({ findings }) => findings.length > 0);
  }

  /** How many of the levels that can be searched have been. Absent until the quick checks are done. */
  get searching(): { done: number; total: number } | undefined {
    const keys = this.reviewed?.levels.flatMap(({ key }) => key ?? []);
    return keys && { done: keys.filter((key) => this.searches.get(key)?.isOver).length, total: keys.length };
  }

  /** Checks and searches, and follows each change, until the returned function is called. */
  follow(studio: Studio): () => void {
    const pictures = studio.part(PictureFiles);
    let pause = 0;
    const stops = [
      keepFor(
        () => ({ campaigns: editedCampaigns(studio), pictures: pictures.changes }),
        ({ campaigns }) => {
          let isWanted = true;
          const review = (): void =>
            studio.notices.attempt(() => this.review(studio, campaigns, () => isWanted));
          const timer = setTimeout(review, pause);
          pause = PAUSE_AFTER_EDIT_MS;
          this.update({ reading: this.reading ?? { done: 0, total: 0 } });
          return () => {
            isWanted = false;
            clearTimeout(timer);
          };
        },
      ),
      reaction(
        () => studio.tabs.active?.document.text,
        () => this.restrain(),
      ),
      keepFor(
        () => this.reviewed?.levels,
        (levels) => this.searches.needAll(levels.flatMap((level) => this.request(level))),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      // The levels may change while nothing follows them. The searches' results are kept.
      this.update({ reviewed: undefined, reading: undefined });
    };
  }

  dispose(): void {
    this.searches.dispose();
  }

  private async review(
    studio: Studio,
    campaigns: readonly Campaign[],
    isWanted: () => boolean,
  ): Promise<void> {
    const all = campaigns.flatMap(({ levels }) => levels);
    const onPause = (done: number): void => this.update({ reading: { done, total: all.length } });
    // A checked level remembers these, so only the first pass and the changed levels take time.
    const check = ({ checked }: CampaignLevel): unknown => [
      checked.findings,
      checked.level && conceptsOf(checked.level),
    ];
    if (!(await inSlices(all, check, isWanted, onPause))) return;
    // Only their headers are read: a thousand decoded backdrops would not fit in memory.
    const backdrops = [...new Set(all.flatMap(({ checked }) => backdropPath(checked) ?? []))];
    const pictures = backdrops.length > 0 ? await studio.host.readPictures(backdrops, false) : [];
    const byPath = new Map(pictures.map((picture) => [picture.path, picture]));

    const contexts = new Map(campaigns.flatMap((campaign) => [...campaignContexts(campaign)]));
    const unsaved = new Set(studio.tabs.unsaved.map(({ document }) => document.path));
    const levels: Reviewed[] = [];
    const add = ({ path, checked }: CampaignLevel): void => {
      const context = contexts.get(path)!;
      const given = [context, byPath.get(backdropPath(checked) ?? '')];
      let known = this.known.get(checked);
      if (!known || !dequal(known.given, given)) {
        const more = contextFindings(checked, context, (picture) => byPath.get(picture));
        this.known.set(checked, (known = { given, more, key: deepKey(checked, context) }));
      }
      levels.push({ path, checked, context, isUnsaved: unsaved.has(path), more: known.more, key: known.key });
    };
    if (await inSlices(all, add, isWanted))
      this.update({ reviewed: { campaigns, levels }, reading: undefined });
  }

  private findingsOf({ checked, isUnsaved, more, key }: Reviewed): Finding[] {
    const { value = [], failure } = (key !== undefined && this.searches.get(key)) || {};
    const failed = failure
      ? [warning('not-searched', `the checks that search have failed: ${failure}`, [])]
      : [];
    return worstFirst(listedFindings(checked, [...more, ...value, ...failed], isUnsaved));
  }

  private request({ checked, context, key }: Reviewed): JobRequest<Finding[]> | [] {
    if (key === undefined) return [];
    return {
      key,
      work: (free) => {
        const runner: StoppableRunner = {
          ...free,
          run: (task, input) => this.restraint.on(free).run(task, input),
        };
        return deepFindings(checked, context, runner, () =>
          this.studio.part(BeatenLevels).findPar(checked, runner),
        );
      },
    };
  }

  private restrain(): void {
    this.restraint = new Restraint();
  }

  private update(change: { reading?: AllProblems['reading']; reviewed?: AllProblems['reviewed'] }): void {
    Object.assign(this, change);
  }
}
