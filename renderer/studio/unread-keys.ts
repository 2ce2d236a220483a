// The keys of a file that a later version of the format would read. Only the designer knows whether they are meant so.
import { dequal } from 'dequal';
import { type Campaign, CAMPAIGN_SCHEMA } from '../../core/campaign/campaign';
import { isList } from '../../core/json/value';
import { sinceOf } from '../../core/level/fields';
import {
  hiddenNamesakesIn,
  nameOfKey,
  namesakesIn,
  type NewKey,
  showNamesake,
  withVersion,
} from '../../core/level/versions';
import { changeSettings } from './files/campaign-settings';
import type { Services } from './services';
import type { Session } from './session';
import type { Studio } from './studio';

export interface UnreadKeys {
  names: string[];
  /** The version that reads them all. */
  version: number;
  /** Raises the file to that version. It asks to rename the keys that the designer has kept as their own. */
  read: () => void;
  /** From then on, no key of one of these names is among the unread keys, in any file of the open folder. */
  keepAsOwn: () => void;
}

type Raise = <File extends object>(file: File) => File;

function unreadAmong(
  { project, preferences }: Services,
  namesakes: readonly NewKey[],
  edit: (raise: Raise, version: number) => void,
): UnreadKeys | undefined {
  const preference = `ownKeys:${project.folder}`;
  const stored = preferences.get(preference);
  const own = isList(stored) ? stored : [];
  const keys = namesakes.filter((key) => !key.staysOwn && !own.includes(nameOfKey(key)));
  if (keys.length === 0) return undefined;
  const names = [...new Set(keys.map(nameOfKey))];
  const version = Math.max(...keys.map(({ schema }) => sinceOf(schema)));
  const raise: Raise = (file) =>
    withVersion(
      keys.reduce((shown, key) => showNamesake(shown, key), file),
      version,
    );
  return {
    names,
    version,
    read: () => edit(raise, version),
    keepAsOwn: () => preferences.set(preference, [...own, ...names]),
  };
}

export function unreadKeysOfLevel({ studio, document }: Session): UnreadKeys | undefined {
  const { schema, value } = document.checked;
  return unreadAmong(studio, namesakesIn(schema, value), (raise, version) =>
    document.edit(`Use format version ${version}`, raise),
  );
}

export function unreadKeysOfSettings(studio: Studio, { folder, settings }: Campaign): UnreadKeys | undefined {
  // The paths of the keys hold only for these settings, and a second click waits for the first.
  return unreadAmong(studio, hiddenNamesakesIn(CAMPAIGN_SCHEMA, settings), (raise) =>
    studio.notices.attempt(() =>
      changeSettings(studio, folder, (now) => (dequal(now, settings) ? raise(now) : now)),
    ),
  );
}
