import { expect, test } from 'vitest';
import { QUICK, shift } from '../core/difficulty/shifts';
import { valid } from './levels';
import { inFolder } from './parlour';

const tuning = { goal: { min: 2, max: 8 }, timeLimitSeconds: { min: 30, max: 45 } };
const TEXT = JSON.stringify({ ...shift(1, 'Lunch', QUICK), note: 'kept' }, null, '\t').replaceAll(
  '\n',
  '\r\n',
);

test('tune shows a change; --write makes it with a new par, and then there is no more to do', async () => {
  const { parlour, read } = inFolder({
    files: { 'Level1.json': TEXT, 'campaign.json': { targetCurve: [30], tuning } },
  });
  await parlour('solve', '.', '--write');
  const solved = read('Level1.json');
  const [shown] = (await parlour('tune', '.', '--json', '--jobs', '1')).json();
  expect(shown).toMatchObject({ file: 'Level1.json', target: 30, status: 'tuned' });
  expect(Math.abs(shown.after - 30)).toBeLessThanOrEqual(4);
  expect(read('Level1.json')).toBe(solved);

  const writing = await parlour('tune', '.', '--json', '--write', '--jobs', '3');
  expect([writing.code, writing.json()]).toEqual([0, [{ ...shown, written: true }]]);
  const written = read('Level1.json');
  const changes = Object.fromEntries(shown.changes.map(({ field, to }) => [field, to]));
  expect(JSON.parse(written).rules).toEqual({ ...JSON.parse(solved).rules, ...changes });
  expect(JSON.parse(written).optimalIterations).not.toBe(JSON.parse(solved).optimalIterations);
  expect(written).toContain('\r\n\t"note": "kept"');
  expect((await parlour('check', '.')).code).toBe(0);

  const again = await parlour('tune', '.', '--json', '--write');
  expect(again.json()).toMatchObject([
    { status: 'on-target', changes: [], before: shown.after, written: false },
  ]);
  expect(read('Level1.json')).toBe(written);
});

test('it says why it leaves a level as it is', async () => {
  const files = {
    'Level1.json': TEXT,
    'Level2.json': valid(2),
    'Level3.json': shift(3, 'Tea', QUICK),
    'Level4.json': '{ "map"',
    'campaign.json': { targetCurve: [95, 10, null, 5], tuning: { goal: { min: 2, max: 3 } } },
  };
  const { parlour, read } = inFolder({ files });
  const { code, json, err } = await parlour('tune', '.', '--write', '--json');
  expect(code).toBe(1);
  expect(json().map(({ status, target, written }) => [status, target, written])).toEqual([
    ['out-of-reach', 95, false],
    ['not-a-shift', 10, false],
    ['no-target', null, false],
    ['failed', 5, false],
  ]);
  expect(err).toContain('Level1.json: A fair level at the target of 95 was not found');
  expect(read('Level1.json')).toBe(TEXT);
});

test('it neither offers nor writes a level that nobody wins', async () => {
  const campaign = { targetCurve: [98], tuning: { 'patience.foodSeconds': { min: 1, max: 1 } } };
  const { parlour, read } = inFolder({ files: { 'Level1.json': TEXT, 'campaign.json': campaign } });
  const { code, out } = await parlour('tune', '.', '--write');
  expect([code, read('Level1.json')]).toEqual([0, TEXT]);
  expect(out).toMatch(/not found\. What stopped it: .*the expert wins.* It stays at/);
});

test('a misspelt field in campaign.json is reported at its line, and nothing is tuned', async () => {
  const campaign = '{\n  "targetCurve": [30],\n  "tuning": { "gaol": {} }\n}';
  const { parlour } = inFolder({ files: { 'Level1.json': TEXT, 'campaign.json': campaign } });
  const { code, json, err } = await parlour('tune', '.', '--json');
  expect([code, json()]).toEqual([1, []]);
  expect(err).toMatch(/^campaign\.json:3:\d+: error: "gaol" is not a number field/);
  expect(await parlour('tune', 'Level1.json')).toMatchObject({
    code: 2,
    err: expect.stringContaining('not a folder'),
  });
});
