// The canvas in words, for the status bar and for screen readers.
import { type Selection, selectedThings, type Thing, thingName, thingsAt } from '../../core/edit/things';
import { coordinatesOf, samePoint } from '../../core/level/grid';
import { type Layout, pathOf } from '../../core/level/layout';
import type { Point } from '../../core/level/level';
import { capitalised, counted } from '../../core/wording';
import { sceneOf } from './sprites';

function describeThing(layout: Layout, thing: Thing): string {
  if (thing.type === 'player') return `the player facing ${layout.player?.direction}`;
  const waiter = thing.type === 'table' && layout.objects.find(({ id }) => id === thing.id)?.fields.waiter;
  const size = thing.width * thing.height > 1 ? ` ${thing.width} by ${thing.height}` : '';
  return `${thingName(thing)}${size}${typeof waiter === 'string' && waiter ? ` of waiter "${waiter}"` : ''}`;
}

export function describeCell(layout: Layout, point: Point): string {
  const stops = layout.objects
    .filter(({ type }) => type === 'boss')
    .flatMap((boss) => pathOf(boss).filter((stop) => samePoint(stop, point)))
    .map(({ index }) => `route point ${index + 1}`);
  const things = thingsAt(layout, point).map((thing) => describeThing(layout, thing));
  return `${coordinatesOf(point)} ${[...things, ...stops, sceneOf(layout).cells[point.y]?.[point.x] ?? 'unknown cell'].join(', ')}`;
}

export function describeSelection(layout: Layout, selection: Selection): string {
  const things = selectedThings(layout, selection);
  const [only] = things;
  const parts = [
    ...(selection.cells
      ? [`${selection.cells.width} by ${selection.cells.height} cells at ${coordinatesOf(selection.cells)}`]
      : []),
    ...(only
      ? [
          things.length === 1
            ? `${describeThing(layout, only)} at ${coordinatesOf(only)}`
            : counted(things.length, 'thing'),
        ]
      : []),
  ];
  return `${capitalised(parts.join(' and ') || 'nothing')} selected.`;
}
