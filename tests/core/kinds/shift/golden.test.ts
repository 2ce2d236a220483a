// If this fails, stored pars may no longer replay. Raise ENGINE_VERSION, which starts a new file of golden replays,
// and recompute the samples with `parlour solve --write sample-levels`.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveObjects, resolveRules } from '../../../../core/kinds/shift/defaults';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { Play } from '../../../../core/kinds/shift/play';
import { ENGINE_VERSION } from '../../../../core/kinds/shift/replay';
import { inputsOf, steadyBanquet } from './halls';

const LEVELS = JSON.parse(
  readFileSync(join(import.meta.dirname, '../../../fixtures/golden-shifts.json'), 'utf8'),
);

function replayed(level) {
  const play = new Play(level);
  const inputs = inputsOf(level.optimalSolution);
  const hash = createHash('sha256');
  while (!play.isOver) {
    play.seek(inputs, play.cycle + 10);
    const { player, people, hud } = play.view();
    hash.update(
      [
        ...[player, ...people].flatMap(({ to }) => [to.x, to.y]),
        hud.served,
        hud.hearts,
        hud.tips,
        hud.energy,
      ].join(),
    );
  }
  const { ending, hud, cycle } = play.view();
  return `${level.title.en}: ${ending.outcome} at ${cycle}, ${hud.served} served, ${hud.actions} actions, ${hash.digest('hex').slice(0, 16)}`;
}

test('runs and defaults are those of this version of the engine', async () => {
  const rules = resolveRules({ rules: { boss: {}, tips: {}, energy: {}, chaos: {} } });
  const objects = ['spill', 'station', 'snack', 'waiter', 'dancer', 'drunk'].flatMap((type) =>
    resolveObjects({ objects: [{ type }] }, type),
  );
  const defaults = [...Object.entries(rules), ...objects.map((object) => [object.type, object] as const)];
  const lines = [
    ...LEVELS.map(replayed),
    ...defaults.map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(
    `../../../fixtures/golden-shifts-${ENGINE_VERSION}.txt`,
  );
});

test.each([2, 3, 4])('banquet %i of version 1 replays to the counts that it was stored with', (slug) => {
  const level = steadyBanquet(slug);
  const stored = { outcome: 'won', actions: level.optimalActionCount, cycles: level.optimalIterations };
  expect(shiftKind.replay(level)).toMatchObject(stored);
  expect(shiftKind.replay({ ...level, formatVersion: 2 })).toMatchObject(stored);
});
