import { expect, it } from 'vitest';
import { chooseCell, chooseType, deleteRoutePoint } from '../../../renderer/canvas/actions';
import { CanvasState } from '../../../renderer/canvas/state';
import { cellUnder } from '../../../renderer/canvas/view';
import { shift } from '../../core/edit/levels';
import { openCanvasOn } from './driver';

const HALL = ['#######', '#.....#', '#.....#', '#.....#', '#######'];
const TABLE = { id: 't', type: 'table', x: 2, y: 2 };
const BOSS = { id: 'b', type: 'boss', x: 1, y: 3 };

const openCanvas = (...objects) => openCanvasOn(shift(HALL, { player: { x: 1, y: 1 }, objects }));

const [LEFT, RIGHT] = [
  [2, 1],
  [5, 1],
];

it('previews a stroke without editing, and keeps it as one undo step', async () => {
  const { canvas, hold, level, undo, document, text } = await openCanvas();
  chooseCell(canvas, 'ice');
  hold([LEFT, RIGHT]);
  expect([canvas.preview.layout.value.map[1], document().text]).toEqual(['#.~~~~#', text]);
  canvas.finishDrag();
  expect([level().map[1], canvas.announcement.text]).toEqual(['#.~~~~#', 'Paint ice: done.']);
  undo();
  expect(document().text).toBe(text);
});

it('keeps a drag through another edit, and drops it when the text stops parsing', async () => {
  const { canvas, hold, level, set, type, undo } = await openCanvas();
  chooseCell(canvas, 'ice');
  hold([LEFT, RIGHT]);
  set(['title', 'en'], 'Mine');
  canvas.finishDrag();
  expect(level()).toMatchObject({ title: { en: 'Mine' }, map: HALL.with(1, '#.~~~~#') });
  hold([LEFT]);
  type('{');
  undo();
  expect(canvas.drag).toBeUndefined();
});

it('refuses what does not fit, and what a locked layer would have to take', async () => {
  const { canvas, click, document, text } = await openCanvas(TABLE);
  chooseType(canvas, 'table');
  click(2, 2);
  expect(canvas.announcement).toEqual({ text: 'Table "t" is in the way', isRefusal: true });
  canvas.layers.toggle('locked', 'objects');
  click(4, 2);
  expect([canvas.announcement.text, document().text]).toEqual(['The objects layer is locked', text]);
});

it('resizes by a handle, and moves a block of cells with what stands in it', async () => {
  const { canvas, click, drag, level } = await openCanvas(TABLE);
  click(2, 2);
  drag(
    [
      [2, 2],
      [3, 3],
    ],
    { mark: { type: 'handle', handle: { x: 1, y: 0 } } },
  );
  expect(level().objects).toEqual([{ ...TABLE, width: 2 }]);
  canvas.choose({ tool: 'cells' });
  drag([
    [2, 2],
    [3, 3],
  ]);
  drag([
    [3, 3],
    [5, 3],
  ]);
  expect(level().objects).toEqual([{ ...TABLE, x: 4, width: 2 }]);
});

it('adds, inserts, moves and deletes the points of a route', async () => {
  const { canvas, click, drag, level } = await openCanvas(BOSS);
  const route = () => level().objects[0].route.map(({ x, y }) => `${x},${y}`);
  canvas.choose({ tool: 'route' });
  click(5, 3);
  click(2, 1);
  click(5, 2, { shift: true });
  drag([[5, 2], RIGHT]);
  expect(route()).toEqual(['5,3', '5,1', '2,1']);
  deleteRoutePoint(canvas);
  expect(route()).toEqual(['5,3', '2,1']);
});

it('names the type that a route needs', async () => {
  const { canvas, click } = await openCanvas();
  canvas.choose({ tool: 'route' });
  click(2, 2);
  expect(canvas.announcement.text).toBe('Place a boss first');
});

it('shares the tool between tabs, and keeps a camera for each', async () => {
  const { canvas, studio } = await openCanvas();
  const other = studio.tabs.open('Level2.json').part(CanvasState);
  for (const { camera } of [canvas, other]) camera.setPanel({ width: 400, height: 300 }, 1.5);
  const [fitted, point] = [canvas.camera.view, { x: 310, y: 90 }];
  canvas.choose({ tool: 'fill' });
  canvas.camera.zoomBy(2, point);
  expect(canvas.camera.view.cellSize).toBe(fitted.cellSize * 2);
  expect(cellUnder(canvas.camera.view, point)).toEqual(cellUnder(fitted, point));
  expect([other.toolbox.tool, other.camera.view]).toEqual(['fill', fitted]);
});
