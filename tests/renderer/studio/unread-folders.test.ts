import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { AllProblems } from '../../../renderer/studio/all-problems';
import { laneText, SECOND } from '../../small-levels';
import { openStudio } from './driver';

// Permissions would not stop an administrator, and are set differently on Windows.
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const spied = { ...real, readdirSync: vi.fn(real.readdirSync) };
  return { ...spied, default: spied };
});

test('a folder that cannot be read is among the problems of all levels, until it can be', async () => {
  const list = vi.mocked(fs.readdirSync);
  const real = list.getMockImplementation();
  list.mockImplementation((path, options) => {
    if (String(path).endsWith('locked')) throw Object.assign(new Error('EACCES'), { code: 'EACCES' });
    return real(path, options);
  });
  const user = await openStudio({ 'Level1.json': laneText(), 'locked/Level2.json': laneText(SECOND) });
  const all = user.studio.part(AllProblems);
  expect(all.files).toMatchObject([
    { path: 'locked', findings: [{ severity: 'error', code: 'unreadable' }] },
  ]);
  list.mockImplementation(real);
  user.server.look();
  await user.until(() => all.files.length === 0);
  expect(user.studio.project.campaigns).toHaveLength(2);
});
