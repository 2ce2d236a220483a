import './export.css';
import type { ReactElement } from 'react';
import type { Cause } from '../../core/formats/export';
import { BoxedList } from '../ui/boxed-list';
import { SeverityIcon } from '../ui/severity-icon';

interface CauseListProps {
  causes: readonly Cause[];
  /** Makes each cause a button that leads to its location. */
  onOpen?: (cause: Cause) => void;
}

export function CauseList({ causes, onOpen }: CauseListProps): ReactElement {
  const rows = causes.map((cause, index) => {
    const location = `${cause.file}:${cause.line}:${cause.column}`;
    return (
      <li key={index} className="row">
        <SeverityIcon severity={cause.severity} />
        <span className="grow">{cause.message}</span>
        {onOpen ? (
          <button type="button" className="export-location" onClick={() => onOpen(cause)}>
            {location}
          </button>
        ) : (
          <span className="muted">{location}</span>
        )}
      </li>
    );
  });
  return <BoxedList label="What is wrong" rows={rows} />;
}
