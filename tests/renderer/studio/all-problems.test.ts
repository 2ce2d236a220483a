import { expect, test } from 'vitest';
import { AllProblems } from '../../../renderer/studio/all-problems';
import { inFolder } from '../../cli/parlour';
import { hall } from '../../core/find/levels';
import { laneText, SEALED, SECOND, WITH_FOR } from '../../small-levels';
import { openStudio } from './driver';

async function shown(user) {
  const all = user.studio.part(AllProblems);
  user.studio.panels.showBottomTab('problems', 'all');
  await user.until(
    () => !all.reading && all.searching !== undefined && all.searching.done === all.searching.total,
  );
  return all.files
    .flatMap(({ path, findings }) => findings.map(({ code, message }) => `${path} ${code} ${message}`))
    .sort();
}

test('the list is that of parlour check --deep', async () => {
  const files = {
    'parlour.json': '{ "objectTypes": { "fern": { "layer": "roof" } } }',
    'a/campaign.json': JSON.stringify({
      formatVersion: 2,
      titel: {},
      levels: { 1: { teaches: ['turn-left'] } },
    }),
    'a/Level1.json': laneText(WITH_FOR),
    'a/Level2.json': laneText({ ...SECOND, ...SEALED }),
    'a/copy.json': laneText({ ...SECOND, formatVersion: 2, backdrop: { image: 'gone.png' } }),
    'a/Level4.json': '{ "map": [',
    'b/Level1.json': JSON.stringify(hall([], { rules: { goal: 30, timeLimitSeconds: 5 } })),
  };
  const [listed, command] = await Promise.all([
    openStudio(files).then(shown),
    inFolder({ files }).parlour('check', '.', '--deep', '--json', '--jobs', '1'),
  ]);
  const { problems } = command.json();
  expect(listed).toEqual(
    problems.map(({ file, code, message }) => `${file.replaceAll('\\', '/')} ${code} ${message}`).sort(),
  );
  expect(problems.map(({ code }) => code)).toEqual(
    expect.arrayContaining(['beaten', 'not-taught', 'duplicate-id', 'picture']),
  );
});

test('it follows edits, and searches again only what plays differently', async () => {
  const user = await openStudio({
    'Level1.json': laneText(),
    'Level2.json': laneText({ ...SECOND, ...WITH_FOR }),
  });
  const beaten = async () =>
    (await shown(user)).filter((line) => line.includes(' beaten ')).map((line) => line.split(' ')[0]);
  expect(await beaten()).toEqual(['Level2.json']);
  user.set(['allowedActions'], WITH_FOR.allowedActions);
  expect(await beaten()).toEqual(['Level1.json', 'Level2.json']);

  await user.until(() => user.studio.tabs.active.problems.deepFindings !== undefined);
  user.studio.tabs.showCampaign('');
  user.studio.panels.showBottomTab('playtest');
  const tasks = user.tasksRun.length;
  user.studio.tabs.sessions[0].document.edit('Retitle', (level) => ({ ...level, title: { en: 'For' } }));
  expect(await beaten()).toEqual(['Level1.json', 'Level2.json']);
  expect(user.tasksRun).toHaveLength(tasks);
});

test('a search that fails is listed, and not taken for a clean result', async () => {
  const user = await openStudio(laneText(WITH_FOR), { workers: 'crash' });
  expect(await shown(user)).toContainEqual(expect.stringContaining('not-searched'));
});
