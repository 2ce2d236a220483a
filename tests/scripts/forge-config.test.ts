import { expect, test } from 'vitest';
import config from '../../forge.config';

test('the packaged app holds the built app, schemas and samples, and nothing else', () => {
  const kept = [
    '',
    '/package.json',
    '/dist',
    '/dist/electron/main.cjs',
    '/dist/renderer/assets/index.js',
    '/dist/icons/icon.png',
    '/schemas/puzzle.schema.json',
    '/sample-levels/diner/Level1.json',
  ];
  const others = [
    '/node_modules',
    '/dist/cli',
    '/schemas/generated',
    '/electron',
    '/tests',
    '/.git',
    '/package-lock.json',
  ];
  expect([...kept, ...others].filter((path) => !config.packagerConfig.ignore(path))).toEqual(kept);
});
