import { hashOf } from '../core/json/hash';
import { isList, isObject, valueAt } from '../core/json/value';
import { ENGINE_VERSION } from '../core/kinds/shift/replay';
import type { Title } from '../core/level/level';
import { FORMAT_VERSION } from '../core/limits';
import { isKnownKind, type Level } from './level';
import { type BundleArt, withRules } from './project';

export interface LoadedBundle extends BundleArt {
  /** By locale, such as `{ en: 'Banquet Hall' }`. */
  title: Title;
  /** In order of play, each as it was authored. One with a project's types has one more key, which says how they play. */
  levels: Level[];
}

function parsed(text: string): unknown {
  if (typeof text !== 'string') throw new TypeError('readBundle takes the text of a bundle, as a string.');
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Error(`The bundle is not JSON: ${(error as Error).message}`, { cause: error });
  }
}

function assertKnown(what: string, version: unknown, newest: number): void {
  if (typeof version === 'number' && version > newest)
    throw new Error(
      `${what} is ${version}, but this engine knows only up to ${newest}; a newer one is needed.`,
    );
}

/** Export has checked each level, and its hash shows that it is still that level. So the engine needs no schemas. */
function levelOf(entry: unknown, index: number): Level {
  const [level, hash, name] = [valueAt(entry, ['level']), valueAt(entry, ['hash']), `levels[${index}]`];
  if (!isObject(level) || typeof hash !== 'string')
    throw new Error(`${name} lacks its "level" or its "hash".`);
  if (hash.toLowerCase() !== hashOf(level))
    throw new Error(
      `${name} does not match its hash: it was changed after the export. Export the bundle again.`,
    );
  assertKnown(`The formatVersion of ${name}`, level.formatVersion, FORMAT_VERSION);
  if (!isKnownKind(level)) throw new Error(`${name} is of a kind that this engine cannot play.`);
  if (level.kind === 'shift')
    assertKnown(`The optimalEngine of ${name}`, level.optimalEngine, ENGINE_VERSION);
  return level;
}

/** Reads what `parlour export --format bundle` wrote. It throws an Error that names the cause and the place of any fault. */
export function readBundle(text: string): LoadedBundle {
  const bundle = parsed(text);
  assertKnown("The bundle's formatVersion", valueAt(bundle, ['formatVersion']), FORMAT_VERSION);
  if (!isObject(bundle) || !isList(bundle.levels) || !isObject(bundle.title))
    throw new Error('This is not a bundle: it needs "title" and "levels". Make one with parlour export.');
  if (bundle.project !== undefined && bundle.projectHash !== hashOf(bundle.project))
    throw new Error(
      'project does not match its hash: it was changed after the export. Export the bundle again.',
    );
  const { project, pictures, backdrops } = bundle as BundleArt;
  const art = { project, pictures, backdrops };
  const levels = bundle.levels.map(levelOf).map((level) => withRules(level, art));
  return { title: bundle.title as Title, levels, ...art };
}
