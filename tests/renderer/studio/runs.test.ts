import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../core/limits';
import { CampaignEntries } from '../../../renderer/campaign/entries';
import { addRunsFiles, receiptText } from '../../../renderer/studio/runs/add-runs';
import { Runs } from '../../../renderer/studio/runs/runs';
import { F, lane, laneText } from '../../small-levels';
import { FILE, openStudio, startStudio } from './driver';

const WIN = { level: lane().id, solution: [F, F, F, F] };
const LOSS = { level: lane().id, solution: [F] };
const ANN = 'playtests/Ann.runs.json';

const runsText = (tester, runs) => JSON.stringify({ kind: 'runs', formatVersion: 1, tester, runs }, null, 1);
const runsFile = (tester, runs) => new File([runsText(tester, runs)], `${tester}.runs.json`);

/** Follows the first level's people, as the campaign view does. `see` waits for its wins, runs and earlier runs. */
function watchPeople({ studio }) {
  const entries = new CampaignEntries(studio, '');
  onTestFinished(entries.measureInBackground());
  const counts = () => {
    const { people } = entries.all[0];
    return people && [people.wins, people.runs, people.earlier.length];
  };
  return (expected) => expect.poll(counts, { timeout: 20_000, interval: 5 }).toEqual(expected);
}

describe("testers' files", () => {
  test('are added once, and show in every page', async () => {
    const user = await openStudio();
    const second = await startStudio(user, { server: user.server });
    const [see, seeInSecond] = [watchPeople(user), watchPeople(second)];
    const files = [runsFile('Ann', [LOSS, WIN]), runsFile('Bo', [{ ...WIN, playHash: 'old' }])];
    expect(receiptText(await addRunsFiles(user.studio, files))).toBe(
      'Added 3 runs. 1 run is of earlier versions of levels: kept, but not counted.',
    );
    await see([1, 2, 1]);
    await seeInSecond([1, 2, 1]);
    expect(receiptText(await addRunsFiles(user.studio, files.slice(0, 1)))).toBe(
      'No runs were added. 2 runs are known already.',
    );
  });

  test('keep their good runs, and each bad file or run has its place and cause', async () => {
    const user = await openStudio();
    const huge = { name: 'huge.runs.json', size: LIMITS.runsBytes + 1, arrayBuffer: vi.fn<() => never>() };
    const { added, problems } = await addRunsFiles(user.studio, [
      huge,
      new File([new Uint8Array([0x89, 0x50, 0xff])], 'cat.png'),
      new File([laneText()], FILE),
      runsFile('Ann', [{ level: 'elsewhere', solution: [] }, WIN]),
      new File([runsText('Bo', []).replace('1', '"1"')], 'bo.json'),
    ]);
    expect(added).toBe(1);
    expect(huge.arrayBuffer).not.toHaveBeenCalled();
    expect(problems.map(({ file, line, message }) => `${file}:${line} ${message}`)).toEqual([
      expect.stringMatching(/^huge.runs.json:1 .*20 MB/),
      expect.stringMatching(/^cat.png:1 this is not a runs file/),
      expect.stringMatching(/^Level1.json:1 this is not a runs file/),
      expect.stringMatching(/^Ann.runs.json:7 no level here has the id "elsewhere"/),
      'bo.json:3 formatVersion is "1", but must be 1',
    ]);
  });

  test('are followed as another program writes, changes and removes them', async () => {
    const user = await openStudio();
    const see = watchPeople(user);
    user.write(ANN, runsText('Ann', [LOSS]));
    await user.server.look();
    await see([0, 1, 0]);
    user.write(ANN, runsText('Ann', [LOSS, WIN]));
    await user.server.look();
    await see([1, 2, 0]);
    rmSync(join(user.folder, 'playtests'), { recursive: true });
    await user.server.look();
    await see(undefined);
  });
});

test('runs become earlier ones as the level is edited, and come back on undo', async () => {
  const user = await openStudio();
  const see = watchPeople(user);
  await addRunsFiles(user.studio, [runsFile('Ann', [LOSS, WIN])]);
  await see([1, 2, 0]);
  user.set(['target', 'x'], 4);
  await see([0, 0, 2]);
  user.undo();
  await see([1, 2, 0]);
});

test('a campaign without runs needs no worker', async () => {
  const { studio, document } = await openStudio(laneText(), { workers: 'hold' });
  expect(await studio.part(Runs).load('', [document().checked.playable])).toEqual([undefined]);
});

test('a puzzle that was left before any block was placed is a quit', async () => {
  const { studio, document } = await openStudio();
  await addRunsFiles(studio, [runsFile('Ann', [{ ...LOSS, solution: [], quit: 0 }])]);
  expect(await studio.part(Runs).load('', [document().checked.playable])).toMatchObject([{ quits: 1 }]);
});
