// The canvas in words, for the status bar, the history and screen readers.
import { selectedThings, type Selection, type Thing, thingName, thingsAt } from '../../core/edit/things';
import { valueAt } from '../../core/json/value';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { coordinatesOf, type Point, samePoint } from '../../core/level/grid';
import { type Layout, pathOf } from '../../core/level/layout';
import { notesAt } from '../../core/level/notes';
import { capitalised, counted } from '../../core/wording';
import { sceneOf } from './sprites';
import type { Toolbox } from './toolbox';

function describeThing(layout: Layout, thing: Thing): string {
  if (thing.type === 'player') return `the player facing ${layout.player?.direction}`;
  const size = thing.width * thing.height > 1 ? ` ${thing.width} by ${thing.height}` : '';
  const references = (BUILT_IN_CATALOGUE.get(thing.objectType?.playsAs ?? '')?.references ?? []).map(
    ({ key }) => {
      const id = valueAt(layout.value, [...thing.path, key]);
      return typeof id === 'string' && id ? ` of ${key} "${id}"` : '';
    },
  );
  return `${thingName(thing)}${size}${references.join('')}`;
}

export function describeCell(layout: Layout, point: Point): string {
  const routePoints = layout.objects
    .filter(({ objectType }) => objectType.path)
    .flatMap(pathOf)
    .filter((each) => samePoint(each, point))
    .map(({ index }) => `route point ${index + 1}`);
  const things = thingsAt(layout, point).map((thing) => describeThing(layout, thing));
  const cell = sceneOf(layout).cells[point.y]?.[point.x] ?? 'unknown cell';
  const notes = notesAt(layout.value, point).map(({ text }) => `. Note: ${text}`);
  return `${coordinatesOf(point)} ${[...things, ...routePoints, cell].join(', ')}${notes.join('')}`;
}

export function describeSelection(layout: Layout, selection: Selection): string {
  const { cells } = selection;
  const things = selectedThings(layout, selection);
  const [first, second] = things;
  const parts = cells ? [`${cells.width} by ${cells.height} cells at ${coordinatesOf(cells)}`] : [];
  if (second) parts.push(counted(things.length, 'thing'));
  else if (first) parts.push(`${describeThing(layout, first)} at ${coordinatesOf(first)}`);
  return `${capitalised(parts.join(' and ') || 'nothing')} selected.`;
}

/** The noun in an undo step's label, as in "Move cells". */
export function selectionName(layout: Layout, selection: Selection): string {
  const [thing, other] = selectedThings(layout, selection);
  if (!thing) return selection.cells ? 'cells' : 'selection';
  return other || selection.cells ? 'selection' : thing.type;
}

/** What the tool paints or places, as a sentence for another to follow. Empty for the other tools. */
export function describeChoice({ catalogue }: Layout, toolbox: Toolbox): string {
  const { tool, toPlace, toPaint, isPainting } = toolbox;
  const { type = 'pasted' } = toPlace;
  if (toolbox.stampBeingPlaced) return `Stamp ${toolbox.stampBeingPlaced}. `;
  if (tool === 'place') return `${capitalised(catalogue.get(type)?.title ?? type)}. `;
  return isPainting ? `${capitalised(toPaint)}. ` : '';
}
