import './history.css';
import { Columns2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Backup } from '../../core/host/host';
import { showCompare } from '../compare/commands';
import type { LevelDocument } from '../studio/document';
import { timeText } from '../studio/files/restore';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { useStudio } from '../ui/studio-context';

const Edits = observer(function Edits({ document }: { document: LevelDocument }) {
  const { history, base } = document;
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ block: 'nearest' });
  }, [history]);
  return (
    <section aria-label="Edits">
      <h3>Edits</h3>
      {history.steps.map(({ label, text }, index) => (
        <button
          key={index}
          ref={index === history.at ? current : undefined}
          type="button"
          className={index > history.at ? 'list-row undone' : 'list-row'}
          aria-current={index === history.at}
          onClick={() => document.goToStep(index)}
        >
          <span className="grow">{label}</span>
          {text === base?.text && <span className="badge">on disk</span>}
        </button>
      ))}
    </section>
  );
});

const Versions = observer(function Versions({ document }: { document: LevelDocument }) {
  const studio = useStudio();
  const { path, base } = document;
  const [backups, setBackups] = useState<Backup[]>([]);
  useEffect(() => {
    studio.notices.attempt(() => studio.host.backups(path).then(setBackups));
  }, [studio, path, base]);
  const compare = (backup?: Backup): void =>
    studio.notices.attempt(() => showCompare(studio, document, backup));
  return (
    <section aria-label="Saved versions">
      <div className="row">
        <h3 className="grow">Saved versions</h3>
        <Button look="quiet" icon={Columns2} onClick={() => compare()}>
          Compare…
        </Button>
      </div>
      {backups.length === 0 && <p className="muted">Each save keeps a version here, up to 20.</p>}
      {backups.map((backup, index) => (
        <button key={index} type="button" className="list-row" onClick={() => compare(backup)}>
          {timeText(backup)}
        </button>
      ))}
    </section>
  );
});

export function HistoryPanel({ session: { document } }: { session: Session }): ReactElement {
  return (
    <div className="history">
      <Edits document={document} />
      <Versions key={document.id} document={document} />
    </div>
  );
}
