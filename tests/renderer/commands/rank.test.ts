import { expect, it } from 'vitest';
import { ranked } from '../../../renderer/commands/rank';

const labels = (entries, search) => ranked(entries, search).map(({ label }) => label);

it('puts a command of exactly that name first, and keeps the order without a search', () => {
  const entries = ['Duplicate level', 'Save all', 'Duplicate', 'Save…'].map((label) => ({
    label,
    detail: 'File',
  }));
  expect(labels(entries, 'duplicate ')).toEqual(['Duplicate', 'Duplicate level']);
  expect(labels(entries, 'Save')).toEqual(['Save…', 'Save all']);
  expect(labels(entries, 'file all')).toEqual(['Save all']);
  expect(ranked(entries, '')).toEqual(entries);
});

it('puts a level of exactly that title first, whatever digits its neighbours have', () => {
  const entries = ['Gig 1', 'Gig 20', 'Gig 2'].map((title, index) => ({
    label: `${index + 2} ${title}`,
    detail: `Level${index + 2}.json`,
    names: [title],
  }));
  expect(labels(entries, 'Gig 2')).toEqual(['4 Gig 2', '3 Gig 20', '2 Gig 1']);
});
