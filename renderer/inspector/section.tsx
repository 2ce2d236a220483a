import { type ReactElement, type ReactNode, useState } from 'react';

interface SectionProps {
  title: string;
  /** Shown beside the title, such as "off". */
  note?: string;
  children: ReactNode;
}

/** Its content is rendered only while it is open: a shift has some eighty rules. */
export function Section({ title, note, children }: SectionProps): ReactElement {
  const [open, setOpen] = useState(false);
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
