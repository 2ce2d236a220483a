// The dialog that tunes one level or several, and shows each change as a diff.
import './curve.css';
import { Check, CircleX, TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useState } from 'react';
import { levelName } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import {
  anyTuningWords,
  runsAtStakeText,
  TESTERS_WIN_RANGE,
} from '../../core/difficulty/calibration/tune-for-testers';
import { NO_TESTERS, SIMULATED_ONLY } from '../../core/difficulty/calibration/wording';
import { BOTS_ARE_MODELS } from '../../core/difficulty/curve';
import { capitalised, counted } from '../../core/wording';
import { requireCampaign, settingsFault } from '../studio/files/campaign-settings';
import type { Job } from '../studio/job';
import type { Studio } from '../studio/studio';
import { Button } from '../ui/button';
import { NumberField } from '../ui/checked-input';
import { Checkbox, Select } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { DiffView } from '../ui/diff-view';
import { useStudio } from '../ui/studio-context';
import { CalibrationNote } from './calibration-note';
import { showSettings } from './settings-dialog';
import { type Aim, type LevelToTune, Tuner, type TuningOutcome, type TuningRow } from './tuning';

const STATUS_ICONS = { 'on-target': Check, tuned: Check, 'out-of-reach': TriangleAlert };

const AIMS = [
  ['score', 'A difficulty'],
  ['testers', "My testers' wins"],
] as const;
const TARGET_FIELDS = {
  score: { label: 'Target difficulty', schema: { minimum: 0, maximum: 100 } },
  testers: { label: 'Testers win, in percent', schema: TESTERS_WIN_RANGE },
};
const USUAL_TESTERS_WIN = 70;

interface ResultProps {
  level: TuningRow;
  job?: Job<TuningOutcome>;
  runsAtStake: number;
  /** Its diff is then folded, so that every level's verdict is in view. */
  isOneOfMany: boolean;
}

const Result = observer(function Result({ level, job, runsAtStake, isOneOfMany }: ResultProps) {
  const failure = job?.failure;
  const { batches, tuning, text } = job?.value ?? {};
  if (!level.request)
    return <p className="bad">It is left out: it has gone, or it or campaign.json has errors now.</p>;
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
        <progress aria-label="Tuning" /> Looking for {level.target}: {counted(batches, 'trial')} so far.
      </p>
    );
  }
  const Icon = STATUS_ICONS[tuning.status];
  const { verdict, stoppedBy = [], more = [] } = anyTuningWords(tuning);
  const diff = text && <DiffView before={level.checked.text} after={text} />;
  return (
    <>
      <div className="stack tuning-words" role="status">
        <p className="row">
          <Icon className={tuning.status === 'out-of-reach' ? 'warn' : 'good'} aria-hidden /> {verdict}
        </p>
        {stoppedBy.length > 0 && (
          <div>
            <b>What stopped it:</b>
            <ul>
              {stoppedBy.map((cause) => (
                <li key={cause}>{capitalised(cause)}</li>
              ))}
            </ul>
          </div>
        )}
        {more.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      {tuning.status === 'out-of-reach' && (
        <p className="muted">
          To get nearer, allow more under Fields and ranges, or redraw the level.
          {text && (isOneOfMany ? ' Tick it to take the nearest.' : ' Apply takes the nearest.')}
        </p>
      )}
      {text && runsAtStake > 0 && <p className="muted">{runsAtStakeText(runsAtStake)}</p>}
      {diff && isOneOfMany ? (
        <details>
          <summary className="muted">The change in the file</summary>
          {diff}
        </details>
      ) : (
        diff
      )}
    </>
  );
});

interface TuneDialogProps {
  asked: readonly LevelToTune[];
  close: () => void;
}

const TuneDialog = observer(function TuneDialog({ asked, close }: TuneDialogProps) {
  const studio = useStudio();
  const { notices } = studio;
  const single = asked.length === 1 ? asked[0] : undefined;
  const [tuner] = useState(() => new Tuner(studio, asked));
  useEffect(() => tuner.tuneInBackground(), [tuner]);
  const [typed, setTyped] = useState(single?.target);
  const retype = (target?: number): void => {
    setTyped(target);
    tuner.setTarget(undefined);
  };
  const chooseAim = (aim: Aim): void => {
    tuner.setAim(aim);
    setTyped(aim === 'testers' ? USUAL_TESTERS_WIN : single?.target);
  };
  const { label, schema } = TARGET_FIELDS[tuner.aim];
  const editRanges = (): Promise<void> => showSettings(studio, folderOf(asked[0]?.path ?? ''), single?.path);
  const applyChosen = (): Promise<void> => {
    close();
    return tuner.apply();
  };
  return (
    <Dialog
      title={single ? `Tune ${levelName(single)}` : 'Tune to the target curve'}
      wide
      onCancel={close}
      onSubmit={() => single && tuner.setTarget(typed)}
      actions={
        <>
          <Button className="aside" onClick={() => notices.attempt(editRanges)}>
            Fields and ranges…
          </Button>
          <Button onClick={close}>Cancel</Button>
          <Button look="primary" disabled={!tuner.canApply} onClick={() => notices.attempt(applyChosen)}>
            {single || tuner.chosen.length === 0
              ? 'Apply'
              : `Apply to ${counted(tuner.chosen.length, 'level')}`}
          </Button>
        </>
      }
    >
      {single && (
        <div className="row">
          <label className="row">
            Aim at
            <Select value={tuner.aim} options={AIMS} onChange={chooseAim} />
          </label>
          <label className="row">
            {label}
            <NumberField
              key={tuner.aim}
              label={label}
              className="number-cell"
              value={typed}
              schema={schema}
              required
              isLive
              onCommit={retype}
            />
          </label>
          <Button type="submit" disabled={tuner.aim === 'testers' && !tuner.calibration}>
            Find a change
          </Button>
        </div>
      )}
      {tuner.aim === 'testers' && <CalibrationNote folder={tuner.folder} withoutTesters={NO_TESTERS} />}
      {tuner.rows.map((level) => (
        <section key={level.path} className="stack tuning-result" aria-label={levelName(level)}>
          {!single && (
            <Checkbox
              disabled={!tuner.jobOf(level)?.value?.text}
              checked={tuner.isTicked(level)}
              onChange={(isOn) => tuner.tick(level, isOn)}
            >
              <b>{levelName(level)}</b> <span className="muted">{level.path}</span>
            </Checkbox>
          )}
          <Result
            level={level}
            job={tuner.jobOf(level)}
            runsAtStake={tuner.runsAtStake(level)}
            isOneOfMany={!single}
          />
        </section>
      ))}
      <p className="muted">{tuner.aim === 'testers' ? SIMULATED_ONLY : BOTS_ARE_MODELS}</p>
    </Dialog>
  );
});

/** A single level may come without a target: the designer then types one. */
export async function showTuning(studio: Studio, levels: readonly LevelToTune[]): Promise<void> {
  const fault = settingsFault(requireCampaign(studio, folderOf(levels[0]?.path ?? '')));
  if (fault) throw new Error(`What tuning may change is not known until this is mended: ${fault}.`);
  await showDialog(studio, (close) => <TuneDialog asked={levels} close={close} />);
}
