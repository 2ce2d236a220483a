import './json.css';
import type { ReactElement } from 'react';
import type { UnreadKeys } from '../studio/unread-keys';
import { Button } from '../ui/button';

/** Says why a key that was typed has no effect. It is no problem of the file, since the key may be the designer's own. */
export function VersionHint({ unread, file }: { unread?: UnreadKeys; file?: string }): ReactElement | null {
  if (!unread) return null;
  const { names, version, read, keepAsOwn } = unread;
  return (
    <div className="version-hint" role="status">
      <p>
        Not read {file && `in ${file} `}before format version {version}:{' '}
        {names.map((name) => `"${name}"`).join(', ')}
      </p>
      <Button onClick={read}>Use version {version}</Button>
      <Button onClick={keepAsOwn}>Keep as mine</Button>
    </div>
  );
}
