import { type ReactElement, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useActiveDocument } from '../state/documents';
import { messageOf } from '../state/notices';
import { Button } from './button';

/** Keeps a panel's crash to itself. Edits live outside the panels, and the next one brings the panel back. */
export function Guarded({ name, children }: { name: string; children: ReactNode }): ReactElement {
  const checked = useActiveDocument()?.checked;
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
}
