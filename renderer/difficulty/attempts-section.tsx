import { observer } from 'mobx-react-lite';
import { useEffect, useMemo, useState } from 'react';
import { ATTEMPTS_MEAN, WINNING_ATTEMPT } from '../../core/difficulty/attempts';
import { points, signed } from '../../core/difficulty/wording';
import { capitalised, counted } from '../../core/wording';
import type { LevelDocument } from '../studio/document';
import { useStudio } from '../ui/studio-context';
import { LevelAttempts } from './level-attempts';

/** A level's expected attempts and their parts. */
export const AttemptsSection = observer(function AttemptsSection({ document }: { document: LevelDocument }) {
  const studio = useStudio();
  const attempts = useMemo(() => new LevelAttempts(studio, document), [studio, document]);
  useEffect(() => attempts.measureInBackground(), [attempts]);
  const { current, saved, earlier } = attempts;
  // As with the score, the last figures stay until the next are ready.
  const [last, setLast] = useState(current);
  if (current && current !== last) setLast(current);
  const shown = current ?? last;
  const change = current && saved ? current.expected - saved.expected : 0;
  const player =
    earlier.length > 0 ? `after the ${counted(earlier.length, 'level')} before it` : 'for a beginner';
  return (
    <section className="attempts-section" aria-label="Expected attempts" aria-busy={!current}>
      <p className="row difficulty-score" title={ATTEMPTS_MEAN}>
        {shown && <b>{points(shown.expected)}</b>}
        <span className="muted ellipsis">
          {current
            ? `expected attempts, ${player}`
            : shown
              ? 'out of date'
              : 'Expected attempts wait for the earlier levels’ pars.'}
        </span>
        {change !== 0 && <span className="badge">{signed(change)} against saved</span>}
      </p>
      {shown && (
        <table className="figures part-table" aria-label="Parts of the expected attempts">
          <tbody>
            {[WINNING_ATTEMPT, ...shown.parts].map((part) => (
              <tr key={part.name}>
                <th scope="row">{part.name}</th>
                <td>{points(part.attempts)}</td>
                <td className="muted part-detail">{capitalised(part.detail)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
});
