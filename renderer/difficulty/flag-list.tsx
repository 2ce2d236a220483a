import { TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Flag } from '../../core/difficulty/flags';
import { attempt } from '../state/notices';
import { Button } from '../ui/button';
import { type Entry, openEntry } from './entries';
import { showTuning } from './tune-dialog';

export function FlagBadge({ kind }: Pick<Flag, 'kind'>): ReactElement {
  return (
    <span className="badge warn">
      {kind === 'spike' ? <TrendingUp aria-hidden /> : <TrendingDown aria-hidden />} {kind}
    </span>
  );
}

interface FlagListProps {
  entries: readonly Entry[];
  flags: readonly Flag[];
  onMove: (entry: Entry, place: number) => void;
}

export function FlagList({ entries, flags, onMove }: FlagListProps): ReactElement[] {
  return flags.flatMap(({ kind, position: place, why, advice, fittingScore, fittingPosition }) => {
    const entry = entries.find((shown) => shown.position === place);
    if (!entry) return [];
    const { identity, name, path, checked } = entry;
    return (
      <article key={identity} className="flag" aria-label={`${kind} at ${name}`}>
        <h3 className="row">
          <FlagBadge kind={kind} />
          <span className="ellipsis">
            {place} {name}
          </span>
        </h3>
        <p>{why}</p>
        <p>{advice}</p>
        <div className="row">
          <Button onClick={() => openEntry(entry)}>Open</Button>
          {fittingPosition && (
            <Button onClick={() => onMove(entry, fittingPosition)}>Move to {fittingPosition}</Button>
          )}
          {checked.playable?.kind === 'shift' && (
            <Button onClick={() => attempt(() => showTuning([{ path, checked, target: fittingScore }]))}>
              Tune to {fittingScore}…
            </Button>
          )}
        </div>
      </article>
    );
  });
}
