import './curve.css';
import './difficulty-panel.css';
import { ChartLine, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { BOTS_ARE_MODELS } from '../../core/difficulty/curve';
import { points, scoreRange, signed } from '../../core/difficulty/wording';
import { asShift } from '../../core/kinds/shift/kind';
import type { Difficulty, Rating } from '../../core/level/difficulty';
import type { Level } from '../../core/level/level';
import { capitalised } from '../../core/wording';
import { CommandButton } from '../commands/command-button';
import { runCommand } from '../commands/registry';
import { type LevelDocument, useActiveDocument } from '../state/documents';
import { usePlayResults } from '../state/play-results';
import { checkedFile } from '../state/project';
import { Button } from '../ui/button';
import { PRIORITY } from '../workers/pool';
import { BotTable } from './bot-table';
import { Heatmap } from './heatmap';
import { measuresAlike, useMeasurements } from './measurements';
import { Progress, RunsChoice } from './progress';

const PAUSE_AFTER_EDIT_MS = 150;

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

function useOnly(level: Level | undefined): Level[] {
  return useMemo(() => (level ? [level] : []), [level]);
}

function LevelDifficulty({
  document: { base },
  level,
}: {
  document: LevelDocument;
  level: Level;
}): ReactElement {
  const savedLevel = base ? checkedFile(base).playable : undefined;
  const baseline = savedLevel && !measuresAlike(level, savedLevel) ? savedLevel : undefined;
  const now = useMeasurements(useOnly(level), {
    priority: PRIORITY.shown,
    heatmaps: true,
    delayMs: PAUSE_AFTER_EDIT_MS,
  });
  const then = useMeasurements(useOnly(now.cancelled ? undefined : baseline), { priority: PRIORITY.shown });
  const current = now.ratings.get(level) as Difficulty | undefined;
  // The figures of the last edit stay until the next are ready, so that the panel does not blink with each stroke.
  const [last, setLast] = useState(current);
  if (current && current !== last) setLast(current);
  const rating = current ?? last;
  const saved = current && baseline && then.ratings.get(baseline);
  const failure = now.failures.get(level);
  const resultsOf = usePlayResults();
  const own = resultsOf(level);
  const shift = asShift(level);
  return (
    <div className="panel difficulty-panel">
      <div className="row difficulty-head">
        <p
          className="row grow difficulty-score"
          role="status"
          aria-label="Difficulty"
          aria-busy={now.progress !== undefined}
        >
          {rating && (
            <>
              <b>{points(rating.score)}</b>
              <span className="muted">{current ? scoreRange(rating) || 'of 100' : 'out of date'}</span>
            </>
          )}
          {saved && (
            <span className="badge" title="Both are measured on the same seeds">
              {signed(current.score - saved.score)} against saved
            </span>
          )}
          {own && (
            <span className="muted ellipsis">
              You won {own.wins} of {own.runs}
            </span>
          )}
        </p>
        <Progress measurements={now} />
        {shift && (
          <>
            <RunsChoice />
            <Button icon={SlidersHorizontal} onClick={() => runCommand('curve.tune')}>
              Tune…
            </Button>
            <Button title="Plot win rate against a field" onClick={() => runCommand('curve.sweep')}>
              Plot a field…
            </Button>
          </>
        )}
        <CommandButton command="curve.show" icon={ChartLine} />
      </div>
      {failure && <p className="bad difficulty-head">The level could not be measured: {failure}</p>}
      {rating && (
        <div className="difficulty-tables">
          <Parts rating={rating} saved={saved} />
          {rating.bots && <BotTable level={current && shift} bots={rating.bots} saved={saved?.bots} />}
        </div>
      )}
      {shift && (
        <>
          <Heatmap bots={current?.bots} />
          <p className="muted models-note">{BOTS_ARE_MODELS}</p>
        </>
      )}
    </div>
  );
}

export default function DifficultyPanel(): ReactElement {
  const document = useActiveDocument();
  const level = document?.checked.playable;
  if (!document || !level)
    return <p className="empty">The level can be measured once its errors are mended.</p>;
  return <LevelDifficulty key={`${document.key} ${level.kind}`} document={document} level={level} />;
}
