import type { CampaignLevel } from '../../core/campaign/campaign';
import { USUAL_FAIRNESS } from '../../core/campaign/fairness';
import { folderOf } from '../../core/campaign/paths';
import { type CampaignContext, campaignContexts, reviewLevelDeep } from '../../core/campaign/review';
import { type CheckedLevel, isBlocking, problemsOf, withParCause } from '../../core/check/check-level';
import { type Finding, type Problem, warning } from '../../core/level/problem';
import { contextFindings } from '../../core/project/level-findings';
import type { LevelDocument } from './document';
import { JobCache, type JobRequest, PRIORITY } from './job-cache';
import { keepFor, makeState } from './observable';
import { PictureFiles } from './picture-files';
import type { ProjectFiles } from './project-files';
import type { Services } from './services';

/** Nearly every edit outdates a solution that a search stored. That is no mistake of the designer's, and Save replaces it. */
function withOutdatedParAsWarning({ level }: CheckedLevel, findings: Finding[]): Finding[] {
  const others = findings.filter(({ code }) => code !== 'solution-fails' && code !== 'stale-count');
  if (!level?.optimalSearch || others.length === findings.length) return findings;
  // Where Save can find no new par, the cause is listed instead.
  if (others.some((finding) => finding.code === 'no-win' || isBlocking(finding))) return others;
  return [
    ...others,
    warning('par-outdated', 'the stored par is from before your edits; Save replaces it', ['optimalSearch']),
  ];
}

/** What a list of problems shows of a level: its own findings, and `more` from its campaign or a search. */
export function listedFindings(
  checked: CheckedLevel,
  more: readonly Finding[],
  isUnsaved: boolean,
): Finding[] {
  if (checked.unparsed) return [checked.unparsed];
  const all = [...checked.findings, ...more];
  return withParCause(isUnsaved ? withOutdatedParAsWarning(checked, all) : all);
}

/** What a level's campaign would say of it once the `edited` levels were saved. */
export function contextAmong(
  project: ProjectFiles,
  { path }: CampaignLevel,
  edited: readonly CampaignLevel[],
): CampaignContext {
  const campaign = project.campaignAt(folderOf(path));
  const alone: CampaignContext = {
    clashes: [],
    introduced: [],
    teaches: [],
    checksOff: [],
    fairness: USUAL_FAIRNESS,
  };
  if (!campaign) return alone;
  const siblings = edited.filter((level) => folderOf(level.path) === campaign.folder);
  const levels = new Map(
    [...campaign.levels, ...siblings].map(({ path, checked }) => [path, { path, checked }]),
  );
  return campaignContexts({ ...campaign, levels: [...levels.values()] }, path).get(path) ?? alone;
}

/** The problems of an open level: its own, its campaign's, and those that a search finds. */
export class LevelProblems {
  private readonly deepReviews: JobCache<Finding[]>;

  constructor(
    private readonly studio: Services,
    private readonly document: LevelDocument,
  ) {
    this.deepReviews = new JobCache(studio.pool, { priority: PRIORITY.shown, capacity: 1 });
    makeState(this);
  }

  /** The level as edited, among the saved levels of its campaign. */
  get context(): CampaignContext {
    return contextAmong(this.studio.project, this.document, [this.document]);
  }

  get findings(): Finding[] {
    const { checked, isUnsaved } = this.document;
    const more = contextFindings(checked, this.context, this.studio.part(PictureFiles).lookUp);
    return listedFindings(checked, [...more, ...(this.someDeepFindings ?? [])], isUnsaved);
  }

  /** The findings with their locations in the text, which take a second parse to find. */
  get located(): Problem[] {
    const { text, unparsed } = this.document.checked;
    return problemsOf({ text, unparsed, findings: this.findings });
  }

  /** Runs the design checks that need par each time that it is found, until the returned function is called. */
  reviewInBackground(): () => void {
    return keepFor(
      () => this.deepReview,
      (request) => this.deepReviews.need(request),
    );
  }

  /** Absent until the checks that need a search are done. */
  get deepFindings(): Finding[] | undefined {
    return this.deepReview && this.deepReviews.get(this.deepReview.key)?.value;
  }

  /** Unlike `deepFindings`, it stays the same when those checks find nothing, so the problems are not listed anew. */
  private get someDeepFindings(): Finding[] | undefined {
    return this.deepFindings?.length ? this.deepFindings : undefined;
  }

  private get deepReview(): JobRequest<Finding[]> | undefined {
    const { playable, kind, text } = this.document.checked;
    const search = playable && this.studio.par.of(playable);
    const par = search?.isOver ? search.value : undefined;
    if (!playable || !par) return undefined;
    const { context } = this;
    return {
      key: JSON.stringify([context, par]) + text + kind.playKey(playable),
      work: (runner) => reviewLevelDeep(playable, context, par, runner),
    };
  }
}
