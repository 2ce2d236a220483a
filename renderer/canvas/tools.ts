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
} from 'lucide-react';
import type { ToolName } from './state';

interface Tool {
  label: string;
  /** Tiled's, where it has the tool. */
  key: string;
  icon: LucideIcon;
  hint: string;
}

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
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
    label: "Boss's route",
    key: 'T',
    icon: Route,
    hint: 'Click to add a point, Shift-click to insert one. Delete removes.',
  },
};

export const TOOL_NAMES = Object.keys(TOOLS) as readonly ToolName[];
