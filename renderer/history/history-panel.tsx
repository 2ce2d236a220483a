import './history.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Backup } from '../../core/host/host';
import { reviewVersion, timeText } from '../files/backups';
import { type LevelDocument, useActiveDocument } from '../state/documents';
import { goToStep } from '../state/editing';
import { host } from '../state/host';
import { attempt, reportError } from '../state/notices';

function Edits({ document: { history, base } }: { document: LevelDocument }): ReactElement {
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
          onClick={() => goToStep(index)}
        >
          <span className="grow">{label}</span>
          {text === base?.text && <span className="badge">on disk</span>}
        </button>
      ))}
    </section>
  );
}

function Versions({ document }: { document: LevelDocument }): ReactElement {
  const { path, base } = document;
  const [backups, setBackups] = useState<Backup[]>([]);
  useEffect(() => {
    host.backups(path).then(setBackups, reportError);
  }, [path, base]);
  return (
    <section aria-label="Saved versions">
      <h3>Saved versions</h3>
      {backups.length === 0 && <p className="muted">Each save keeps a version here, up to 20.</p>}
      {backups.map((backup, index) => (
        <button
          key={index}
          type="button"
          className="list-row"
          onClick={() => attempt(() => reviewVersion(document, backup))}
        >
          {timeText(backup)}
        </button>
      ))}
    </section>
  );
}

export function HistoryPanel(): ReactElement | null {
  const document = useActiveDocument();
  if (!document) return null;
  return (
    <div className="history">
      <Edits document={document} />
      <Versions key={document.key} document={document} />
    </div>
  );
}
