import './curve.css';
import './difficulty-panel.css';
import { ChartLine, SlidersHorizontal } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { BOTS_ARE_MODELS } from '../../core/difficulty/curve';
import { points, scoreRange, signed, winText } from '../../core/difficulty/wording';
import type { Rating } from '../../core/level/difficulty';
import type { Level } from '../../core/level/level';
import { runsByText } from '../../core/runs/wording';
import { capitalised } from '../../core/wording';
import { CommandButton } from '../commands/command-button';
import { useCommands } from '../commands/registry';
import { hasTesters, ownTally } from '../studio/runs/own-runs';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { useJob } from '../ui/studio-context';
import { usePeople } from '../ui/use-people';
import { AttemptsSection } from './attempts-section';
import type { KindInDifficulty } from './kind-in-difficulty';
import { Measurements, measuresAlike } from './measurements';
import { Progress, RunsChoice } from './progress';
import { RoughScore } from './rough-figure';

const PAUSE_AFTER_EDIT_MS = 150;

const WhatMakesItHard = lazy(() => import('./what-makes-it-hard'));

function Parts({ rating, saved }: { rating: Rating; saved?: Rating }): ReactElement {
  return (
    <table className="figures part-table" aria-label="Parts of the score">
      {rating.bots && (
        <thead>
          <tr>
            <th colSpan={3}>Parts of the score</th>
          </tr>
        </thead>
      )}
      <tbody>
        {rating.parts.map((part) => {
          const before = saved?.parts.find(({ name }) => name === part.name);
          return (
            <tr key={part.name} title={capitalised(part.detail)}>
              <th scope="row">{part.name}</th>
              <td>
                <meter aria-label={part.name} value={part.points} max={part.most} />
              </td>
              <td>
                {points(part.points)} <small>of {part.most}</small>
              </td>
              {!rating.bots && saved && (
                <td>{before && <span className="badge">{signed(part.points - before.points)}</span>}</td>
              )}
              {!rating.bots && <td className="muted part-detail">{capitalised(part.detail)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface PanelProps {
  session: Session;
  details?: KindInDifficulty;
}

const LevelDifficulty = observer(function LevelDifficulty(props: PanelProps & { level: Level }) {
  const { session, details: { BotTable, Stars, Heatmap } = {}, level } = props;
  const { studio, document } = session;
  const commands = useCommands();
  const measurements = studio.part(Measurements);
  const { difficulties, isExplaining } = measurements;
  const canExplain = document.checked.kind.factors !== undefined;
  const [isCancelled, setCancelled] = useState(false);
  const request = measurements.difficultyRequest(level);
  useJob(difficulties, isCancelled ? undefined : request, PAUSE_AFTER_EDIT_MS);
  const { value: current, progress = 0, failure, isOver } = difficulties.get(request.key) ?? {};
  const savedLevel = document.base && studio.project.checked(document.base).playable;
  const isCompared = savedLevel && !isCancelled && !measuresAlike(level, savedLevel);
  const savedJob = useJob(difficulties, isCompared ? measurements.difficultyRequest(savedLevel) : undefined);
  // The curve's rating has all the figures but the heatmaps, so it stands in until those are measured.
  const [earlier, setEarlier] = useState<{ key: string; rating?: Rating }>();
  const { key } = request;
  useEffect(() => {
    void measurements.earlierRating(key).then((rating) => setEarlier({ key, rating }));
  }, [measurements, key]);
  const known = current ?? (earlier?.key === key ? earlier.rating : undefined);
  // The figures of the last edit stay until the next are ready, so that the panel does not blink with each stroke.
  const [last, setLast] = useState(known);
  if (known && known !== last) setLast(known);
  const rating = known ?? last;
  const rough = rating ? undefined : measurements.roughRating(key);
  const saved = current && savedJob?.value;
  const people = usePeople(session);
  const own = ownTally(people);
  const hasFailed = failure !== undefined;
  const cancel = (): void => setCancelled(true);
  const resume = (): void => {
    setCancelled(false);
    if (failure) difficulties.restart(request);
  };
  return (
    <div className="panel difficulty-panel">
      <div className="row difficulty-head">
        <p
          className="row difficulty-score"
          role="status"
          aria-label="Difficulty"
          aria-busy={!isOver && !isCancelled}
        >
          {rating && (
            <>
              <b>{points(rating.score)}</b>
              <span className="muted">{known ? scoreRange(rating) || 'of 100' : 'out of date'}</span>
            </>
          )}
          {rough && <RoughScore rough={rough} />}
          {!rating && !isOver && !isCancelled && <span className="muted">Measuring…</span>}
          {saved && (
            <span className="badge" title="Both are measured on the same seeds">
              {signed(current.score - saved.score)} against saved
            </span>
          )}
          {!BotTable && people && people.runs > 0 && hasTesters(people) && (
            <span className="muted ellipsis">
              People won {winText(people)} of {runsByText(people)}
            </span>
          )}
          {own && (
            <span className="muted ellipsis">
              You won {own.wins} of {own.runs}
            </span>
          )}
        </p>
        <Progress
          measuring={{ progress: isOver ? undefined : progress, hasFailed, isCancelled, cancel, resume }}
        />
        <div className="row wrap">
          {document.checked.kind.tuning && (
            <>
              <RunsChoice />
              {canExplain && (
                <Button aria-pressed={isExplaining} onClick={() => measurements.setExplaining(!isExplaining)}>
                  What makes it hard
                </Button>
              )}
              <Button icon={SlidersHorizontal} onClick={() => commands.run('curve.tune')}>
                Tune…
              </Button>
              <Button
                title="Plot difficulty and win rates against a field"
                onClick={() => commands.run('curve.sweep')}
              >
                Plot a field…
              </Button>
            </>
          )}
          <CommandButton command="curve.show" icon={ChartLine} />
        </div>
      </div>
      {failure && <p className="bad difficulty-head">The level could not be measured: {failure}</p>}
      {canExplain && isExplaining && (
        <section className="difficulty-section effects" aria-label="What makes it hard">
          <Suspense>
            <WhatMakesItHard level={current && level} />
          </Suspense>
        </section>
      )}
      {rating && (
        <div className="wrap difficulty-tables">
          <Parts rating={rating} saved={saved} />
          {rating.solution && <AttemptsSection document={document} />}
          <Suspense>
            {BotTable && rating.bots && (
              <BotTable
                session={session}
                level={current && level}
                bots={rating.bots}
                saved={saved?.bots}
                people={people}
              />
            )}
          </Suspense>
        </div>
      )}
      <Suspense>{Stars && <Stars session={session} level={current && level} />}</Suspense>
      {Heatmap && (
        <Suspense>
          <Heatmap session={session} bots={current?.bots} people={people} />
          <p className="muted models-note">{BOTS_ARE_MODELS}</p>
        </Suspense>
      )}
    </div>
  );
});

export default observer(function DifficultyPanel(props: PanelProps) {
  const { id, checked } = props.session.document;
  if (!checked.playable)
    return <p className="empty">The level can be measured once its errors are mended.</p>;
  return <LevelDifficulty key={`${id} ${checked.kind.name}`} {...props} level={checked.playable} />;
});
