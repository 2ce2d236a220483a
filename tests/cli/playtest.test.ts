import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { QUICK, shift } from '../core/difficulty/shifts';
import { corridor, valid } from './levels';
import { inFolder } from './parlour';

const files = {
  'Level1.json': valid(1),
  'Level2.json': shift(2, 'Rush', { ...QUICK, goal: 6 }),
  'Level3.json': shift(3, 'Quiet', QUICK),
};

test('--json has a score for each level and win rates for shifts, the same for any --jobs', async () => {
  const { parlour } = inFolder({ files });
  const playtest = (...args) => parlour('playtest', '.', '--json', '--runs', '80', ...args);
  const [one, three, reseeded] = [
    await playtest('--jobs', '1'),
    await playtest('--jobs', '3'),
    await playtest('--seed', '9'),
  ];
  const spread = Object.fromEntries(
    ['min', 'low', 'median', 'high', 'max'].map((at) => [at, expect.any(Number)]),
  );
  const stars = {
    for: expect.any(String),
    one: expect.any(Number),
    two: expect.any(Number),
    three: expect.any(Number),
  };
  const bot = {
    runs: 80,
    tips: spread,
    served: spread,
    winRate: expect.any(Number),
    interval: [expect.any(Number), expect.any(Number)],
  };
  const played = { difficulty: expect.any(Number), bots: { novice: bot, regular: bot, expert: bot }, stars };
  expect([one.code, one.err]).toEqual([0, '']);
  expect(one.json()).toEqual([
    { file: 'Level1.json', difficulty: expect.any(Number), attempts: expect.any(Number) },
    { file: 'Level2.json', ...played },
    { file: 'Level3.json', ...played },
  ]);
  expect(one.json()[1].difficulty).toBeGreaterThan(one.json()[2].difficulty);
  expect(three.out).toBe(one.out);
  expect(reseeded.out).not.toBe(one.out);
});

test('the table has targets, drafts, flags and the caveat; a broken level fails alone', async () => {
  const { parlour } = inFolder({
    files: {
      ...files,
      'Level4.json': '{\n  "map": [',
      'campaign.json': { title: { en: 'Café' }, targetCurve: [null, 33] },
    },
  });
  const { code, out, err } = await parlour('playtest', '.', '--runs', '20');
  expect(code).toBe(1);
  expect(err).toMatch(/^Level4\.json:2:\d+: error/);
  expect(out).toMatch(/^Café\nFile +Difficulty +Target +Expected attempts +Novice wins/);
  expect(out).toMatch(/Level2\.json +[\d.]+ \([\d.–]+\) +33 +\d+% \(\d+–\d+%\).* Rush \(draft\)/);
  expect(out).toMatch(/Level4\.json +has errors/);
  expect(out).toMatch(/Tips: novice.*Served: novice.*Suggested stars\nLevel2\.json.* \d+, \d+, \d+ /);
  expect(out).toMatch(/(Spike at Level2|Dip at Level3)\.json\. It is [\d.]+ points/);
  expect(out).toContain('not calibrated on people');
});

test('--explain adds the score without each mechanic to shifts, and warns of one that does nothing', async () => {
  const idle = shift(2, 'Calm', { ...QUICK, chaos: {} });
  const { parlour } = inFolder({ files: { 'Level1.json': valid(1), 'Level2.json': idle } });
  const json = await parlour('playtest', '.', '--explain', '--runs', '10', '--json');
  const [puzzle, calm] = json.json();
  expect(json.code).toBe(0);
  expect(puzzle).not.toHaveProperty('without');
  expect(calm.without).toContainEqual({ what: 'chaos', difficulty: calm.difficulty });
  expect(calm.problems).toContainEqual(expect.objectContaining({ severity: 'warning', code: 'no-effect' }));
  const { out, err } = await parlour('playtest', '.', '--explain', '--runs', '10');
  expect(out).toMatch(
    /What makes Level2\.json hard\n +As it is +[\d.]+ +█+\n +Without cooking times +[\d.]+ +−/,
  );
  expect(err).toMatch(/Level2\.json:\d+:\d+: warning: “chaos” is on, but does nothing/);
});

test('a level named singly has the target of its place in the campaign', async () => {
  const { parlour } = inFolder({ files: { ...files, 'campaign.json': { targetCurve: [11, 22, 77] } } });
  const { out } = await parlour('playtest', 'Level3.json', '--runs', '1');
  expect(out).toMatch(/Level3\.json.* 77 /);
  expect(out).not.toContain('Level2.json');
});

