import { expect, it } from 'vitest';
import { puzzle, shift } from '../core/edit/levels';
import { HALL, openLevel, START } from './canvas-studio';
import { levelRow, tabs } from './studio-driver';

const table = (id, x, y, more = {}) => ({ id, type: 'table', x, y, ...more });

it('paints with the brush, line, rectangle, fill, eraser and picker', async () => {
  const { canvas, keys, expectSaved, holding } = await openLevel(shift(HALL, START));
  await canvas.choose('Ice');
  await canvas.drag([2, 1], [7, 1], [7, 4]);
  await canvas.choose('Lava');
  await canvas.tool('Line');
  await canvas.drag([1, 4], [5, 2], [3, 4]);
  await expectSaved({ rows: ['#########', '#.~~~~~~#', '#......~#', '#......~#', '#^^^...~#', '#########'] });

  await keys('2', 'p');
  await holding('Shift', () => canvas.drag([4, 2], [6, 4]));
  await keys('f', '5');
  await canvas.click([5, 3]);
  await canvas.click([2, 4], { button: 'right' });
  await canvas.click([7, 2]);
  await keys('e');
  await canvas.drag([0, 4], [2, 4]);
  await expectSaved({ rows: ['#########', '#.^^^^^^#', '#...###^#', '#...#o#^#', '...^###^#', '#########'] });
});

it('previews a drag, commits it as one step, and drops it on Escape', async () => {
  const level = shift(HALL, START);
  const { page, canvas, keys, expectSaved } = await openLevel(level);
  const bare = await canvas.picture([3, 2]);
  await canvas.choose('Wall');
  await canvas.hold([2, 2], [6, 2]);
  await expect.poll(() => canvas.picture([3, 2])).not.toBe(bare);
  expect(await page.getByRole('button', { name: /^Undo/ }).isDisabled()).toBe(true);
  await keys('Escape');
  await page.mouse.up();
  await expect.poll(() => canvas.picture([3, 2])).toBe(bare);

  await canvas.drag([2, 3], [4, 3], [6, 3]);
  await expectSaved({ map: HALL.with(3, '#.#####.#') });
  await keys('ControlOrMeta+z');
  await expectSaved(level);
});

it("places, moves, resizes and deletes a puzzle's furniture, and keeps the map in step", async () => {
  const { page, canvas, keys, expectSaved, expectStatus } = await openLevel(
    puzzle(HALL, { ...START, target: { x: 7, y: 1 } }),
  );
  for (const [name, cell] of [
    ['Table', [2, 2]],
    ['DJ', [1, 4]],
    ['Bar', [6, 4]],
    ['Kitchen', [0, 0]],
    ['Target', [6, 1]],
    ['Player', [2, 1]],
  ]) {
    await canvas.choose(name);
    await canvas.click(cell);
  }
  const placed = await expectSaved({
    rows: ['#########', '#.......#', '#.#.....#', '#.......#', '###..####', '#########'],
    player: { x: 2, y: 1 },
    target: { x: 6, y: 1 },
    objects: [
      { type: 'table' },
      { type: 'dj', x: 1, width: 2 },
      { type: 'bar', x: 5, width: 3 },
      { type: 'kitchen' },
    ],
  });
  expect(placed.objects[0].id).toMatch(/^table-[a-z\d]{4}$/);

  await canvas.tool('Select');
  await canvas.drag([2, 2], [2, 1]);
  await expectStatus('The player is in the way');
  await canvas.drag([2, 2], [4, 2]);
  await canvas.drag([4.5, 2.5], [5.5, 3.5]);
  await canvas.click([1, 4]);
  await keys('Delete');
  await expectSaved({
    rows: ['#########', '#.......#', '#...##..#', '#...##..#', '#....####', '#########'],
    objects: [{ x: 4, y: 2, width: 2, height: 2 }, { type: 'bar' }, { type: 'kitchen' }],
  });

  await canvas.choose('Dancefloor');
  await canvas.click([7, 1]);
  await canvas.tool('Terrain themes');
  await page.getByRole('button', { name: 'Walls' }).click();
  await page.getByRole('button', { name: 'Forest' }).click();
  await keys('Escape');
  const saved = await expectSaved({ looks: { wall: { terrain: 'forest' } } });
  expect(saved.looks).not.toHaveProperty('ground');
  expect(saved.objects[3]).toMatchObject({ type: 'dancefloor', x: 5, y: 1, width: 3, height: 3 });
});

