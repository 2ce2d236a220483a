import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMATS, planExport } from '../../../core/formats/export';
import { sourceFile } from '../../../core/formats/import';
import { flattened } from '../../../core/formats/tiled/flatten';
import { unlinked } from '../../../core/formats/tiled/links';
import { readTiled } from '../../../core/formats/tiled/read';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { campaignsOf, layoutOf, readImport } from '../../built-in';
import { idOf } from '../../cli/levels';
import { ROOT } from '../../folders';
import { puzzleMap } from '../../small-levels';

const SAMPLES_FOLDER = join(ROOT, 'sample-levels');

/** Each sample campaign that has no project: its files' texts by name, and its levels in order. */
export const SAMPLES = readdirSync(SAMPLES_FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !existsSync(join(SAMPLES_FOLDER, entry.name, 'parlour.json')))
  .map(({ name }) => {
    const names = readdirSync(join(SAMPLES_FOLDER, name)).filter((file) => file.endsWith('.json'));
    const files = Object.fromEntries(
      names.map((file) => [file, readFileSync(join(SAMPLES_FOLDER, name, file), 'utf8')]),
    );
    const levels = names.filter((file) => file.startsWith('Level')).map((file) => JSON.parse(files[file]));
    return { name, files, levels: levels.sort((a, b) => a.slug - b.slug) };
  });

export const sample = (name) => SAMPLES.find((campaign) => campaign.name === name);

export const formatNamed = (name) => FORMATS.find((format) => format.name === name);

/** `files` are texts or values, by name. */
export function plan(format, files, folderName = 'course') {
  const sources = Object.entries(files).map(([path, content]) => ({
    path,
    text: typeof content === 'string' ? content : JSON.stringify(content, null, 2),
  }));
  return planExport(campaignsOf(sources)[0], folderName, formatNamed(format));
}

/** The outputs by path, of an export that must succeed. */
export function exported(format, files, folderName?) {
  const { causes, outputs } = plan(format, files, folderName);
  if (causes.length > 0) throw new Error(causes.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  return Object.fromEntries(outputs.map(({ path, content }) => [path, content]));
}

/** The text of a level's bundle or map, without the checks of an export. */
export function written(format, level) {
  return formatNamed(format).outputs({
    folderName: 'course',
    settings: {},
    levels: [{ level, played: level, layout: layoutOf(level), text: '' }],
  })[0].content;
}

/** The level in a map's text, without the checks of an import. */
export const readExportedMap = (text) =>
  readTiled(flattened(unlinked(sourceFile('map', text))), BUILT_IN_CATALOGUE);

export const imported = (value, options?) => readImport(JSON.stringify(value, null, 1), options);

export const codesOf = ({ problems }) => problems.map(({ severity, code }) => `${severity} ${code}`);

/** A valid puzzle of a corridor, whose id follows its slug. */
export function corridor(slug = '1', more = {}) {
  return {
    id: idOf(slug),
    slug,
    title: { en: `Corridor ${slug}` },
    width: 3,
    height: 2,
    map: puzzleMap('...', '##.'),
    player: { x: 0, y: 0 },
    target: { x: 2, y: 0 },
    allowedActions: ['move-forward'],
    optimalActionCount: 3,
    optimalIterations: 2,
    optimalSolution: [{ action: 'move-forward' }, { action: 'move-forward' }],
    ...more,
  };
}
