// The levels of an LDtk project, wherever their files are.
import type { LdtkDefinitions, LdtkLevel } from '../../../schemas/generated/types';
import { isLdtkLevel, isLdtkProject } from '../../../schemas/generated/map-validators';
import { folderOf } from '../../campaign/paths';
import { isObject } from '../../json/value';
import { clipped, messageOf } from '../../wording';
import { type ForeignMap, mapName } from '../maps/foreign-map';
import {
  fitting,
  linkedPath,
  type Note,
  notesOf,
  notice,
  type OpenFile,
  type Place,
  refuse,
  type SourceFile,
  within,
} from '../maps/source-file';
import { foreignLdtk } from './foreign';

export interface LdtkReading {
  maps: ForeignMap[];
  /** Why the other levels are refused. */
  notes: Note[];
}

export function isLdtk(value: unknown): boolean {
  return isObject(value) && (('defs' in value && 'levels' in value) || 'layerInstances' in value);
}

async function opened(path: string, open: OpenFile): Promise<Place> {
  const file = await open(path);
  if (file.unparsed) throw new Error(`in line ${file.unparsed.line}, ${file.unparsed.message}`);
  return { file, path: [] };
}

async function levelAt(value: unknown, at: Place, open: OpenFile): Promise<[LdtkLevel, Place]> {
  const level = fitting(isLdtkLevel, value, at);
  const link = level.externalRelPath;
  if (level.layerInstances || !link) return [level, at];
  const own = await opened(linkedPath(at.file.path, link), open).catch((thrown) => {
    const message = `${mapName(level.identifier)} is kept in ${clipped(link, 200)}, which cannot be read: ${messageOf(thrown)}`;
    return refuse('missing-file', message, within(at, 'externalRelPath'));
  });
  return [fitting(isLdtkLevel, own.file.value, own), own];
}

/** A level's own file lies in a folder that has the name of its project, which holds the names of its values and its tilesets. */
async function readLevelFile(at: Place, open: OpenFile): Promise<ForeignMap> {
  const level = fitting(isLdtkLevel, at.file.value, at);
  const path = `${folderOf(at.file.path) || 'project'}.ldtk`;
  let project: [LdtkDefinitions, Place];
  try {
    const found = await opened(path, open);
    project = [fitting(isLdtkProject, found.file.value, found).defs, found];
  } catch (thrown) {
    const map = foreignLdtk(level, at, {}, at);
    const message = `its project ${path} cannot be read: ${messageOf(thrown)}; the level comes without its art and the names of its values`;
    return { ...map, notes: [notice('missing-file', message, at), ...map.notes] };
  }
  return foreignLdtk(level, at, ...project);
}

export async function readLdtk(file: SourceFile, open: OpenFile): Promise<LdtkReading> {
  const top = { file, path: [] };
  if (isObject(file.value) && !('defs' in file.value))
    return { maps: [await readLevelFile(top, open)], notes: [] };
  const { defs, levels = [], worlds = [] } = fitting(isLdtkProject, file.value, top);
  const entries = [
    ...levels.map((value, index) => ({ value, at: within(top, 'levels', index), world: undefined })),
    ...worlds.flatMap((world, number) =>
      world.levels.map((value, index) => ({
        value,
        at: within(top, 'worlds', number, 'levels', index),
        world: world.identifier,
      })),
    ),
  ];
  if (entries.length === 0) refuse('empty', 'the project has no levels', top);
  const reading: LdtkReading = { maps: [], notes: [] };
  for (const { value, at, world } of entries)
    try {
      const map = foreignLdtk(...(await levelAt(value, at, open)), defs, top);
      const needsWorld = world && worlds.length > 1 && !map.name.startsWith(world);
      reading.maps.push(needsWorld ? { ...map, name: `${world} ${map.name}` } : map);
    } catch (thrown) {
      reading.notes.push(...notesOf(thrown));
    }
  return reading;
}
