// The frozen project, which has every kind of definition: a puzzle and a shift in campaign/, below parlour.json and art/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkValue } from '../core/check/check-level';
import { withValue } from '../core/json/value';
import { readProject } from '../core/project/read';
import { ROOT } from './folders';

export const GAME = join(ROOT, 'tests/fixtures/project/game');
export const BUNDLE = join(GAME, '../bundle.json');
export const RACK = 'art/coat rack é.png';

export const bytesOf = (path) => readFileSync(join(GAME, path));
const json = (path) => JSON.parse(bytesOf(path).toString());
export const [PROJECT, PUZZLE, SHIFT] = ['parlour.json', 'campaign/Level1.json', 'campaign/Level2.json'].map(
  json,
);

/** A copy with the value at each dotted path replaced. */
export const changed = (value, changes = {}) =>
  Object.entries(changes).reduce(
    (result, [path, part]) =>
      withValue(
        result,
        path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
        part,
      ),
    value,
  );

export const projectOf = (value) =>
  readProject({ path: 'parlour.json', text: JSON.stringify(value, null, 2) });

export const checkedIn = (level, project = PROJECT) => checkValue(level, projectOf(project).catalogue);
