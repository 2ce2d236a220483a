import { expect, test } from 'vitest';
import { authored, ROOM, stairs } from '../core/repair/beaten-levels';
import { inFolder } from './parlour';

const teaching = (...teaches) => ({ formatVersion: 2, levels: { [stairs().id]: { teaches } } });

test('repair lists changes; --write makes the first, and then there is no more to do', async () => {
  const text = JSON.stringify({ ...stairs(), guid: 1 }, null, '\t')
    .replace('"guid": 1', '"guid": 368888988598998998')
    .replaceAll('\n', '\r\n');
  const { parlour, read } = inFolder({ files: { 'Level1.json': text } });
  const listed = await parlour('repair', '1', '--json', '--jobs', '1');
  expect([listed.code, read('Level1.json')]).toEqual([0, text]);
  expect(listed.out).toContain('368888988598998998');
  const [first] = listed.json();

  const written = await parlour('repair', 'Level1.json', '--write', '--jobs', '2');
  expect(written.out).toContain(`  1. ${first.summary}.`);
  const repaired = read('Level1.json');
  expect(JSON.parse(repaired)).toEqual(first.level);
  expect(repaired.split('\r\n').filter((line, index) => line !== text.split('\r\n')[index])).toHaveLength(1);

  const again = await parlour('repair', 'Level1.json', '--write', '--json', '--jobs', '1');
  expect([again.code, again.json(), read('Level1.json')]).toEqual([0, [], repaired]);
  expect(again.err).toContain('par already');
});

test('errors in campaign.json forbid a search, since it says what the level teaches', async () => {
  const { parlour } = inFolder({ files: { 'Level1.json': stairs(), 'campaign.json': teaching('loops') } });
  const { code, json, err } = await parlour('repair', 'Level1.json', '--json');
  expect([code, json()]).toEqual([1, []]);
  expect(err).toMatch(/^campaign\.json:\d+:\d+: error: .*"loops"/);
});

test('check --deep gives the verdict on each concept, and the program that does without one', async () => {
  const level = authored(ROOM, 'for2{for3{F} R}', ['for']);
  const { parlour } = inFolder({
    files: { 'Level1.json': level, 'campaign.json': teaching('for', 'nesting', 'turn-left') },
  });
  const { out } = await parlour('check', '.', '--deep', '--jobs', '1');
  expect(out).toContain('Level1.json: proven to teach for, nesting');
  expect(out).toContain(
    'meant to teach "turn-left", but 5 blocks win without it: for 2 { for 3 { move-forward }, turn-right } [not-taught]',
  );
});
