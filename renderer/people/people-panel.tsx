// The People tab: how testers fared on the level in the tab, and their runs to watch.
import '../difficulty/curve.css';
import './people.css';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { folderOf } from '../../core/campaign/paths';
import { percent, winRange } from '../../core/difficulty/wording';
import type { People } from '../../core/runs/people';
import { attemptsText, earlierText, feltText, HOW_TO_GET_RUNS } from '../../core/runs/wording';
import { Runs } from '../studio/runs/runs';
import type { Session } from '../studio/session';
import { usePeople } from '../ui/use-people';
import { Predicted } from './predicted';
import { RunList } from './run-list';
import { RunsProblems } from './runs-problems';
import { WrongSolutions } from './wrong-solutions';

function Figures({ people }: { people: People }): ReactElement {
  const { runs, wins, quits, testers, attemptsToWin, winRate } = people;
  const figures = {
    'Runs won': runs > 0 && `${wins} of ${runs}`,
    Quit: quits > 0 && String(quits),
    'Testers who won': runs > 0 && `${attemptsToWin.length} of ${testers}`,
    'Attempts to win': attemptsText(people),
    Felt: feltText(people),
    'Earlier versions': earlierText(people),
  };
  return (
    <section className="people-figures" aria-label="How people fared">
      {runs > 0 ? (
        <p>
          <b>{percent(winRate)}</b> won <span className="muted">{winRange(people)}</span>
        </p>
      ) : (
        <p>Nobody has played the level as it stands.</p>
      )}
      <table className="figures">
        <tbody>
          {Object.entries(figures).map(
            ([name, text]) =>
              text && (
                <tr key={name}>
                  <th scope="row" className="muted">
                    {name}
                  </th>
                  <td>{text}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
    </section>
  );
}

export default observer(function PeoplePanel({ session }: { session: Session }) {
  const { studio, document } = session;
  const people = usePeople(session);
  const [runs, folder, level] = [studio.part(Runs), folderOf(document.path), document.checked.playable];
  if (!level) return <p className="empty">Runs can be replayed once the level's errors are mended.</p>;
  return (
    <>
      <RunsProblems folder={folder} levels={[level]} />
      {document.checked.kind.calibration && <Predicted session={session} />}
      {people ? (
        <div className="people-panel">
          <div className="people-summary">
            <Figures people={people} />
            <WrongSolutions session={session} people={people} />
          </div>
          {people.runs > 0 && <RunList session={session} level={level} people={people} />}
        </div>
      ) : (
        <p className="empty">{runs.isBusy(folder, [level]) ? 'Reading runs…' : HOW_TO_GET_RUNS}</p>
      )}
    </>
  );
});
