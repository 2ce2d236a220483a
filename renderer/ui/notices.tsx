import { CircleX, Info, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { attempt, dismiss, useNotices } from '../state/notices';
import { Button, IconButton } from './button';

export function Notices(): ReactElement {
  const { notices } = useNotices();
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {notices.map(({ id, tone, message, action }) => (
        <div key={id} className="notice row" role={tone === 'error' ? 'alert' : undefined}>
          {tone === 'error' ? (
            <CircleX className="bad" aria-hidden />
          ) : (
            <Info className="muted" aria-hidden />
          )}
          <span className="grow">{message}</span>
          {action && (
            <Button
              onClick={() => {
                dismiss(id);
                attempt(action.run);
              }}
            >
              {action.label}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />
        </div>
      ))}
    </section>
  );
}