it('offers every type of a shift, shows what fits, and drags out or turns what is in hand', async () => {
  const { canvas, keys, expectSaved, expectStatus } = await openLevel(shift(HALL, START));
  const bare = await canvas.picture([3, 2]);
  await canvas.choose('Waiter');
  await canvas.hover([3, 2]);
  await expect.poll(() => canvas.picture([3, 2])).not.toBe(bare);
  await canvas.hover([0, 2]);
  await expectStatus('The waiter cannot stand on the wall at (0, 2)');
  await canvas.click([0, 2]);

  const names = ['Waiter', 'Boss', 'Dancer', 'Drunk', 'Entrance', 'Station', 'Snack', 'Marker'];
  for (const [index, name] of names.entries()) {
    await canvas.choose(name);
    await canvas.click([2 + (index % 4), 1 + Math.floor(index / 4)]);
  }
  await canvas.choose('Spill');
  await canvas.drag([1, 3], [3, 4]);
  await canvas.choose('Bar');
  await keys('z');
  await canvas.click([7, 2]);
  await expectSaved({
    objects: [
      ...names.map((name) => ({ type: name.toLowerCase() })),
      { x: 1, y: 3, width: 3, height: 2 },
      { type: 'bar', x: 7, y: 1, height: 3 },
    ],
  });
});

it('selects several things, and nudges, duplicates, flips and rotates them', async () => {
  const objects = [table('a', 2, 2), table('b', 3, 2, { mine: 1 }), table('c', 7, 4)];
  const { canvas, keys, expectSaved, expectSpoken, holding } = await openLevel(
    shift(HALL.with(4, '#~~.....#'), { ...START, objects }),
  );
  await canvas.drag([4, 3], [2, 2]);
  await expectSpoken('2 things selected');
  await holding('Shift', () => canvas.click([7, 4]));
  await expectSpoken('3 things selected');
  await holding('Shift', () => canvas.click([7, 4]));
  await keys('ArrowUp', 'ControlOrMeta+d', 'x');
  await expectSaved({
    objects: [table('a', 2, 1), table('b', 3, 1), objects[2], { x: 5, y: 1 }, { x: 4, y: 1, mine: 1 }],
  });

  await keys('r');
  await canvas.drag([1, 3], [2, 4]);
  await canvas.drag([1, 3], [4, 3]);
  await canvas.tool('Rotate right');
  await expectSaved({ map: ['#########', '#.......#', '#.......#', '#...~...#', '#...~...#', '#########'] });
});

