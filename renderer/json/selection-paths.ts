// The selection as paths in the JSON, and back.
import type { Selection } from '../../core/edit/things';
import { type JsonPath, valueAt } from '../../core/json/value';
import type { Layout } from '../../core/level/layout';

type Stretch = [first: JsonPath, last: JsonPath];

/** The stretch of values that each selected thing, and each selected row of cells, takes up. */
export function stretchesOf({ objects, player, target, cells, entry }: Selection, layout: Layout): Stretch[] {
  const ids = new Set(objects);
  const whole: JsonPath[] = [
    ...layout.objects.filter(({ id }) => ids.has(id)).map(({ index }) => ['objects', index]),
    ...(player && layout.player ? [['player']] : []),
    ...(target && layout.target ? [['target']] : []),
    ...(entry && valueAt(layout.value, entry) !== undefined ? [entry] : []),
  ];
  const { x = 0, y = 0, width = 0, height = 0 } = cells ?? {};
  return [
    ...whole.map((path): Stretch => [path, path]),
    ...Array.from(
      { length: height },
      (_, row): Stretch => [
        ['map', y + row, x],
        ['map', y + row, x + width - 1],
      ],
    ),
  ];
}

export function selectionAt([key, index, column]: JsonPath, layout: Layout): Partial<Selection> {
  if (key === 'player' || key === 'target') return { [key]: true };
  if (key === 'rules' && index !== undefined && typeof column === 'number')
    return { entry: [key, index, column] };
  if (typeof index !== 'number') return {};
  if (key === 'objects')
    return { objects: layout.objects.filter((object) => object.index === index).map(({ id }) => id) };
  if (key !== 'map') return {};
  return {
    cells:
      typeof column === 'number'
        ? { x: column, y: index, width: 1, height: 1 }
        : { x: 0, y: index, width: layout.width, height: 1 },
  };
}
