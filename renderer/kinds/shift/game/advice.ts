// One sensible thing to do next, for someone who has never played. It sees only what the player sees.
import type { ShiftView, TableView } from '../../../../core/kinds/shift/view';
import type { Rect } from '../../../../core/level/grid';
import { counted } from '../../../../core/wording';
import { type HallInfo, middleOf } from '../run/hall-info';
import { cookedShare, cookingOrders, heldFor, itemText } from '../run/orders';

interface Advice {
  text: string;
  goTo?: Rect;
}

function nearest<Target extends Rect>({ player }: ShiftView, targets: readonly Target[]): Target | undefined {
  const away = (target: Rect): number =>
    Math.abs(middleOf(target).x - player.to.x - 0.5) + Math.abs(middleOf(target).y - player.to.y - 0.5);
  return targets.toSorted((a, b) => away(a) - away(b))[0];
}

function serviceAdvice(hall: HallInfo, view: ShiftView): Advice | undefined {
  const { player, queue } = view;
  const own = view.tables
    .filter(({ waiter }) => waiter === undefined)
    .toSorted((a, b) => (a.party?.patience ?? 1) - (b.party?.patience ?? 1));
  const atTable = (words: string, { id }: Pick<TableView, 'id'>): Advice => ({
    text: `${words} table ${hall.tags.get(id)}.`,
    goTo: hall.objects.get(id),
  });
  const inPhase = (wanted: TableView['phase']): TableView[] => own.filter((table) => table.phase === wanted);
  const free = nearest(
    view,
    inPhase('free').flatMap(({ id }) => hall.objects.get(id) ?? []),
  );
  if (player.leading && free)
    return atTable(`Lead the ${player.leading.size > 1 ? 'pair' : 'guest'} to`, free);
  for (const table of own) {
    const held = heldFor(view, table);
    if (held !== undefined) return atTable(`Bring the ${itemText(held)} to`, table);
  }
  const calling = own.find((table) => table.phase === 'ordering' || table.phase === 'paying');
  if (calling)
    return atTable(calling.phase === 'paying' ? 'Collect the payment at' : 'Take the order at', calling);
  const reading = inPhase('reading')[0];
  if (reading) return atTable('Stay for the order at', reading);
  const tipped = own.find(({ tip }) => tip);
  if (tipped) return atTable('Pick up the tip at', tipped);
  for (const table of inPhase('waiting')) {
    const item = table.order.find((each) => cookedShare(view, table, each) === undefined);
    const counter = nearest(
      view,
      hall.counters.filter(({ stock }) => item && stock.includes(item)),
    );
    if (item && counter)
      return {
        text: `Fetch the ${itemText(item)} for table ${hall.tags.get(table.id)} from the ${counter.name}.`,
        goTo: counter,
      };
  }
  if (queue.length === 0 || !free) return undefined;
  const doors = hall.layout.objects.filter(({ playsAs }) => playsAs === 'entrance');
  return { text: 'Greet the guests at the entrance.', goTo: nearest(view, doors) };
}

function spareTimeAdvice(hall: HallInfo, view: ShiftView): Advice {
  const snacks = hall.layout.objects.filter(
    ({ playsAs, id }) => playsAs === 'snack' && !view.emptySnacks.includes(id),
  );
  // Resting and going for a snack are both offences to a boss who is not fooled by pacing.
  const isStrict = view.cone.length > 0 && hall.rules.boss?.idling === 'standing-or-pacing';
  if (view.player.isTired && !isStrict)
    return snacks.length > 0
      ? { text: 'You are tired. Grab a snack, or stand still.', goTo: nearest(view, snacks) }
      : { text: 'You are tired. Stand still to rest.' };
  const [cooking] = cookingOrders(view);
  if (cooking) {
    const counter = nearest(
      view,
      hall.counters.filter(({ stock }) => stock.includes(cooking.item)),
    );
    const wait = view.cone.length > 0 ? 'Look busy' : 'Wait';
    return { text: `The order is cooking. ${wait} at the ${counter?.name}.`, goTo: counter };
  }
  if (isStrict) return { text: 'Nobody needs you, so look busy: walking about does not fool the boss.' };
  if (view.cone.length > 0) return { text: 'Nobody needs you. Look busy when the boss comes near.' };
  const { served, goal, tips = 0, tipsGoal = 0 } = view.hud;
  if (served >= goal && tips < tipsGoal)
    return { text: `You still need ${counted(tipsGoal - tips, 'coin')} in tips. Quick service earns more.` };
  return { text: 'Nobody needs you just now.' };
}

export function adviceFor(hall: HallInfo, view: ShiftView): Advice {
  return serviceAdvice(hall, view) ?? spareTimeAdvice(hall, view);
}
