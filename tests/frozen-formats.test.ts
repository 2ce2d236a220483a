// What users have stored must open, whole, in every later version. Never edit these fixtures; add a folder for a new format.
// docs/develop/recipes.md lists them all, with the tests that open the others.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readVariant } from '../core/campaign/variants';
import { readRuns } from '../core/runs/read-runs';
import { campaignsOf } from './built-in';
import { inFolder } from './cli/parlour';
import { ART, layer, objects, project, ROOM, rowsOf, tmx } from './core/formats/maps/importing';
import { ROOT } from './folders';

const NAMES = ['Level1.json', 'Level2.json', 'campaign.json'];
const fixture = (path) => readFileSync(join(ROOT, 'tests/fixtures', path), 'utf8');

describe.each([1, 2])('format %i', (version) => {
  const frozen = join(ROOT, `tests/fixtures/format-${version}`);
  const text = (name) => readFileSync(join(frozen, 'campaign', name), 'utf8');
  const json = (name) => JSON.parse(text(name));

  it('its levels and its campaign.json open whole', () => {
    const [{ levels, settings }] = campaignsOf(NAMES.map((path) => ({ path, text: text(path) })));
    expect([...levels.map(({ checked }) => checked.playable), settings]).toEqual(NAMES.map(json));
  });

  it('they pass check, their pars included', async () => {
    const { code, json: said } = await inFolder({ copyOf: join(frozen, 'campaign') }).parlour(
      'check',
      '.',
      '--json',
    );
    expect([code, said().levels]).toEqual([0, 2]);
  });

  it('its bundle imports to the same files', async () => {
    const { parlour, read } = inFolder();
    expect(await parlour('import', join(frozen, 'bundle.json'), '--out', 'back')).toMatchObject({ code: 0 });
    expect(NAMES.map((name) => JSON.parse(read(`back/${name}`)))).toEqual(NAMES.map(json));
  });
});

it('a runs file of format 1 is read whole, and its runs still belong to their levels and end as they did', async () => {
  const frozen = join(ROOT, 'tests/fixtures/format-1');
  const path = join(frozen, 'ann.runs.json');
  const text = readFileSync(path, 'utf8');
  expect(readRuns({ path, text })).toMatchObject({ problems: [], file: JSON.parse(text) });

  const { parlour, read } = inFolder({ copyOf: join(frozen, 'campaign') });
  const { code, json } = await parlour('runs', '.', '--add', path, '--json');
  expect([code, json()]).toMatchObject([
    0,
    [
      { file: 'Level1.json', testers: 1, runs: 3, winRate: 1 / 3, quits: 1, felt: 2, earlierRuns: 0 },
      { file: 'Level2.json', testers: 1, runs: 4, winRate: 1 / 4, quits: 1, felt: 4, earlierRuns: 1 },
    ],
  ]);
  expect(JSON.parse(read('playtests/Ann.runs.json'))).toMatchObject(JSON.parse(text));
});

it('a variant of format 1 is read whole', () => {
  const frozen = join(ROOT, 'tests/fixtures/format-1');
  const level = JSON.parse(readFileSync(join(frozen, 'campaign/Level1.json'), 'utf8'));
  const path = join(frozen, `${level.id}.5c1e9a70.variant`);
  const { name, text } = readVariant({ path, text: readFileSync(path, 'utf8'), version: '' });
  expect([name, JSON.parse(text)]).toEqual([
    'Café 2/3',
    { ...level, title: { ...level.title, en: 'Another Take' } },
  ]);
});

it('a campaign.json that says what a level teaches opens whole', () => {
  const text = fixture('teaches/campaign.json');
  const [campaign] = campaignsOf([
    { path: 'Level1.json', text: fixture('format-1/campaign/Level1.json') },
    { path: 'campaign.json', text },
  ]);
  expect([campaign.settings, campaign.settingsProblems]).toEqual([JSON.parse(text), []]);
});

it("a parlour.json's mapping still decides an import, and is kept whole", async () => {
  const text = fixture('mapping/parlour.json');
  const pools = layer('Pools', [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
  const figures = objects('<object type="Door" x="8" y="8"/><object name="Ann" x="24" y="8"/>');
  const map = tmx(layer('Ground', ROOM.with(10, 0)) + pools + figures);
  const { level, definitions } = await project({ ...ART, 'a.tmx': map, 'out/parlour.json': text }).run(
    'a.tmx',
  );
  expect(rowsOf(level)).toEqual(['oooo', '..^.', '~.#o']);
  expect(level).toMatchObject({ target: { x: 1, y: 1 }, player: { x: 3, y: 1 } });
  expect(definitions).toMatchObject(JSON.parse(text));
});

it('a level of format 2 that was exported as TMX comes back unchanged, with its par', async () => {
  const { levels, said } = await project().run(join(ROOT, 'tests/fixtures/format-2-tmx/Level2.tmx'));
  expect([levels, said]).toEqual([[JSON.parse(fixture('format-2/campaign/Level2.json'))], []]);
});
