import { expect, it } from 'vitest';
import { applyEdits } from '../../../core/json/text';
import { laneText } from '../../small-levels';
import { openStudio } from './driver';

const WIDTH = '  "width": 7,\n';

it.each([
  ['a comment', ['"1",', '"1", // first'], /comments.*3:16/, 'Delete the comment'],
  ['a trailing comma', ['"turn-right"]', '"turn-right",]'], /comma after the last.*15:/, 'Delete the comma'],
  ['a duplicate key', [WIDTH, WIDTH + WIDTH], /"width" appears twice.*6:3/, 'Delete the repeat'],
  [
    'merge-conflict marks',
    [WIDTH, `<<<<<<< ours\n${WIDTH}=======\n  "width": 8,\n>>>>>>> theirs\n`],
    /merge-conflict.*5:1/,
    'Keep the first side',
  ],
  ['"Wall"', ['"wall"', '"Wall"'], /spelt "wall".*8:6/, 'Write "wall"'],
])('a file with %s opens with that named at its line, and a fix', async (_name, [from, to], cause, fix) => {
  const text = laneText().replace(from, to);
  const { studio, document } = await openStudio(text);
  const [{ message, line, column, fixes }] = studio.tabs.active.problems.located;
  expect(document().text).toBe(text);
  expect(`${message} ${line}:${column}`).toMatch(cause);
  expect(applyEdits(text, fixes.find(({ label }) => label === fix).edits)).toBe(laneText());
});

it('an edit that outdates a found par is a warning, and one that breaks an authored solution an error', async () => {
  const { studio, set } = await openStudio(laneText({ optimalSearch: 'proven' }));
  const problems = () =>
    studio.tabs.active.problems.findings.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
  set(['target', 'y'], 2);
  expect(problems()).toMatch(/^warning: the stored par is from before your edits/m);
  expect(problems()).not.toMatch(/^error/m);
  set(['optimalSearch'], undefined);
  expect(problems()).toMatch(/^error: the stored solution does not win/m);
});
