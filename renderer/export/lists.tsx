// What both dialogs show: the files that will be written, what is wrong, and the question before overwriting.
import './export.css';
import { CircleX, FileText, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Cause } from '../../core/formats/export';
import { isError } from '../../core/level/problem';
import { counted } from '../../core/wording';
import { ask } from '../ui/dialog';

const MOST_ROWS = 200;

function List({ label, rows }: { label: string; rows: readonly ReactElement[] }): ReactElement {
  return (
    <ul className="plain-list export-list" aria-label={label} tabIndex={0}>
      {rows.slice(0, MOST_ROWS)}
      {rows.length > MOST_ROWS && <li className="muted">and {rows.length - MOST_ROWS} more</li>}
    </ul>
  );
}

export function FileList({ files }: { files: readonly { path: string; note?: string }[] }): ReactElement {
  const rows = files.map(({ path, note }) => (
    <li key={path} className="row">
      <FileText className="muted" aria-hidden />
      <span className="grow">{path}</span>
      <span className="muted">{note}</span>
    </li>
  ));
  return <List label="Files" rows={rows} />;
}

/** With `onOpen`, each cause is a button that leads to its place. */
export function CauseList({
  causes,
  onOpen,
}: {
  causes: readonly Cause[];
  onOpen?: (cause: Cause) => void;
}): ReactElement {
  const rows = causes.map((cause, index) => {
    const place = `${cause.file}:${cause.line}:${cause.column}`;
    return (
      <li key={index} className="row">
        {isError(cause) ? (
          <CircleX className="bad" aria-label="Error" />
        ) : (
          <TriangleAlert className="warn" aria-label="Warning" />
        )}
        <span className="grow">{cause.message}</span>
        {onOpen ? (
          <button type="button" className="export-place" onClick={() => onOpen(cause)}>
            {place}
          </button>
        ) : (
          <span className="muted">{place}</span>
        )}
      </li>
    );
  });
  return <List label="What is wrong" rows={rows} />;
}

export async function mayOverwrite(paths: readonly string[], consequence: string): Promise<boolean> {
  const answer = await ask({
    title: `Overwrite ${counted(paths.length, 'file')}?`,
    body: (
      <>
        <p>{consequence}</p>
        <FileList files={paths.map((path) => ({ path }))} />
      </>
    ),
    choices: { overwrite: 'Overwrite' },
  });
  return answer === 'overwrite';
}
