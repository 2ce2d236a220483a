import { type ReactElement, type ReactNode, useState } from 'react';

interface SectionProps {
  title: string;
  /** Shown beside the title, such as "off". */
  note?: string;
  /** The section opens whenever this becomes another value than undefined. */
  opensFor?: unknown;
  children: ReactNode;
}

/** Its content is rendered only while it is open: a shift has some eighty rules. */
export function Section({ title, note, opensFor, children }: SectionProps): ReactElement {
  const [open, setOpen] = useState(opensFor !== undefined);
  const [openedFor, setOpenedFor] = useState(opensFor);
  if (opensFor !== openedFor) {
    setOpenedFor(opensFor);
    if (opensFor !== undefined) setOpen(true);
  }
  return (
    <details
      className="inspector-section"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {title} {note && <span className="badge">{note}</span>}
      </summary>
      {open && children}
    </details>
  );
}
