import './json.css';
import { observer } from 'mobx-react-lite';
import { lazy } from 'react';
import type { Session } from '../studio/session';
import { unreadKeysOfLevel } from '../studio/unread-keys';
import { Guarded } from '../ui/guarded';
import { VersionHint } from './version-hint';

const JsonEditor = lazy(() => import('./json-editor'));

export const JsonPanel = observer(function JsonPanel({ session }: { session: Session }) {
  return (
    <section className="panel" aria-label="JSON">
      <div className="panel-header">
        <h2>JSON</h2>
        <span className="muted ellipsis">{session.document.path}</span>
      </div>
      <Guarded name="JSON pane">
        <JsonEditor session={session} />
      </Guarded>
      <VersionHint unread={unreadKeysOfLevel(session)} />
    </section>
  );
});
