import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';

const MOST_ROWS = 200;

export function BoxedList({ label, rows }: { label: string; rows: readonly ReactElement[] }): ReactElement {
  return (
    <ul className="plain-list box boxed-list" aria-label={label} tabIndex={0}>
      {rows.slice(0, MOST_ROWS)}
      {rows.length > MOST_ROWS && <li className="muted">and {rows.length - MOST_ROWS} more</li>}
    </ul>
  );
}

export function FileRows({ files }: { files: readonly { path: string; note?: string }[] }): ReactElement {
  const rows = files.map(({ path, note }) => (
    <li key={path} className="row">
      <FileText className="muted" aria-hidden />
      <span className="grow">{path}</span>
      <span className="muted" style={{ textAlign: 'end' }}>
        {note}
      </span>
    </li>
  ));
  return <BoxedList label="Files" rows={rows} />;
}
