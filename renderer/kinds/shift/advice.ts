// One sensible thing to do next, for someone who has never played. It sees only what the player sees.
import type { Rect } from '../../../core/level/grid';
import type { ItemName } from '../../../core/kinds/shift/engine/items';
import type { ShiftView, TableView } from '../../../core/kinds/shift/view';
import { middleOf, type Stage } from './stage';

interface Advice {
  text: string;
  goTo?: Rect;
}

function itemText(item: ItemName): string {
  return item.replace('-', ' ');
}

function nearest<Place extends Rect>({ player }: ShiftView, places: readonly Place[]): Place | undefined {
  const away = (place: Rect): number =>
    Math.abs(middleOf(place).x - player.to.x - 0.5) + Math.abs(middleOf(place).y - player.to.y - 0.5);
  return places.toSorted((a, b) => away(a) - away(b))[0];
}

function serviceAdvice(stage: Stage, view: ShiftView): Advice | undefined {
  const { player, queue, kitchen } = view;
  const own = view.tables
    .filter(({ waiter }) => waiter === undefined)
    .toSorted((a, b) => (a.party?.patience ?? 1) - (b.party?.patience ?? 1));
  const atTable = (words: string, { id }: Pick<TableView, 'id'>): Advice => ({
    text: `${words} table ${stage.tags.get(id)}.`,
    goTo: stage.objects.get(id),
  });
  const inPhase = (wanted: TableView['phase']): TableView[] => own.filter((table) => table.phase === wanted);
  const free = nearest(
    view,
    inPhase('free').flatMap(({ id }) => stage.objects.get(id) ?? []),
  );
  if (player.leading && free)
    return atTable(`Lead the ${player.leading.size > 1 ? 'pair' : 'guest'} to`, free);
  for (const table of own) {
    const held = player.carrying.find(
      ({ item, table: id = table.id }) => id === table.id && table.order.includes(item),
    );
    if (held) return atTable(`Bring the ${itemText(held.item)} to`, table);
  }
  const calling = own.find((table) => table.phase === 'ordering' || table.phase === 'paying');
  if (calling)
    return atTable(calling.phase === 'paying' ? 'Collect the payment at' : 'Take the order at', calling);
  const reading = inPhase('reading')[0];
  if (reading) return atTable('Stay for the order at', reading);
  const tipped = own.find(({ tip }) => tip);
  if (tipped) return atTable('Pick up the tip at', tipped);
  for (const { id, order } of inPhase('waiting')) {
    const isCooked = kitchen.some(({ table, cooked }) => table === id && cooked === 1);
    const item = order.find((each) => each !== 'dish' || isCooked);
    const counter = nearest(
      view,
      stage.counters.filter(({ stock }) => item && stock.includes(item)),
    );
    if (item && counter)
      return {
        text: `Fetch the ${itemText(item)} for table ${stage.tags.get(id)} from the ${counter.name}.`,
        goTo: counter,
      };
  }
  if (queue.length === 0 || !free) return undefined;
  const doors = stage.layout.objects.filter(({ type }) => type === 'entrance');
  return { text: 'Greet the guests at the entrance.', goTo: nearest(view, doors) };
}

function spareTimeAdvice(stage: Stage, view: ShiftView): Advice {
  const snacks = stage.layout.objects.filter(
    ({ type, id }) => type === 'snack' && !view.emptySnacks.includes(id),
  );
  if (view.player.isTired)
    return snacks.length > 0
      ? { text: 'You are tired. Grab a snack, or stand still.', goTo: nearest(view, snacks) }
      : { text: 'You are tired. Stand still to rest.' };
  if (view.kitchen.length > 0) {
    const kitchens = stage.counters.filter(({ stock }) => stock.includes('dish'));
    return { text: 'The order is cooking. Wait at the kitchen.', goTo: nearest(view, kitchens) };
  }
  if (view.cone.length > 0) return { text: 'Nobody needs you. Look busy when the boss comes near.' };
  return { text: 'Nobody needs you just now.' };
}

export function adviceFor(stage: Stage, view: ShiftView): Advice {
  return serviceAdvice(stage, view) ?? spareTimeAdvice(stage, view);
}
