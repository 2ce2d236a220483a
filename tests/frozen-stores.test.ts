// The work that lies outside a project must open in every later version too: the data folder, and the testers' page's storage.
// Never edit these fixtures.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PuzzlePlaytest } from '../renderer/kinds/puzzle/playtest/puzzle-playtest';
import { OwedPars } from '../renderer/studio/files/find-par';
import { ROOT } from './folders';
import { memoryStorage, openPage } from './renderer/player/driver';
import { startStudio } from './renderer/studio/driver';
import { F } from './small-levels';
import { onDisk } from './workspace/opened';

const FIXTURES = join(ROOT, 'tests/fixtures');
const frozenJson = (path) => JSON.parse(readFileSync(join(FIXTURES, path), 'utf8'));
const titles = (files) => files.map(({ path, text }) => [path, JSON.parse(text).title.en]);

/** The frozen data folder is of a project at /game. This copies both, and gives the data the project's new path. */
function frozenDataFolder() {
  const disk = onDisk({ copyOf: join(FIXTURES, 'data-folder/game') });
  const frozen = join(FIXTURES, 'data-folder/data');
  const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 24);
  const moved = (_, below) => `${JSON.stringify(join(disk.folder, below)).slice(1, -1)}"`;
  for (const path of readdirSync(frozen, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(frozen, path)).isFile()) continue;
    const text = readFileSync(join(frozen, path), 'utf8').replaceAll(/\/game([\w/.]*)"/g, moved);
    // A history's record is named after its level's path.
    const name = path.replace(digest('/game/Level1.json'), digest(join(disk.folder, 'Level1.json')));
    const file = join(disk.data, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    // An old journal is abandoned, whichever process has its number now.
    utimesSync(file, 1, 1);
  }
  return disk;
}

it('the data folder gives back its saved version, its deleted level and its recovery copy', () => {
  const { workspace, project } = frozenDataFolder().open();
  expect([workspace.backups('Level1.json'), workspace.deletedLevels(), project.drafts].map(titles)).toEqual([
    [['Level1.json', 'Earlier']],
    [['Level2.json', 'Deleted']],
    [['Level1.json', 'Unsaved']],
  ]);
});

it('its journals of format 2, a change with a picture and an export, are finished', () => {
  const disk = frozenDataFolder();
  disk.write('build/.keep', '');
  disk.open();
  const picture = readFileSync(join(FIXTURES, 'project/game/art/unused.png'));
  for (const path of ['art/rug.png', 'build/Level1.png'])
    expect(readFileSync(join(disk.folder, path))).toEqual(picture);
  expect(JSON.parse(disk.read('parlour.json')).objectTypes.rug.sprite).toBe('art/rug.png');
});

it("its preferences give back the designer's own program, and the level that is owed a par", async () => {
  const { studio } = await startStudio(frozenDataFolder(), { workers: 'hold' });
  expect(studio.tabs.open('Level1.json').part(PuzzlePlaytest).ownProgram).toEqual([
    { action: 'turn-left' },
    { action: 'for', count: 3, children: [F] },
    { action: 'while', children: [] },
  ]);
  expect(studio.part(OwedPars).levels).toMatchObject([{ path: 'Level1.json' }]);
});

it("the testers' page finds its tester, runs, ratings and unfinished program in the browser's storage", () => {
  const storage = memoryStorage();
  const stored: Record<string, string> = frozenJson('format-1/testers-page-storage.json');
  for (const [key, text] of Object.entries(stored)) storage.setItem(key, text);
  const levels = [1, 2].map((slug) => frozenJson(`format-1/campaign/Level${slug}.json`));
  const { journal, player } = openPage(levels, storage);
  const [puzzle, shift] = player.data.levels;
  expect([journal.progressOf(puzzle), journal.progressOf(shift)]).toEqual([
    { attempts: 1, isWon: true },
    { attempts: 2, isWon: true, stars: 2 },
  ]);
  expect(journal.draftOf(puzzle)).toEqual([F, { action: 'while', children: [] }]);
  expect([journal.wasAsked(shift), journal.unsaved]).toEqual([true, { runs: 2, ratings: 0 }]);
  expect(journal.takeFile()).toMatchObject({
    tester: 'Zoë',
    testerId: '5b9f78800a0246b3',
    runs: Object.values(stored).flatMap((text) => JSON.parse(text).run ?? []),
    ratings: [{ level: levels[0].id, felt: 2 }],
  });
});
