// The canvas in Node, with a designer's steps.
import { beginDrag, pressOnCell } from '../../../renderer/canvas/gestures/press';
import { CanvasState } from '../../../renderer/canvas/state';
import { openStudio } from '../studio/driver';

export async function openCanvasOn(value, otherFiles = {}) {
  const text = JSON.stringify(value, null, 2);
  const user = await openStudio(
    { 'Level1.json': text, 'Level2.json': text, ...otherFiles },
    { workers: 'hold' },
  );
  const canvas = user.studio.tabs.open('Level1.json').part(CanvasState);
  /** Presses on the first cell and moves to the others. `press` replaces parts of the press. */
  const hold = ([[x, y], ...rest], press = {}) => {
    canvas.moveCursor({ x, y }, 'pointer');
    beginDrag(canvas, { ...pressOnCell(canvas, { x, y }, false), ...press });
    for (const [x, y] of rest) canvas.moveCursor({ x, y }, 'pointer');
  };
  const drag = (cells, press = {}) => {
    hold(cells, press);
    canvas.finishDrag();
  };
  const click = (x, y, press = {}) => drag([[x, y]], press);
  const selectCells = (x, y, toX, toY) => {
    canvas.session.select({});
    canvas.choose({ tool: 'cells' });
    drag([
      [x, y],
      [toX, toY],
    ]);
  };
  const redo = () => user.document().goToStep(user.document().history.at + 1);
  return {
    ...user,
    text,
    canvas,
    hold,
    drag,
    click,
    selectCells,
    redo,
    level: () => JSON.parse(user.document().text),
  };
}