test("a puzzle's expected attempts go by the levels before it, named or not, in every output", async () => {
  const bend = (slug) => corridor(slug, {}, ['S..', '##T']);
  const { parlour, read, write } = inFolder({ files: { 'Level1.json': bend(1), 'Level2.json': bend(2) } });
  const attempts = async (...args) =>
    (await parlour('playtest', '--json', ...args)).json().map((one) => one.attempts);
  const [first, second] = await attempts('.', '--report', 'report.csv');
  expect(second).toBeLessThan(first - 1);
  expect(read('report.csv')).toMatch(new RegExp(`,expected attempts\r\n.*,${Number(first.toFixed(4))}\r\n`));
  expect(await attempts('Level2.json', '--report', 'report.html')).toEqual([second]);
  expect(read('report.html')).toContain(`Of ${second.toFixed(1)} expected attempts`);
  expect((await parlour('playtest', 'Level2.json', '--explain')).out).toMatch(
    /Writing +0\.0 +the last level’s program wins it/,
  );
  write('Level1.json', corridor(1, {}, ['S#T']));
  expect(await attempts('.')).toEqual([null, first]);
});

const TITLES = [
  '<img src=x onerror=alert(1)> & "co"',
  '=1+1',
  '+1',
  '-1',
  '@A1',
  ' =1',
  'a,"b"\nc',
  'a;=1',
  '汤 $& ${x}',
];
const CAMPAIGN = '</title><script>alert(1)</script>';
const titled = {
  ...Object.fromEntries(
    TITLES.map((en, index) => [`Level${index + 1}.json`, valid(index + 1, { title: { en } })]),
  ),
  'Level10.json': shift(10, '</text><b>Rush', { ...QUICK, goal: 6 }),
  'campaign.json': { title: { en: CAMPAIGN } },
};

test('the HTML report stands alone, has the charts, and keeps titles as text', async () => {
  const { parlour, read } = inFolder({ files: titled });
  const { code, json } = await parlour(
    'playtest',
    '.',
    '--runs',
    '10',
    '--json',
    '--report',
    'out/Report.HTML',
  );
  const { document } = parseHTML(read('out/Report.HTML'));
  expect([code, json().length]).toEqual([0, 10]);
  expect(document.querySelectorAll('script, img, link, [src], [href], svg b')).toHaveLength(0);
  expect(document.querySelectorAll('figure svg g[aria-label=line]').length).toBeGreaterThan(6);
  expect(document.querySelector('h2').textContent).toBe(CAMPAIGN);
  for (const title of [...TITLES, 'not calibrated on people', json()[9].difficulty.toFixed(1)])
    expect(document.body.textContent).toContain(title);
});

test('the CSV report has a row a level, and no cell that a spreadsheet would run', async () => {
  const { parlour, read } = inFolder({ files: titled });
  const { json } = await parlour('playtest', '.', '--runs', '10', '--json', '--report', 'report.csv');
  const [head, ...rows] = read('report.csv')
    .split('\r\n')
    .slice(0, -1)
    .map((line) =>
      [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g)].map(
        (cell) => cell[2] ?? cell[1].replaceAll('""', '"'),
      ),
    );
  const column = (name) => rows.map((row) => row[head.indexOf(name)]);
  expect(head[0]).toBe('\uFEFFcampaign');
  expect(rows.map((row) => row.length)).toEqual(Array(10).fill(head.length));
  expect(column('title').slice(0, 9)).toEqual(
    TITLES.map((title, index) => (index >= 1 && index <= 5 ? `'${title.trim()}` : title)),
  );
  expect(Number(column('difficulty')[9])).toBeCloseTo(json()[9].difficulty, 3);
  expect(column('expert win rate').slice(8)).toEqual(['', String(json()[9].bots.expert.winRate)]);
});

test.each([
  [['--report', 'Level1.json'], '.html or .csv'],
  [['--report', 'taken.html'], 'is a folder'],
  [['--runs', '0'], 'from 1 to 100000'],
])('%j is a wrong call', async (args, said) => {
  const { parlour } = inFolder({ files: { ...files, 'taken.html/note.txt': '' } });
  expect(await parlour('playtest', '.', ...args)).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining(said),
  });
});
