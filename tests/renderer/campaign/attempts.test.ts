import { expect, onTestFinished, test } from 'vitest';
import { CampaignEntries } from '../../../renderer/campaign/entries';
import { LevelAttempts } from '../../../renderer/difficulty/level-attempts';
import { BeatenLevels } from '../../../renderer/studio/beaten-levels';
import { moveLevel } from '../../../renderer/studio/files/move-level';
import { corridor, par, valid } from '../../cli/levels';
import { ALL_ACTIONS, puzzle } from '../../core/kinds/puzzle/puzzles';
import { openStudio } from '../studio/driver';

const BEND = ['S..', '##T'];

test("the tab and the curve agree, and follow an earlier level's edits and a move", async () => {
  const { studio, until, set, undo } = await openStudio({
    'Level1.json': corridor(1, {}, BEND),
    'Level2.json': corridor(2, par('F F R F', 5, 4), BEND),
  });
  const attempts = new LevelAttempts(studio, studio.tabs.tabFor('Level2.json').document);
  onTestFinished(attempts.measureInBackground());
  await until(() => attempts.current?.isRepeat === true);
  const repeated = attempts.current.expected;

  studio.tabs.open('Level1.json');
  set(['target'], puzzle(['ST']).target);
  await until(() => attempts.current?.isRepeat === false);
  expect(attempts.current.expected).toBeGreaterThan(repeated + 1);
  const entries = new CampaignEntries(studio, '');
  onTestFinished(entries.measureInBackground());
  await until(() => entries.complete !== undefined);
  expect(entries.all[1].attempts).toEqual(attempts.current);

  undo();
  await until(() => attempts.current?.expected === repeated);
  await moveLevel(studio, '', entries.all[1].identity, () => 1);
  expect([attempts.earlier, attempts.current.isRepeat]).toEqual([[], false]);
});

test('a level is found to be beaten without a tab, and one search serves levels that play alike', async () => {
  const slow = { allowedActions: ALL_ACTIONS, ...par('F F F F', 5, 4) };
  const { studio, until } = await openStudio({
    'Level1.json': valid(1),
    'Level2.json': corridor(2, slow, ['S...T']),
    'Level3.json': corridor(3, slow, ['S...T']),
    'Level4.json': corridor(4, par('F F F F', 5, 4), ['S...T']),
    'Level5.json': corridor(5),
  });
  const beaten = studio.part(BeatenLevels);
  const [, ...levels] = studio.project.campaignAt('').levels.map(({ checked }) => checked);
  const requests = levels.flatMap((checked) => beaten.request(checked) ?? []);
  expect([requests.length, new Set(requests.map(({ key }) => key)).size]).toEqual([3, 2]);
  onTestFinished(beaten.verdicts.needAll(requests));
  await until(() => requests.every(({ key }) => beaten.verdicts.get(key).isOver));
  expect(levels.map((checked) => beaten.isBeaten(checked))).toEqual([true, true, false, false]);
  expect(studio.tabs.sessions).toHaveLength(1);
});
