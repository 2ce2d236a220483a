import { observer } from 'mobx-react-lite';
import { nameOfKey } from '../../core/level/versions';
import type { Session } from '../studio/session';
import { keepAsOwnKeys, readUnreadKeys, unreadKeys, versionThatReads } from '../studio/unread-keys';
import { Button } from '../ui/button';

/** Says why a key that was typed has no effect. It is no problem of the level, since the key may be the designer's own. */
export const VersionHint = observer(function VersionHint({ session }: { session: Session }) {
  const keys = unreadKeys(session);
  if (keys.length === 0) return null;
  const names = [...new Set(keys.map((key) => `"${nameOfKey(key)}"`))];
  const version = versionThatReads(keys);
  return (
    <div className="version-hint" role="status">
      <p>
        Not read before format version {version}: {names.join(', ')}
      </p>
      <Button onClick={() => readUnreadKeys(session)}>Use version {version}</Button>
      <Button onClick={() => keepAsOwnKeys(session)}>Keep as mine</Button>
    </div>
  );
});
