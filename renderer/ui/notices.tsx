import { CircleX, Info, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect } from 'react';
import type { Notice } from '../studio/notices';
import { Button, IconButton } from './button';
import { useFeedback } from './feedback-context';

const LIFETIME_MS = 7000;

/** An error stays until it is dismissed. */
function NoticeRow({ notice }: { notice: Notice }): ReactElement {
  const { notices } = useFeedback();
  const { tone, message, action } = notice;
  useEffect(() => {
    if (notice.tone === 'error' || notice.isLasting) return undefined;
    const timer = setTimeout(() => notices.dismiss(notice), notice.action ? LIFETIME_MS * 2 : LIFETIME_MS);
    return () => clearTimeout(timer);
  }, [notices, notice]);
  return (
    <div className="notice row" role={tone === 'error' ? 'alert' : undefined}>
      {tone === 'error' ? <CircleX className="bad" aria-hidden /> : <Info className="muted" aria-hidden />}
      <span className="grow">{message}</span>
      {action && (
        <Button
          onClick={() => {
            notices.dismiss(notice);
            notices.attempt(action.run);
          }}
        >
          {action.label}
        </Button>
      )}
      {!notice.isLasting && <IconButton icon={X} label="Dismiss" onClick={() => notices.dismiss(notice)} />}
    </div>
  );
}

export const NoticeList = observer(function NoticeList() {
  return (
    <section className="notices column" aria-label="Notices" aria-live="polite">
      {useFeedback().notices.all.map((notice) => (
        <NoticeRow key={notice.id} notice={notice} />
      ))}
    </section>
  );
});
