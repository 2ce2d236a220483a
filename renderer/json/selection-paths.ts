// The selection as paths in the JSON, and back.
import type { Selection } from '../../core/edit/things';
import type { JsonPath } from '../../core/json/value';
import type { Layout } from '../../core/level/layout';

/** Each selected thing as the paths of its first and last value: a row of cells is one stretch. */
export function stretchesOf(
  { objects, player, target, cells }: Selection,
  layout: Layout,
): [JsonPath, JsonPath][] {
  const ids = new Set(objects);
  const whole: JsonPath[] = [
    ...layout.objects.filter(({ id }) => ids.has(id)).map(({ index }) => ['objects', index]),
    ...(player && layout.player ? [['player']] : []),
    ...(target && layout.target ? [['target']] : []),
  ];
  const { x = 0, y = 0, width = 0, height = 0 } = cells ?? {};
  return [
    ...whole.map((path): [JsonPath, JsonPath] => [path, path]),
    ...Array.from({ length: height }, (_, row): [JsonPath, JsonPath] => [
      ['map', y + row, x],
      ['map', y + row, x + width - 1],
    ]),
  ];
}

export function selectionAt([key, index, column]: JsonPath, layout: Layout): Partial<Selection> {
  if (key === 'player' || key === 'target') return { [key]: true };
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
