import type { Turn } from '../../core/edit/motion';
import { puzzleKind } from '../../core/kinds/puzzle/kind';
import { shiftKind } from '../../core/kinds/shift/kind';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { CELLS } from '../../core/level/cell-kinds';
import { objectTypesOf } from '../../core/level/level-kind';
import type { Command } from '../commands/registry';
import { activeDocument } from '../state/documents';
import {
  chooseInk,
  chooseTool,
  chooseType,
  deleteRoutePoint,
  deleteSelection,
  duplicateSelection,
  hasSelection,
  holdsClip,
  pick,
  selectAll,
  stepBack,
  turnHandOrSelection,
} from './actions';
import { copySelection, paste } from './clipboard';
import { focusCanvas, PANEL } from './focus';
import { showResizeDialog } from './resize-dialog';
import { editableLevel, GUIDES, type GuideName, LAYERS, toggled, useCanvas } from './state';
import { TOOL_NAMES, TOOLS } from './tools';
import { fitView, zoomBy } from './view';

const ZOOM_STEP = 1.4;
const TURNS: readonly [Turn, label: string, key: string][] = [
  ['rotate-right', 'Rotate right', 'Z'],
  ['rotate-left', 'Rotate left', 'Shift+Z'],
  ['flip-across', 'Flip horizontally', 'X'],
  ['flip-down', 'Flip vertically', 'Y'],
];

const isShown = (): boolean => activeDocument()?.layout !== undefined;
const canEdit = (): boolean => editableLevel() !== undefined;
const isShift = (): boolean => activeDocument()?.layout?.kind.name === 'shift';

function grouped(
  menu: Command['menu'],
  group: string,
  shared: Partial<Command>,
  commands: Omit<Command, 'menu' | 'group'>[],
): Command[] {
  return commands.map((command) => ({ menu, group, ...shared, ...command }));
}

const editCommands: Command[] = [
  ...grouped('Edit', 'clipboard', { nativeKeys: true, enabled: hasSelection }, [
    { id: 'edit.cut', label: 'Cut', keys: ['Mod+X'], run: () => copySelection(true) },
    { id: 'edit.copy', label: 'Copy', keys: ['Mod+C'], run: () => copySelection(false) },
    { id: 'edit.paste', label: 'Paste', keys: ['Mod+V'], enabled: canEdit, run: paste },
  ]),
  ...grouped('Edit', 'selection', { within: PANEL, enabled: hasSelection }, [
    { id: 'edit.duplicate', label: 'Duplicate', keys: ['Mod+D'], run: duplicateSelection },
    {
      id: 'edit.delete',
      label: 'Delete',
      keys: ['Delete', 'Backspace'],
      enabled: () => hasSelection() || (canEdit() && useCanvas.getState().tool === 'route'),
      run: () => deleteRoutePoint() || deleteSelection(),
    },
    { id: 'edit.select-all', label: 'Select all', keys: ['Mod+A'], enabled: canEdit, run: selectAll },
    { id: 'edit.step-back', label: 'Cancel or deselect', keys: ['Escape'], enabled: canEdit, run: stepBack },
  ]),
  ...grouped(
    'Edit',
    'turn',
    { within: PANEL, enabled: () => holdsClip() || hasSelection() },
    TURNS.map(([how, label, key]) => ({
      id: `edit.${how}`,
      label,
      keys: [key],
      run: () => turnHandOrSelection(how),
    })),
  ),
];

const viewCommands: Command[] = [
  ...grouped('View', 'zoom', { enabled: isShown }, [
    { id: 'view.canvas', label: 'Go to the map', keys: ['Alt+M'], whileTyping: true, run: focusCanvas },
    { id: 'view.zoom-in', label: 'Zoom in', keys: ['+', '='], run: () => zoomBy(ZOOM_STEP) },
    { id: 'view.zoom-out', label: 'Zoom out', keys: ['-'], run: () => zoomBy(1 / ZOOM_STEP) },
    { id: 'view.fit', label: 'Fit the map', keys: ['0'], run: fitView },
  ]),
  ...grouped(
    'View',
    'guides',
    { enabled: isShown },
    (Object.keys(GUIDES) as GuideName[]).map((guide) => ({
      id: `view.guide-${guide}`,
      label: GUIDES[guide],
      keys: guide === 'grid' ? ['G'] : undefined,
      checked: () => useCanvas.getState().guides.includes(guide),
      run: () => useCanvas.setState(({ guides }) => ({ guides: toggled(guides, guide) })),
    })),
  ),
  ...(['hidden', 'locked'] as const).flatMap((state) =>
    grouped(
      'View',
      state,
      { enabled: isShown },
      LAYERS.map((layer) => ({
        id: `view.${state}-${layer}`,
        label: `${state === 'hidden' ? 'Hide' : 'Lock'} ${layer}`,
        checked: () => useCanvas.getState()[state].includes(layer),
        run: () =>
          useCanvas.setState((canvas) => ({ [state]: toggled(canvas[state], layer), drag: undefined })),
      })),
    ),
  ),
];

const toolCommands: Command[] = [
  ...grouped('Tools', 'tools', { enabled: canEdit }, [
    ...TOOL_NAMES.map((tool) => ({
      id: `tool.${tool}`,
      label: TOOLS[tool].label,
      keys: [TOOLS[tool].key],
      enabled: () => canEdit() && (tool !== 'route' || isShift()),
      checked: () => useCanvas.getState().tool === tool,
      run: () => chooseTool(tool),
    })),
    { id: 'tool.pick', label: 'Pick what is at the cursor', keys: ['I'], run: pick },
  ]),
  ...grouped(
    'Tools',
    'cells',
    { enabled: canEdit },
    CELLS.map((cell, index) => ({
      id: `paint.${cell}`,
      label: `Paint ${cell}`,
      keys: [String(index + 1)],
      run: () => chooseInk(cell),
    })),
  ),
  ...grouped(
    'Tools',
    'objects',
    {},
    objectTypesOf(shiftKind, BUILT_IN_CATALOGUE).map(({ name, title }) => ({
      id: `place.${name}`,
      label: `Place ${title === 'DJ' ? title : name}`,
      enabled: () =>
        canEdit() &&
        (isShift() || objectTypesOf(puzzleKind, BUILT_IN_CATALOGUE).some((type) => type.name === name)),
      run: () => {
        chooseType(name);
        focusCanvas();
      },
    })),
  ),
];

export const canvasCommands: Command[] = [
  ...editCommands,
  ...viewCommands,
  ...toolCommands,
  {
    id: 'level.resize',
    label: 'Resize map…',
    menu: 'Level',
    group: 'map',
    enabled: canEdit,
    run: showResizeDialog,
  },
];
