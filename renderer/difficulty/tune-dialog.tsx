// Tunes one shift or several, shows each change as a diff, and applies it as an edit of the level.
import './curve.css';
import { Check, CircleX, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { type CampaignLevel, levelName } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import { BOTS_ARE_MODELS, measureOn } from '../../core/difficulty/curve';
import { allowedFields, withChanges } from '../../core/difficulty/tunable-fields';
import { type Tuning, tuneLevel, tuningText } from '../../core/difficulty/tune';
import { patchText } from '../../core/json/patch';
import type { Shift } from '../../core/level/level';
import { counted } from '../../core/wording';
import { Stopped } from '../../core/jobs/task-runner';
import { addDocument, documentAt } from '../state/documents';
import { editText } from '../state/editing';
import { attempt, messageOf, notify } from '../state/notices';
import { storedFile } from '../state/project';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { DiffView } from '../ui/diff-view';
import { PRIORITY, pool } from '../workers/pool';
import { campaignAt, settingsFault } from './campaign-file';
import { showSettings } from './settings-dialog';

/** A playable shift, as it stands in the studio. */
interface TuningJob extends CampaignLevel {
  target?: number;
}

interface Outcome {
  /** How many batches the search has played. */
  batches?: number;
  tuning?: Tuning;
  /** The level's text with the changes, if there are any. */
  text?: string;
  failure?: string;
}

const STATUS_ICONS = { 'on-target': Check, tuned: Check, 'out-of-reach': TriangleAlert };

/** Tunes the levels one after another. Another list starts afresh. */
function useTuning(jobs: readonly TuningJob[]): ReadonlyMap<TuningJob, Outcome> {
  const [outcomes, setOutcomes] = useState<ReadonlyMap<TuningJob, Outcome>>(new Map());
  useEffect(() => {
    const runner = pool.runner(PRIORITY.shown);
    const tune = async (job: TuningJob, note: (outcome: Outcome) => void): Promise<void> => {
      const { path, checked, target = 0 } = job;
      const level = checked.playable as Shift;
      const knobs = allowedFields(level, campaignAt(folderOf(path)).settings);
      note({ batches: 0 });
      const tuning = await tuneLevel(level, checked.catalogue, knobs, target, measureOn(runner), (batches) =>
        note({ batches }),
      );
      const text = patchText(checked.text, checked.value, withChanges(checked.value ?? {}, tuning.changes));
      note({ tuning, text: tuning.changes.length > 0 ? text : undefined });
    };
    void (async () => {
      for (const job of jobs) {
        // Batches that were under way when another failed must not hide the failure.
        const note = (outcome: Outcome): void =>
          setOutcomes((old) => (old.get(job)?.failure ? old : new Map(old).set(job, outcome)));
        try {
          await tune(job, note);
        } catch (error) {
          if (error instanceof Stopped) return;
          note({ failure: messageOf(error) });
        }
      }
    })();
    return runner.stop;
  }, [jobs]);
  return outcomes;
}

function apply({ path, checked }: TuningJob, text: string): void {
  const file = storedFile(path);
  const document = documentAt(path) ?? (file && addDocument(path, file));
  if (document?.checked.text !== checked.text)
    throw new Error(`${path} has changed since it was tuned. Tune it again.`);
  editText(document.key, 'Tune', text);
}

function Result({
  job,
  outcome: { batches, tuning, text, failure } = {},
}: {
  job: TuningJob;
  outcome?: Outcome;
}): ReactElement {
  if (failure) {
    return (
      <p className="row bad">
        <CircleX aria-hidden /> Tuning failed: {failure}
      </p>
    );
  }
  if (!tuning) {
    if (batches === undefined) return <p className="muted">Waiting its turn.</p>;
    return (
      <p className="row muted">
        <progress aria-label="Tuning" /> Looking for {job.target}: {batches} batches played.
      </p>
    );
  }
  const Icon = STATUS_ICONS[tuning.status];
  return (
    <>
      <p className="row" role="status">
        <Icon className={tuning.status === 'out-of-reach' ? 'warn' : 'good'} aria-hidden />{' '}
        {tuningText(tuning)}
      </p>
      {text && <DiffView before={job.checked.text} after={text} />}
    </>
  );
}

function TuneDialog({ asked, close }: { asked: readonly TuningJob[]; close: () => void }): ReactElement {
  const single = asked.length === 1 ? asked[0] : undefined;
  const [jobs, setJobs] = useState(() => asked.filter(({ target }) => target !== undefined));
  const [typed, setTyped] = useState(String(single?.target ?? ''));
  /** Where the designer has overruled the default, which is to apply what reaches its target. */
  const [ticks, setTicks] = useState<ReadonlyMap<TuningJob, boolean>>(new Map());
  const outcomes = useTuning(jobs);
  const isTicked = (job: TuningJob): boolean =>
    ticks.get(job) ?? (job.path === single?.path || outcomes.get(job)?.tuning?.status === 'tuned');
  const chosen = jobs.flatMap((job) => {
    const text = outcomes.get(job)?.text;
    return text && isTicked(job) ? [{ job, text }] : [];
  });
  const editRanges = async (): Promise<void> => {
    const folder = folderOf(asked[0]?.path ?? '');
    const before = JSON.stringify(campaignAt(folder).settings);
    await showSettings(folder, single?.path);
    if (JSON.stringify(campaignAt(folder).settings) !== before) setJobs(jobs.map((job) => ({ ...job })));
  };
  const applyChosen = (): void => {
    close();
    for (const { job, text } of chosen) apply(job, text);
    notify(
      `Tuned ${counted(chosen.length, 'level')}. Save keeps the change and finds the new par; Undo in a level takes it back.`,
    );
  };
  return (
    <Dialog
      title={single ? `Tune ${levelName(single)}` : 'Tune to the target curve'}
      wide
      onCancel={close}
      onSubmit={() => single && setJobs([{ ...single, target: Number(typed) }])}
      actions={
        <>
          <Button className="aside" onClick={() => attempt(editRanges)}>
            Fields and ranges…
          </Button>
          <Button onClick={close}>Cancel</Button>
          <Button look="primary" disabled={chosen.length === 0} onClick={() => attempt(applyChosen)}>
            {single ? 'Apply' : `Apply to ${counted(chosen.length, 'level')}`}
          </Button>
        </>
      }
    >
      {single && (
        <div className="row">
          <label className="row">
            Target difficulty
            <input
              type="number"
              className="number-cell"
              required
              min={0}
              max={100}
              step="any"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <Button type="submit">Find a change</Button>
        </div>
      )}
      {jobs.map((job) => (
        <section key={job.path} className="tuning-result" aria-label={levelName(job)}>
          {!single && (
            <label className="row">
              <input
                type="checkbox"
                disabled={!outcomes.get(job)?.text}
                checked={isTicked(job)}
                onChange={({ target }) => setTicks(new Map(ticks).set(job, target.checked))}
              />
              <b>{levelName(job)}</b> <span className="muted">{job.path}</span>
            </label>
          )}
          <Result job={job} outcome={outcomes.get(job)} />
        </section>
      ))}
      <p className="muted">{BOTS_ARE_MODELS}</p>
    </Dialog>
  );
}

/** A single level may come without a target: the designer then types one. */
export async function showTuning(jobs: readonly TuningJob[]): Promise<void> {
  const fault = settingsFault(campaignAt(folderOf(jobs[0]?.path ?? '')));
  if (fault) throw new Error(`What tuning may change is not known until this is mended: ${fault}.`);
  await showDialog((close) => <TuneDialog asked={jobs} close={() => close()} />);
}
