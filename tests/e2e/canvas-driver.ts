// Drives the canvas as a designer would. Cells are [x, y], and are found through the surface's data attributes.
import type { Page } from '@playwright/test';
import { withPixels } from './harness/pixels';
import { nextFrames, panelsFollowed } from './studio-driver';

type Cell = readonly [x: number, y: number];

export function canvasOf(page: Page) {
  const surface = page.getByRole('application', { name: /^Map/ });

  /** The map's top left in the page, and a cell's side, in CSS pixels. */
  async function view(): Promise<{ x: number; y: number; size: number }> {
    // This takes one call to the page, where `evaluate` takes four. Each step on the canvas asks for it.
    const [seen] = await surface.evaluateAll((elements) =>
      elements.map((element) => {
        const { left, top } = element.getBoundingClientRect();
        const { originX, originY, cellSize } = element.dataset;
        return { x: left + Number(originX), y: top + Number(originY), size: Number(cellSize) };
      }),
    );
    return seen ?? surface.waitFor().then(view);
  }

  /** The middle of a cell in the page. `[2.5, 0.5]` is the corner between four. */
  async function placeOf([column, row]: Cell): Promise<[number, number]> {
    const { x, y, size } = await view();
    return [x + (column + 0.5) * size, y + (row + 0.5) * size];
  }

  async function hover(cell: Cell) {
    await page.mouse.move(...(await placeOf(cell)));
  }

  /** Presses on the first cell and jumps to each of the others, without letting go. */
  async function hold(first: Cell, ...rest: Cell[]) {
    await hover(first);
    await page.mouse.down();
    for (const cell of rest) await hover(cell);
  }

  return {
    surface,
    /** What the live region last said. */
    spoken: page.getByRole('status', { name: 'Canvas' }),
    statusBar: page.locator('.canvas-status'),
    view,
    placeOf,
    hover,
    hold,
    /** Clicks an entry of the palette, such as Wall, Table or Player. */
    choose: (name: string) =>
      page.getByRole('toolbar', { name: 'Palette' }).getByRole('button', { name, exact: true }).click(),
    /** Clicks a button of the toolbar, such as Select, Fill or Layers. */
    tool: (name: string) =>
      page.getByRole('toolbar', { name: 'Tools' }).getByRole('button', { name, exact: true }).click(),
    zoomIn: () =>
      page
        .getByRole('region', { name: 'Canvas' })
        .getByRole('button', { name: 'Zoom in', exact: true })
        .click(),
    async click(cell: Cell, options?: { button?: 'left' | 'right' }) {
      await page.mouse.click(...(await placeOf(cell)), options);
      await panelsFollowed(page);
    },
    async drag(first: Cell, ...rest: Cell[]) {
      await hold(first, ...rest);
      await page.mouse.up();
      await panelsFollowed(page);
    },
    /** The pixels that the canvas shows in a cell, as text, to compare with another moment's. */
    async picture(cell: Cell) {
      const [[x, y], { size }] = [await placeOf(cell), await view()];
      await nextFrames(page);
      const clip = { x: x - size * 0.4, y: y - size * 0.4, width: size * 0.8, height: size * 0.8 };
      return (await withPixels(page, () => page.screenshot({ clip }))).toString('base64');
    },
  };
}

/** A sample of the colours in the canvases that match, each as "r,g,b". */
export function coloursIn(page, selector): Promise<string[]> {
  return page.locator(selector).evaluateAll((canvases) => {
    const colours = new Set();
    for (const canvas of canvases.filter(({ width, height }) => width * height > 0)) {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      for (let at = 0; at < data.length; at += 4 * 31)
        colours.add(`${data[at]},${data[at + 1]},${data[at + 2]}`);
    }
    return [...colours];
  });
}