it('cuts, copies and pastes by keys and by menu, from a shift into a puzzle too', async () => {
  const objects = [table('t', 3, 2, { waiter: 'w' }), { id: 'w', type: 'waiter', x: 4, y: 2 }];
  const files = {
    'Level2.json': puzzle(HALL, {
      ...START,
      target: { x: 7, y: 1 },
      slug: '2',
      id: crypto.randomUUID(),
      title: { en: 'Second' },
    }),
  };
  const { page, canvas, keys, expectSaved, expectStatus, expectSpoken } = await openLevel(
    shift(HALL.with(2, '#.~.....#'), { ...START, objects }),
    { files },
  );
  await page.evaluate(() => navigator.clipboard.writeText('a shopping list'));
  await canvas.click([6, 3]);
  await keys('ControlOrMeta+v');
  await expectStatus('The clipboard holds no cells or objects');

  await keys('r');
  await canvas.drag([2, 2], [4, 2]);
  await keys('ControlOrMeta+x', 'ControlOrMeta+v');
  await canvas.click([5, 4]);
  const saved = await expectSaved({
    map: HALL.with(4, '#...~...#'),
    objects: [
      { x: 5, y: 4 },
      { x: 6, y: 4 },
    ],
  });
  expect(saved.objects[0].waiter).toBe(saved.objects[1].id);

  const menu = async (name) => {
    await page.getByRole('menuitem', { name: 'Edit' }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await menu(/^Copy/);
  await page.getByRole('button', { name: 'Second draft' }).click();
  await menu(/^Paste/);
  await page.getByText('left out: waiter').waitFor();
  await expectSpoken('put it down');
  await canvas.click([3, 3]);
  await expectSaved(
    { rows: HALL.with(3, '#.~#....#'), objects: [{ type: 'table', x: 3, y: 3 }] },
    'Level2.json',
  );
});

it('resizes the map about an anchor, warns of what is cut, and undoes it exactly', async () => {
  const objects = [table('t', 2, 2), { id: 'b', type: 'boss', x: 6, y: 3, route: [{ x: 1, y: 3 }] }];
  const level = shift(HALL, { ...START, objects });
  const { page, canvas, keys, read, expectSaved } = await openLevel(level);
  const original = read('Level1.json');
  await canvas.tool('Resize map…');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Width').fill('200');
  await dialog.getByText('must be 1 to 128').waitFor();
  await dialog.getByLabel('Width').fill('6');
  await dialog.getByLabel('Top right').check();
  await expect
    .poll(() => dialog.getByRole('listitem').allInnerTexts())
    .toEqual([
      "The player's start at (1, 1) moves to (0, 1) on the new map",
      'Table "t" at (2, 2) is deleted',
      'Route point 1 of boss "b" at (1, 3) is deleted',
      '18 cells are cut off (8 ground, 10 wall)',
    ]);
  await dialog.getByRole('button', { name: 'Resize and cut' }).click();
  await expectSaved({ width: 6, map: HALL.map((row) => row.slice(3)), objects: [{ x: 3, route: [] }] });
  await keys('ControlOrMeta+z');
  await expectSaved(level);
  expect(read('Level1.json')).toBe(original);
});

it("draws and drags the boss's route, shows his cone, and gives tables to a waiter", async () => {
  const objects = [
    { id: 'b', type: 'boss', x: 2, y: 2 },
    { id: 'w', type: 'waiter', x: 1, y: 3 },
    table('t', 7, 1),
  ];
  const { page, canvas, keys, expectSaved, expectStatus, holding } = await openLevel(
    shift(HALL, { ...START, objects, rules: { boss: {} } }),
  );
  const [watched, unowned] = [await canvas.picture([4, 2]), await canvas.picture([7, 1])];
  await canvas.click([2, 2]);
  await keys('x');
  await expect.poll(() => canvas.picture([4, 2])).not.toBe(watched);

  await canvas.tool("Boss's route");
  for (const cell of [
    [6, 2],
    [2, 4],
    [0, 0],
  ])
    await canvas.click(cell);
  await expectStatus('The boss cannot walk to the wall at (0, 0)');
  await holding('Shift', () => canvas.click([6, 4]));
  await keys('s');
  await canvas.drag([6, 2], [5, 2]);
  await expectSaved({
    objects: [
      {
        direction: 'left',
        route: [
          { x: 5, y: 2 },
          { x: 6, y: 4 },
          { x: 2, y: 4 },
        ],
      },
      {},
      {},
    ],
  });

  await canvas.click([6, 4]);
  await keys('Delete');
  await canvas.click([7, 1]);
  await page.getByLabel('Served by').selectOption('A: w');
  await canvas.click([4, 1]);
  await expect.poll(() => canvas.picture([7, 1])).not.toBe(unowned);
  await expectSaved({ objects: [{ route: [{ x: 5 }, { x: 2 }] }, {}, { waiter: 'w' }] });
});

it('keeps the keys after a click on Undo or on a tab', async () => {
  const other = shift(HALL, {
    ...START,
    id: '22222222-2222-4222-8222-222222222222',
    slug: '2',
    title: { en: 'Other' },
  });
  const level = shift(HALL, { ...START, title: { en: 'First' }, objects: [table('t', 3, 2)] });
  const { page, canvas, keys, expectSaved, expectSpoken } = await openLevel(level, {
    files: { 'Level2.json': other },
  });
  const tab = (name) => tabs(page).getByRole('button', { name: new RegExp(`^${name}`) });
  await levelRow(page, 'Other').click();
  await tab('First').click();
  await canvas.click([3, 2]);
  await keys('ArrowRight');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await keys('ControlOrMeta+c');
  await expectSpoken('Copied');
  await tab('Other').click();
  await keys('ControlOrMeta+v');
  await canvas.click([5, 3]);
  await expectSaved({ objects: [{ type: 'table', x: 5, y: 3 }] }, 'Level2.json');
});

it('does it all by keyboard, and says what is at the cursor', async () => {
  const { page, keys, expectSaved, expectSpoken } = await openLevel(shift(HALL, START));
  await keys('Alt+m', 'ArrowDown', 'ArrowRight');
  await expectSpoken('(1, 1) the player facing right, ground');
  await keys(
    '3',
    'ArrowRight',
    'Enter',
    'p',
    'ArrowDown',
    'ArrowDown',
    'Shift+ArrowRight',
    'Shift+ArrowDown',
    'Enter',
  );
  await keys('ControlOrMeta+k');
  await page.keyboard.type('place table');
  await keys('Enter');
  await expectSpoken('Table');
  await keys('End');
  await expectSpoken('Does not fit');
  await keys('ArrowLeft', 'ArrowLeft', 'Enter', 'Escape', 'ArrowUp', 'ArrowUp', 'Alt+ArrowRight');
  await expectSpoken('2 by 1 at (6, 2) selected');
  await keys('Escape', 'Home', 'ArrowUp', 'ArrowRight', 'Enter', 'z');
  await expectSaved({
    map: ['#########', '#.~.....#', '#.......#', '#.~~....#', '#.~~....#', '#########'],
    objects: [{ type: 'table', x: 6, y: 2, width: 2 }],
    player: { direction: 'down' },
  });
});
