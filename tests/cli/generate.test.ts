import { expect, test } from 'vitest';
import { program } from '../core/kinds/puzzle/puzzles';
import { inFolder } from './parlour';

test('generate gives the same bytes on any number of workers, and other levels when run again', async () => {
  const { parlour, spawnParlour, read } = inFolder({
    files: { 'par.txt': JSON.stringify(program('for3{F R F L}')) },
  });
  const run = (out, jobs, command = parlour) =>
    command('generate', '--solution', 'par.txt', '--count', '2', '--out', out, '--jobs', jobs, '--json');
  const [one] = await Promise.all([run('a', '1'), run('b', '2', spawnParlour)]);
  expect([one.code, one.json().files.length]).toEqual([0, 2]);
  const again = (await run('a', '1')).json().files;
  for (const name of ['Level1.json', 'Level2.json']) expect(read(`a/${name}`)).toBe(read(`b/${name}`));
  const levels = [...one.json().files, ...again].map((file) => JSON.parse(read(file)));
  expect(levels.map(({ slug }) => slug)).toEqual(['1', '2', '3', '4']);
  expect(new Set(levels.map(({ map }) => JSON.stringify(map))).size).toBe(4);
  expect(
    await parlour('check', 'a', '--json').then(({ code, out }) => [code, /warning|error/.test(out)]),
  ).toEqual([0, false]);
});

test('what is asked for is recorded beside the settings that are there', async () => {
  const { parlour, read } = inFolder({ files: { 'campaign.json': { title: { en: 'Mine' } } } });
  await parlour('generate', '--teaches', 'for', '--blocks', '3', '--count', '1', '--out', '.', '--jobs', '1');
  const { id } = JSON.parse(read('Level1.json'));
  expect(JSON.parse(read('campaign.json'))).toEqual({
    formatVersion: 2,
    title: { en: 'Mine' },
    levels: { [id]: { teaches: ['for'] } },
  });
});

test('a refusal writes nothing, and a half request is a wrong call', async () => {
  const { parlour, exists } = inFolder({ files: { 'par.txt': 'move-forward\nturn-left\n' } });
  const refused = await parlour('generate', '--solution', 'par.txt', '--out', 'new', '--json');
  expect([refused.code, refused.json(), exists('new')]).toEqual([1, { files: [] }, false]);
  expect(refused.err).toContain('the program can never be par');
  expect((await parlour('generate', '--teaches', 'for', '--out', 'new')).code).toBe(2);
});
