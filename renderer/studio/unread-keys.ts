// The keys of a level that a later version of the format would read. Only the designer knows whether they are meant so.
import { isList } from '../../core/json/value';
import { sinceOf } from '../../core/level/fields';
import { nameOfKey, namesakesIn, type NewKey, showNamesake, withVersion } from '../../core/level/versions';
import type { Session } from './session';

function preferenceKey({ studio }: Session): string {
  return `ownKeys:${studio.project.folder}`;
}

function ownNames(session: Session): readonly unknown[] {
  const names = session.studio.preferences.get(preferenceKey(session));
  return isList(names) ? names : [];
}

/** Without those whose names the designer has called their own in this folder. */
export function unreadKeys(session: Session): NewKey[] {
  const { kind, value } = session.document.checked;
  const own = ownNames(session);
  return namesakesIn(kind.schema, value).filter((key) => !own.includes(nameOfKey(key)));
}

export function versionThatReads(keys: readonly NewKey[]): number {
  return Math.max(...keys.map(({ schema }) => sinceOf(schema)));
}

export function keepAsOwnKeys(session: Session): void {
  const names = new Set([...ownNames(session), ...unreadKeys(session).map(nameOfKey)]);
  session.studio.preferences.set(preferenceKey(session), [...names]);
}

/** Raises the level's version, so that Parlour reads the unread keys. It asks to rename the designer's own. */
export function readUnreadKeys(session: Session): void {
  const keys = unreadKeys(session);
  if (keys.length === 0) return;
  const version = versionThatReads(keys);
  session.document.edit(`Use format version ${version}`, (level) =>
    withVersion(
      keys.reduce((shown, key) => showNamesake(shown, key), level),
      version,
    ),
  );
}
