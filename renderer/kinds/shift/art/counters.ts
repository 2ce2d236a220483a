// What the counters hold, and what is cooking on them.
import { drawPlate } from '../../../../core/art/furniture';
import { INK } from '../../../../core/art/paint';
import { at, disc, slab, TURN } from '../../../../core/art/pen';
import { type Counter, middleOf } from '../run/hall-info';
import { type CookingOrder, cookingOrders } from '../run/orders';
import { drawIcon, iconOfItem } from './icons';
import { COOKING, dial, type Drawing, sign, tag, wave, write } from './signs';

const SLOT = 0.78;
const STOCK_STEP = 0.42;
/** A counter's sign has room for at least this many icons in a row. */
const LEAST_STOCK_ACROSS = 3;

/** A pot while each order cooks, and then a diner's dishes. */
function drawCooking(drawing: Drawing, counter: Counter, orders: readonly CookingOrder[]): void {
  const { pen, view, hall, zoom } = drawing;
  const across = Math.max(1, Math.floor(counter.width / SLOT / zoom));
  const columns = Math.min(across, orders.length);
  const rows = Math.ceil(orders.length / across);
  orders.forEach(({ table, item, dishes, cooked }, index) =>
    sign(drawing, middleOf(counter), () => {
      const [column, row] = [index % across, Math.floor(index / across)];
      const hop = cooked === 1 ? 0.04 * wave(drawing, 1.5) : 0;
      pen.translate((column - (columns - 1) / 2) * SLOT, (row - (rows - 1) / 2) * SLOT + hop);
      disc(pen, 0, 0, 0.31, '#ffffff');
      dial(pen, 0.31, cooked, cooked === 1 ? '#4fdc84' : COOKING);
      drawIcon(pen, cooked === 1 ? iconOfItem(view.menu, item) : 'pot', 0, -0.02, 0.42);
      if (cooked === 1) drawIcon(pen, 'tick', 0.26, -0.26, 0.3);
      tag(pen, hall.tags.get(table) ?? '', { x: -0.24, y: 0.27 });
      if (dishes === 1) return;
      slab(pen, [0.04, 0.15, 0.36, 0.25], 0.08, INK, '#ffffff');
      write(pen, `×${dishes}`, { x: 0.22, y: 0.275 }, 0.2, '#ffffff');
    }),
  );
}

/** Each of the counter's pictures once. A diner's usual dish needs no sign. */
function drawStock(drawing: Drawing, counter: Counter): void {
  const { pen, view, zoom } = drawing;
  const stock = counter.stock.filter((item) => item !== 'dish' || view.menu.length > 0);
  const icons = [...new Set(stock.map((item) => iconOfItem(view.menu, item)))];
  if (icons.length === 0) return;
  const across = Math.min(
    icons.length,
    Math.max(LEAST_STOCK_ACROSS, Math.floor((counter.width + 1) / STOCK_STEP / zoom)),
  );
  const [width, height] = [across * STOCK_STEP + 0.1, Math.ceil(icons.length / across) * STOCK_STEP + 0.08];
  sign(drawing, { x: middleOf(counter).x, y: Math.max(counter.y - (height - 0.5) * zoom, 0.3) }, () => {
    slab(pen, [-width / 2, -0.25, width, height], 0.08, '#fff1c9', INK);
    icons.forEach((icon, index) =>
      drawIcon(
        pen,
        icon,
        0.26 - width / 2 + (index % across) * STOCK_STEP,
        Math.floor(index / across) * STOCK_STEP,
        0.38,
      ),
    );
  });
}

/** What each counter has and cooks, and the snacks that are gone. An order cooks on the first counter that has its item. */
export function drawCounters(drawing: Drawing): void {
  const { pen, view, hall } = drawing;
  for (const id of view.emptySnacks) {
    const { x, y } = middleOf(hall.objects.get(id)!);
    drawPlate(pen, x, y, 0.32);
    for (let crumb = 0; crumb < 3; crumb++)
      at(pen, x, y, (crumb * TURN) / 3.4, () => disc(pen, 0.09, 0, 0.02, '#a8692c'));
  }
  const orders = cookingOrders(view);
  const counterFor = ({ item }: CookingOrder): Counter | undefined =>
    hall.counters.find(({ stock }) => stock.includes(item));
  for (const counter of hall.counters) {
    drawStock(drawing, counter);
    drawCooking(
      drawing,
      counter,
      orders.filter((order) => counterFor(order) === counter),
    );
  }
}
