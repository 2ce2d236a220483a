import { TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Flag } from '../../core/difficulty/flags';
import { canTune } from '../difficulty/can-tune';
import { showTuning } from '../difficulty/tune-dialog';
import { Button } from '../ui/button';
import { useStudio } from '../ui/studio-context';
import type { Entry, Move } from './entries';
import { FillGapButton } from './fill-gap-button';

export function FlagBadge({ kind }: Pick<Flag, 'kind'>): ReactElement {
  return (
    <span className="badge warn">
      {kind === 'spike' ? <TrendingUp aria-hidden /> : <TrendingDown aria-hidden />} {kind}
    </span>
  );
}

export interface FlagListProps {
  entries: readonly Entry[];
  flags: readonly Flag[];
  onMove: Move;
}

export function FlagList({
  entries,
  all,
  flags,
  onMove,
}: FlagListProps & { all: readonly Entry[] }): ReactElement | null {
  const studio = useStudio();
  const cards = flags.flatMap(({ kind, position, why, advice, fittingScore, fittingPosition }) => {
    const entry = entries.find((shown) => shown.position === position);
    if (!entry) return [];
    const { identity, name, path, checked } = entry;
    const tune = (): Promise<void> => showTuning(studio, [{ path, checked, target: fittingScore }]);
    return (
      <article key={identity} className="stack flag" aria-label={`${kind} at ${name}`}>
        <h3 className="row">
          <FlagBadge kind={kind} />
          <span className="ellipsis">
            {entry.slug} {name}
          </span>
        </h3>
        <p>{why}</p>
        <p>{advice}</p>
        <div className="row wrap">
          <Button onClick={() => studio.tabs.open(path)}>Open</Button>
          {fittingPosition && (
            <Button onClick={() => onMove(entry, () => fittingPosition)}>Move to {fittingPosition}</Button>
          )}
          {kind === 'spike' && <FillGapButton spike={entry} entries={all} />}
          {canTune(checked) && (
            <Button onClick={() => studio.notices.attempt(tune)}>Tune to {fittingScore}…</Button>
          )}
        </div>
      </article>
    );
  });
  if (cards.length === 0) return null;
  return (
    <section className="flag-list" aria-label="Spikes and dips">
      {cards}
    </section>
  );
}
