import { expect, it } from 'vitest';
import { puzzle, shift } from '../core/edit/levels';
import { seriousFaults } from './accessibility';
import { HALL, openLevel, START } from './canvas-studio';

const CORRIDOR = ['#######', '#.....#', '#######', '#..####'];
const objects = [
  { id: 't', type: 'table', x: 3, y: 2 },
  { id: 'w', type: 'waiter', x: 5, y: 2 },
];

it('pans by Space, the middle button and scrolling, zooms at the cursor, and fits again', async () => {
  const { page, canvas, keys, holding } = await openLevel(shift(HALL, START));
  const fitted = await canvas.view();
  const expectMoved = (x, y) =>
    expect.poll(canvas.view).toEqual({ ...fitted, x: fitted.x + x, y: fitted.y + y });
  const pull = async (button) => {
    const [x, y] = (await canvas.placeOf([4, 2])).map(Math.round);
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    await page.mouse.move(x + 20, y + 10);
    await page.mouse.up({ button });
  };
  await canvas.choose('Wall');
  await canvas.hover([4, 3]);
  await holding('Space', () => pull('left'));
  await expectMoved(20, 10);
  await pull('middle');
  await expectMoved(40, 20);
  expect(await canvas.statusBar.innerText()).not.toContain('clipboard');
  await page.mouse.wheel(15, 30);
  await expectMoved(25, -10);

  const under = await canvas.placeOf([6, 3]);
  await canvas.hover([6, 3]);
  await holding('Control', () => page.mouse.wheel(0, -100));
  await expect.poll(async () => (await canvas.view()).size).toBeGreaterThan(fitted.size);
  for (const [axis, place] of (await canvas.placeOf([6, 3])).entries())
    expect(Math.abs(place - under[axis])).toBeLessThanOrEqual(1);
  await keys('0');
  await expectMoved(0, 0);
  expect(await page.getByRole('button', { name: /^Undo/ }).isDisabled()).toBe(true);
});

it('zooms by a pinch of two fingers, without painting', async () => {
  const { page, canvas } = await openLevel(shift(HALL, START));
  await canvas.choose('Wall');
  const [{ size }, [x, y]] = [await canvas.view(), await canvas.placeOf([4, 2])];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
    });
  await touch('touchStart', -30, 30);
  await touch('touchMove', -60, 60);
  await touch('touchEnd');
  await expect.poll(async () => (await canvas.view()).size).toBe(size * 2);
  expect(await page.getByRole('button', { name: /^Undo/ }).isDisabled()).toBe(true);
});

it.each([1, 1.5, 2])('is crisp and exact at a display scale of %d', async (deviceScaleFactor) => {
  const { canvas, keys, expectSaved } = await openLevel(shift(HALL, START), { deviceScaleFactor });
  await canvas.choose('Ice');
  await keys('-');
  for (const corner of [
    [2.54, 1.54],
    [5.44, 3.44],
  ])
    await canvas.click(corner);
  await expectSaved({ map: HALL.with(2, '#..~....#').with(3, '#....~..#') });
  const measured = await canvas.surface.evaluate((surface) => {
    const bitmap = surface.querySelector('canvas');
    const [x, y, size] = ['originX', 'originY', 'cellSize'].map(
      (key) => Number(surface.dataset[key]) * devicePixelRatio,
    );
    const { data } = bitmap
      .getContext('2d')
      .getImageData(Math.round(x), Math.round(y), Math.round(size * 9), Math.round(size * 6));
    return {
      scale: bitmap.width / bitmap.getBoundingClientRect().width,
      offGrid: [x, y, size].filter((length) => Math.abs(length - Math.round(length)) > 1e-6),
      seams: data.filter((alpha, i) => i % 4 === 3 && alpha < 255).length,
    };
  });
  expect(measured).toEqual({ scale: deviceScaleFactor, offGrid: [], seams: 0 });
});

