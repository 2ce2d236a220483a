import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkLevel } from '../../../core/check/check-level';
import { Query } from '../../../core/find/query';
import { searchFor } from '../../../core/find/search';
import { formatFile } from '../../../core/json/format';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { readProject } from '../../../core/project/read';
import { ROOT } from '../../folders';
import { lane } from '../../small-levels';

const projectText = readFileSync(join(ROOT, 'sample-levels/tea-room/parlour.json'), 'utf8');
export const TEA_ROOM = readProject({ path: 'parlour.json', text: projectText }).catalogue;

export const checked = (level, catalogue = BUILT_IN_CATALOGUE) =>
  checkLevel(typeof level === 'string' ? level : formatFile(level), catalogue);

export const matchesOf = (typed, level) => searchFor(new Query(typed))(level);

/** A small diner without a par. `objects` join its entrance, kitchen and first table. */
export function hall(objects = [], more = {}) {
  return {
    kind: 'shift',
    formatVersion: 2,
    id: lane().id,
    slug: '1',
    title: { en: 'Hall' },
    width: 9,
    height: 7,
    map: ['#########', '#.......#', '#.......#', '#.......#', '#.......#', '#.......#', '#########'],
    player: { x: 2, y: 3 },
    objects: [
      { id: 'entrance-1', type: 'entrance', x: 0, y: 3 },
      { id: 'kitchen-1', type: 'kitchen', x: 2, y: 1 },
      { id: 'table-1', type: 'table', x: 4, y: 3 },
      ...objects,
    ],
    rules: { goal: 1 },
    ...more,
  };
}
