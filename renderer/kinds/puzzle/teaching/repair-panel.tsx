import './teaching.css';
import { Play } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useId, useMemo, useRef } from 'react';
import type { RepairResult } from '../../../../core/level/repair';
import { isRepairable } from '../../../../core/repair/repair-level';
import { useProposal } from '../../../canvas/use-proposal';
import { Repairs } from '../../../studio/repairs';
import type { Session } from '../../../studio/session';
import { Button, IconButton } from '../../../ui/button';

type Props = { session: Session };

const Offers = observer(function Offers({ session, result }: Props & { result: RepairResult }) {
  const repairs = session.part(Repairs);
  const name = useId();
  return (
    <div role="radiogroup" aria-label="Repairs" className="stack">
      {result.repairs.map((repair) => (
        <label key={repair.summary} className="row list-row repair-offer">
          <input
            type="radio"
            name={name}
            checked={repair.summary === repairs.previewed?.summary}
            onChange={() => repairs.preview(repair)}
          />
          <span className="grow">{repair.summary}</span>
          <span className={`badge ${repair.isPar ? 'good' : 'warn'}`}>
            {repair.isPar ? 'proven par' : 'blocks only'}
          </span>
        </label>
      ))}
    </div>
  );
});

const Notes = observer(function Notes({ session, result }: Props & { result: RepairResult }) {
  return (
    <>
      {result.notes.map(({ text, example }) => (
        <p key={text} className={`row repair-note ${result.repairs.length > 0 ? 'muted' : ''}`}>
          <span className="grow">{text}</span>
          {example && (
            <IconButton
              label="Watch this program"
              icon={Play}
              onClick={() => session.watch({ label: 'Example', solution: example })}
            />
          )}
        </p>
      ))}
      {result.searched.length > 0 && (
        <ul className="muted repair-searched" aria-label="Searched">
          {result.searched.map((phrase) => (
            <li key={phrase}>{phrase}</li>
          ))}
        </ul>
      )}
    </>
  );
});

export default observer(function RepairPanel({ session }: Props) {
  const repairs = session.part(Repairs);
  const { search, previewed, repaired } = repairs;
  const proposal = useMemo(() => {
    const { layout, playable, kind } = repaired ?? {};
    if (!previewed || !layout || !playable) return undefined;
    const route = kind?.reach?.walk(playable, previewed.win.solution) ?? [];
    return { layout, route, marked: previewed.changed, leave: () => repairs.preview(undefined) };
  }, [repairs, previewed, repaired]);
  useProposal(session, proposal);
  // The button that opened the panel is gone, and had the focus.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus();
  }, []);

  const result = search?.value;
  const canSearch = isRepairable(session.document.checked);
  const wasCutShort = search?.state === 'stopped' || search?.state === 'failed';
  return (
    <section ref={panel} tabIndex={-1} className="stack repair-panel" aria-label="Make my solution par">
      <div className="row repair-head">
        <h3>Make my solution par</h3>
        <span className="grow row" role="status">
          {canSearch && !search?.isOver && <progress aria-label="Search for repairs" />}
          {wasCutShort && (
            <span className={search.failure ? 'bad' : 'muted'}>{search.failure ?? 'Stopped.'}</span>
          )}
        </span>
        {search && !search.isOver && <Button onClick={() => search.stop()}>Stop</Button>}
        {wasCutShort && <Button onClick={() => repairs.searchAgain()}>Search again</Button>}
        <Button onClick={() => repairs.close()}>Close</Button>
        <Button look="primary" disabled={!previewed} onClick={() => repairs.apply()}>
          Apply
        </Button>
      </div>
      <div className="repair-body">
        {!canSearch && (
          <p className="repair-note">
            The level has errors. Close this to see them; the search goes on once they are mended.
          </p>
        )}
        {result && <Offers session={session} result={result} />}
        {result && <Notes session={session} result={result} />}
      </div>
    </section>
  );
});
