import { observer } from 'mobx-react-lite';
import { type PropsWithChildren, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { messageOf } from '../../core/wording';
import { Button } from './button';
import { useStudio } from './studio-context';

/** An error inside a panel leaves the other panels running. The next edit of the level brings the panel back. */
export const Guarded = observer(function Guarded({ name, children }: PropsWithChildren<{ name: string }>) {
  const checked = useStudio().tabs.active?.document.checked;
  return (
    <ErrorBoundary
      resetKeys={[checked]}
      fallbackRender={({ error, resetErrorBoundary }) => (
        <div className="empty" role="alert">
          <p>
            The {name} crashed: {messageOf(error)}. Your edits are safe.
          </p>
          <Button onClick={resetErrorBoundary}>Reopen the {name}</Button>
        </div>
      )}
    >
      <Suspense fallback={<div className="empty">Loading the {name}…</div>}>{children}</Suspense>
    </ErrorBoundary>
  );
});
