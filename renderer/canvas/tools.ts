import {
  Brush,
  Eraser,
  type LucideIcon,
  MousePointer2,
  PaintBucket,
  Route,
  Slash,
  Square,
  SquareDashed,
  Stamp,
  StickyNote,
} from 'lucide-react';
import { BUILT_IN_CATALOGUE, type ObjectType } from '../../core/level/catalogue';
import type { Layout } from '../../core/level/layout';
import { objectTypesOf } from '../../core/level/level-kind';

interface Tool {
  label: string;
  /** The same key as in Tiled, where Tiled has the tool. */
  key: string;
  icon: LucideIcon;
  hint: string;
}

/** The type whose route a level of this kind can have. Without one, it has no route tool. */
export function routedType({ kind, catalogue }: Layout): ObjectType | undefined {
  return objectTypesOf(kind, catalogue).find(({ path }) => path);
}

export const TOOLS = {
  select: { label: 'Select', key: 'S', icon: MousePointer2, hint: 'Click or drag to select. Shift adds.' },
  cells: {
    label: 'Select cells',
    key: 'R',
    icon: SquareDashed,
    hint: 'Drag round cells to move, turn or copy them.',
  },
  brush: { label: 'Brush', key: 'B', icon: Brush, hint: 'Drag to paint. Right-click picks from the map.' },
  line: { label: 'Line', key: 'L', icon: Slash, hint: 'Drag from one end to the other.' },
  rectangle: {
    label: 'Rectangle',
    key: 'P',
    icon: Square,
    hint: 'Drag from corner to corner. Shift paints only the outline.',
  },
  fill: { label: 'Fill', key: 'F', icon: PaintBucket, hint: 'Click to fill an area of like cells.' },
  eraser: { label: 'Eraser', key: 'E', icon: Eraser, hint: 'Drag to delete objects and clear cells.' },
  place: { label: 'Place', key: 'O', icon: Stamp, hint: 'Click to place, or drag out a size. Z rotates.' },
  route: {
    label: `${[...BUILT_IN_CATALOGUE.values()].find(({ path }) => path)?.title}'s route`,
    key: 'T',
    icon: Route,
    hint: 'Click to add a point, Shift-click to insert one. Delete removes.',
  },
  note: {
    label: 'Note',
    key: 'N',
    icon: StickyNote,
    hint: 'Click a cell to write or edit its note. Drag a note to move it.',
  },
} as const satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
export const TOOL_NAMES = Object.keys(TOOLS) as readonly ToolName[];
