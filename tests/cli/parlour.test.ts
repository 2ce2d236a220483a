import { expect, test } from 'vitest';
import { valid } from './levels';
import { inFolder } from './parlour';

test('every command has help', async () => {
  const { parlour } = inFolder();
  const names = [...(await parlour('--help')).out.matchAll(/^ {2}(\w+) \[options]/gm)].map(
    ([, name]) => name,
  );
  expect(names).toEqual(expect.arrayContaining(['open', 'check', 'run', 'solve']));
  for (const name of names)
    expect(await parlour(name, '--help')).toMatchObject({
      code: 0,
      out: expect.stringContaining(`parlour ${name}`),
    });
});

test.each([
  ['', 'Usage'],
  ['chekc .', 'Did you mean check'],
  ['check', "argument 'paths'"],
  ['check absent --json', 'Cannot open absent: it does not exist.'],
  ['check empty', 'no levels in or below empty'],
  ['run .', 'not a file'],
  ['run Level1.json --solution absent', 'Cannot open absent'],
  ['run Level1.json --seed 1.5', 'whole number'],
  ['solve . --jobs 0', 'from 1 to'],
  ['solve . --budget 1,5', 'such as 30 or 0.5'],
  ['solve . --adopt', 'needs --write'],
  ['open --port 70000', 'from 0 to 65535'],
])('"parlour %s" is a wrong call', async (line, cause) => {
  const { parlour } = inFolder({ files: { 'Level1.json': valid(1), 'empty/readme.txt': '' } });
  const { code, out, err } = await parlour(...line.split(' ').filter(Boolean));
  expect({ code, out, err }).toEqual({ code: 2, out: '', err: expect.stringContaining(cause) });
  expect(err).not.toMatch(/^\s+at /m);
});