it('shows after many edits exactly what a fresh drawing shows', async () => {
  const { page, canvas, keys } = await openLevel(
    shift(Array(20).fill('.'.repeat(30)), { ...START, objects }),
  );
  const bitmap = async () => {
    await canvas.picture([0, 0]);
    return canvas.surface.evaluate((surface) => surface.querySelector('canvas').toDataURL());
  };
  for (const [name, ...cells] of [
    ['Bar', [15, 14]],
    ['Wall', [10, 15], [25, 15], [14, 3]],
    ['Lava', [2, 18], [28, 1]],
    ['Dancefloor', [4, 6], [8, 9]],
    ['Hole', [14, 14]],
  ]) {
    await canvas.choose(name);
    await canvas.drag(...cells);
  }
  await keys('s');
  await canvas.drag([3, 2], [27, 18]);
  await keys('Delete', 'ControlOrMeta+z');
  const patched = await bitmap();
  await page.keyboard.press('g');
  await expect.poll(bitmap).not.toBe(patched);
  await page.keyboard.press('g');
  expect((await bitmap()) === patched).toBe(true);
});

it('hides and locks layers', async () => {
  const { page, canvas, keys, expectSaved, expectStatus } = await openLevel(
    shift(HALL, { ...START, objects }),
  );
  const toggle = async (...names) => {
    await canvas.tool('Layers');
    for (const name of names) await page.getByRole('button', { name }).click();
    await keys('Escape');
  };
  for (const [name, cell] of [
    ['Hide terrain', [0, 3]],
    ['Hide objects', [3, 2]],
    ['Hide people', [1, 1]],
  ]) {
    const shown = await canvas.picture(cell);
    await toggle(name);
    await expect.poll(() => canvas.picture(cell)).not.toBe(shown);
    await toggle(name);
    await expect.poll(() => canvas.picture(cell)).toBe(shown);
  }
  await toggle('Lock terrain', 'Lock objects');
  await canvas.choose('Ice');
  await canvas.click([2, 3]);
  await expectStatus('The terrain layer is locked');
  await keys('e');
  await canvas.drag([0, 2], [8, 2]);
  await expectSaved({ map: HALL, objects: [objects[0]] });
});

it("marks par's route, unreachable cells and problems, each on its own switch", async () => {
  const { page, canvas, keys, write } = await openLevel(
    puzzle(CORRIDOR, { ...START, target: { x: 5, y: 1 } }),
  );
  const toggle = async (name) => {
    await canvas.tool('Layers');
    await page.getByRole('checkbox', { name }).click();
    await keys('Escape');
  };
  const expectSwitch = async (name, cell) => {
    const before = await canvas.picture(cell);
    await toggle(name);
    await expect.poll(() => canvas.picture(cell)).not.toBe(before);
  };
  await toggle("Par's route");
  const reachable = await canvas.picture([3, 1]);
  await expectSwitch('Unreachable cells', [1, 3]);
  await expect.poll(() => canvas.picture([3, 1])).toBe(reachable);
  await expectSwitch("Par's route", [3, 1]);

  await toggle('Problem cells');
  write('Level1.json', puzzle(CORRIDOR, { ...START, target: { x: 0, y: 2 } }));
  await expect.poll(() => canvas.picture([3, 1])).toBe(reachable);
  await expectSwitch('Problem cells', [0, 2]);
});

it('keeps the last good level, says so, and takes no edits while the text does not parse', async () => {
  const { page, canvas, keys, expectSaved } = await openLevel(shift(HALL, { ...START, objects }), {
    jsonPane: true,
  });
  const good = await canvas.picture([3, 2]);
  await page.locator('.monaco-editor .view-line').first().click();
  await keys('ControlOrMeta+Home', 'x');
  await page.getByRole('alert').getByText('This is the last good level').waitFor();
  await canvas.choose('Wall');
  await canvas.drag([2, 3], [6, 3]);
  await expect.poll(() => canvas.picture([3, 2])).toBe(good);
  await keys('ControlOrMeta+z');
  await canvas.click([7, 4]);
  await expectSaved({ map: HALL.with(4, '#......##') });
});

it('has no serious accessibility fault in either theme', async () => {
  const { page, canvas, keys } = await openLevel(shift(HALL, { ...START, objects }));
  await canvas.click([3, 2]);
  for (const name of ['Terrain themes', 'Layers', 'Resize map…']) {
    await canvas.tool(name);
    expect(await seriousFaults(page, '.canvas-panel', '[role=dialog]')).toEqual([]);
    await keys('Escape');
  }
});
