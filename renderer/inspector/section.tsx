import { type ReactElement, type ReactNode, useState } from 'react';

interface SectionProps {
  title: string;
  /** Shown beside the title, such as "off". */
  note?: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Its content is rendered only while it is open: a shift has some eighty rules. */
export function Section({ title, note, startsOpen = false, children }: SectionProps): ReactElement {
  const [open, setOpen] = useState(startsOpen);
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
