// A campaign's levels as the designer has them now: in their saved order, with the edits of those that are open.
import { reaction, untracked } from 'mobx';
import type { CampaignLevel } from '../../core/campaign/campaign';
import { campaignContexts } from '../../core/campaign/review';
import { attemptsAlong } from '../../core/difficulty/attempts';
import { type CurvePoint, curvePointOf, withFunnel } from '../../core/difficulty/curve';
import type { Rating } from '../../core/level/difficulty';
import type { Level } from '../../core/level/level';
import { isError } from '../../core/level/problem';
import { Calibrations } from '../difficulty/calibrations';
import { Measurements } from '../difficulty/measurements';
import { identitiesOf } from '../studio/files/move-level';
import type { JobRequest } from '../studio/job-cache';
import { keepFor, makeState } from '../studio/observable';
import { Runs } from '../studio/runs/runs';
import type { Studio } from '../studio/studio';

interface EditedLevel extends CampaignLevel, Pick<CurvePoint, 'introduces'> {
  identity: string;
  unsaved: boolean;
  /** An error of the saved level that does not keep it from being measured, such as a stale par or a shared id. */
  fault?: string;
}

export interface Entry extends EditedLevel, CurvePoint {
  /** Why measuring it failed. */
  failure?: string;
}

export type Move = (entry: Entry, positionAfter: (position: number) => number) => void;

/** A long campaign's jobs report far more often than its view can be drawn, and drawing takes a core from the runs. */
const REDRAW_MS = 400;

/** What a playable level's job knows. */
interface Figures {
  rating?: Rating;
  rough?: Rating;
  failure?: string;
}

function isSame(a: Figures, b: Figures | undefined): boolean {
  return b !== undefined && a.rating === b.rating && a.rough === b.rough && a.failure === b.failure;
}

export class CampaignEntries {
  isCancelled = false;
  /** As the jobs were when they were last read. */
  private measured: ReadonlyMap<Level, Figures> = new Map();
  private shareDone = 0;
  private readonly measurements: Measurements;

  constructor(
    private readonly studio: Studio,
    private readonly folder: string,
  ) {
    this.measurements = studio.part(Measurements);
    makeState(this);
    untracked(() => this.setMeasured(this.readJobs()));
  }

  get all(): Entry[] {
    const { settings = {} } = this.studio.project.campaignAt(this.folder) ?? {};
    const figures = attemptsAlong(
      this.levels.map(({ checked }) => checked),
      (level) => {
        const { rating, failure } = this.measured.get(level) ?? {};
        return failure ? {} : rating;
      },
    );
    const entries = this.levels.map((level, index) => {
      const { playable } = level.checked;
      const { rating, rough, failure } = (playable && this.measured.get(playable)) ?? {};
      const people = playable && this.studio.part(Runs).peopleOn(this.folder, playable);
      const predicted = playable && this.studio.part(Calibrations).predictionOn(this.folder, playable);
      const attempts = figures.get(level.checked);
      return {
        ...level,
        ...curvePointOf(level, index, { settings }, rating),
        rough,
        attempts,
        people,
        predicted,
        failure,
      };
    });
    return withFunnel(entries);
  }

  /** The share of the measuring that is done. Undefined once every level has a rating or has failed. */
  get progress(): number | undefined {
    return this.isMeasured ? undefined : this.shareDone;
  }

  /** `all`, once no level is still to be measured, since flags and targets compare the levels' scores. */
  get complete(): Entry[] | undefined {
    return this.isMeasured ? this.all : undefined;
  }

  get playable(): Level[] {
    return this.levels.flatMap(({ checked }) => checked.playable ?? []);
  }

  get hasFailed(): boolean {
    return [...this.measured.values()].some(({ failure }) => failure);
  }

  /** Measures the levels, all roughly at first, replays people's runs, and follows the edits, until the returned function is called. */
  measureInBackground(): () => void {
    const stops = [
      this.studio.part(Runs).need(this.folder, () => this.playable),
      this.studio.part(Calibrations).need(this.folder, () => (this.isCancelled ? [] : this.playable)),
      keepFor(
        () => (this.isCancelled ? undefined : this.requests),
        (requests) => this.measurements.ratings.needAll(requests.values()),
      ),
      // The jobs of a new list of levels are read at once, so that a known rating never blinks.
      keepFor(
        () => this.requests,
        () =>
          reaction(
            () => this.readJobs(),
            (measured) => this.setMeasured(measured),
            { delay: REDRAW_MS, fireImmediately: true },
          ),
      ),
      // The first whole curve, and the final one, are shown without that delay.
      reaction(
        () => this.stage,
        () => this.setMeasured(this.readJobs()),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  cancel(): void {
    this.isCancelled = true;
  }

  /** Also tries again the levels that failed. */
  resume(): void {
    const { ratings } = this.measurements;
    this.isCancelled = false;
    for (const request of this.requests.values())
      if (ratings.get(request.key)?.failure) ratings.restart(request);
  }

  private get levels(): EditedLevel[] {
    const campaign = this.studio.project.campaignAt(this.folder);
    if (!campaign) return [];
    const contexts = campaignContexts(campaign);
    const identities = identitiesOf(campaign.levels);
    return campaign.levels.map(({ path, checked }, index) => {
      const { introduced, clashes = [] } = contexts.get(path) ?? {};
      const error = [...checked.findings, ...clashes].find(
        (found) => isError(found) && found.code !== 'draft',
      );
      const document = this.studio.tabs.at(path)?.document;
      const edited = document?.isUnsaved ? document.checked : undefined;
      return {
        path,
        checked: edited ?? checked,
        unsaved: !!edited,
        introduces: introduced,
        fault: edited ? undefined : error?.message,
        identity: identities[index] ?? path,
      };
    });
  }

  private get requests(): Map<Level, JobRequest<Rating>> {
    return new Map(this.playable.map((level) => [level, this.measurements.ratingRequest(level)]));
  }

  private get isMeasured(): boolean {
    return [...this.measured.values()].every(({ rating, failure }) => rating ?? failure);
  }

  private get keys(): string[] {
    return Array.from(this.requests.values(), ({ key }) => key);
  }

  /** The least that every level has. The last level is the last to get it, so a search from the end is short. */
  private get stage(): 'nothing' | 'rough' | 'final' {
    if (this.keys.findLast((key) => isSame(this.figuresOf(key), {}))) return 'nothing';
    return this.keys.findLast((key) => this.figuresOf(key).rough) ? 'rough' : 'final';
  }

  private figuresOf(key: string): Figures {
    const { ratings, difficulties } = this.measurements;
    const { value, failure } = ratings.get(key) ?? {};
    const rating = value ?? difficulties.get(key)?.value;
    return { rating, failure, rough: rating || failure ? undefined : this.measurements.roughRating(key) };
  }

  private readJobs(): { measured: Map<Level, Figures>; shareDone: number } {
    const measured = new Map<Level, Figures>();
    let done = 0;
    for (const [level, { key }] of this.requests) {
      const figures = this.figuresOf(key);
      measured.set(level, figures);
      done += figures.rating || figures.failure ? 1 : (this.measurements.ratings.get(key)?.progress ?? 0);
    }
    return { measured, shareDone: done / measured.size };
  }

  /** Progress alone draws neither the chart nor the table again. */
  private setMeasured({ measured, shareDone }: ReturnType<CampaignEntries['readJobs']>): void {
    this.shareDone = shareDone;
    const isNews = [...measured].some(([level, figures]) => !isSame(figures, this.measured.get(level)));
    if (isNews || measured.size !== this.measured.size) this.measured = measured;
  }
}
