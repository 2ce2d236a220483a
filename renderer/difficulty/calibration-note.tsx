// What the predictions for testers rest on. It opens to show each tester's skill.
import './curve.css';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import {
  calibrationText,
  PREDICTION_MEANS,
  SCALE_MEANS,
  skillText,
} from '../../core/difficulty/calibration/wording';
import { useStudio } from '../ui/studio-context';
import { Calibrations } from './calibrations';

interface NoteProps {
  folder: string;
  /** What to say where no tester has played. */
  withoutTesters?: string;
  /** Goes before what the predictions rest on. */
  children?: ReactNode;
}

/** Something else must `need` the campaign's calibration. */
export const CalibrationNote = observer(function CalibrationNote({
  folder,
  withoutTesters,
  children,
}: NoteProps) {
  const job = useStudio().part(Calibrations).jobOf(folder);
  if (!job) return withoutTesters && <p className="muted calibration-note">{withoutTesters}</p>;
  if (job.failure) return <p className="bad calibration-note">Testers could not be placed: {job.failure}</p>;
  const calibration = job.value;
  if (!calibration) return <p className="muted calibration-note">Placing your testers…</p>;
  if (calibration.placed.length === 0)
    return <p className="muted calibration-note">{calibrationText(calibration)}</p>;
  return (
    <details className="calibration-note">
      <summary>
        {children} <span className="muted">{calibrationText(calibration)}</span>
      </summary>
      <table className="figures" aria-label="Testers' skills">
        <thead>
          <tr>
            <th>Tester</th>
            <th>Skill</th>
            <th>Runs</th>
          </tr>
        </thead>
        <tbody>
          {calibration.placed.map((tester) => (
            <tr key={tester.tester}>
              <th scope="row">{tester.name}</th>
              <td>{skillText(tester)}</td>
              <td>{tester.runs}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        {SCALE_MEANS} {PREDICTION_MEANS}
      </p>
    </details>
  );
});
