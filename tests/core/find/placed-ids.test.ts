import { expect, test } from 'vitest';
import { retype } from '../../../core/find/retype';
import { randomIdSuffix } from '../../../renderer/canvas/gestures/place';
import { checkLevel } from '../../built-in';
import { laneText } from '../../small-levels';

test("an id that the canvas made follows a new type, and the designer's own stays", () => {
  const made = randomIdSuffix();
  const objects = [made, 'west', 'entrance'].map((end, x) => ({
    id: `table-${end}`,
    type: 'table',
    x: x + 1,
    y: 2,
  }));
  const { layout } = checkLevel(laneText({ objects }));
  const retyped = retype(layout, objects, layout.objects, layout.catalogue.get('bar')).layout;
  expect(retyped.objects.map(({ id }) => id)).toEqual([`bar-${made}`, 'table-west', 'table-entrance']);
});
