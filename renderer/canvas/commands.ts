import { folderOf } from '../../core/campaign/paths';
import type { Turn } from '../../core/edit/motion';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { CELLS } from '../../core/level/cell-kinds';
import { type Command, type Menu, onLevel } from '../commands/registry';
import { deleteStamp, stampsFor } from '../studio/project/stamps';
import type { Studio } from '../studio/studio';
import { copySelection, paste } from './clipboard';
import { focusCanvas, PANEL } from '../ui/canvas-focus';
import { findTypeToPlace } from './find-type';
import { GUIDE_NAMES, GUIDES, LAYERS, Layers } from './layers';
import { showResizeDialog } from './resize-dialog';
import { showRenameStampDialog, showSaveStampDialog } from './stamp-dialogs';
import { CanvasState } from './state';
import { Toolbox } from './toolbox';
import { routedType, TOOL_NAMES, TOOLS } from './tools';
import * as actions from './actions';

const ZOOM_STEP = 1.4;

/** A command that acts on the canvas on show. Without `applies`, it needs a level that can be edited. */
interface CanvasCommand extends Omit<Command, 'menu' | 'group' | 'enabled' | 'run'> {
  applies?: (canvas: CanvasState) => boolean;
  run: (canvas: CanvasState, studio: Studio) => unknown;
}

const isShown = ({ session }: CanvasState): boolean => session.document.lastLayout !== undefined;
const canEdit = ({ layout }: CanvasState): boolean => layout !== undefined;
const hasSelection = (canvas: CanvasState): boolean => canvas.hasSelection;
const canTurn = (canvas: CanvasState): boolean => !!canvas.toolbox.clipBeingPlaced || canvas.hasSelection;

function grouped(menu: Menu, group: string, shared: Partial<CanvasCommand>, all: CanvasCommand[]): Command[] {
  return all.map((command) => {
    const { run, applies = canEdit, ...rest } = { ...shared, ...command };
    const action = onLevel(
      (session, studio) => run(session.part(CanvasState), studio),
      (session) => applies(session.part(CanvasState)),
    );
    return { menu, group, ...rest, ...action };
  });
}

const turning = (how: Turn) => (canvas: CanvasState) => actions.turnClipOrSelection(canvas, how);

const editCommands: Command[] = [
  ...grouped('Edit', 'clipboard', { nativeKeys: true, applies: hasSelection }, [
    { id: 'edit.cut', label: 'Cut', keys: ['Mod+X'], run: (canvas) => copySelection(canvas, true) },
    { id: 'edit.copy', label: 'Copy', keys: ['Mod+C'], run: (canvas) => copySelection(canvas, false) },
    { id: 'edit.paste', label: 'Paste', keys: ['Mod+V'], applies: canEdit, run: paste },
  ]),
  ...grouped('Edit', 'selection', { within: PANEL, applies: hasSelection }, [
    { id: 'edit.duplicate', label: 'Duplicate', keys: ['Mod+D'], run: actions.duplicateSelection },
    { id: 'stamp.save', label: 'Save as a stamp…', keys: ['Shift+S'], run: showSaveStampDialog },
    {
      id: 'edit.delete',
      label: 'Delete',
      keys: ['Delete', 'Backspace'],
      applies: (canvas) => canvas.hasSelection || (canEdit(canvas) && canvas.toolbox.tool === 'route'),
      run: (canvas) => actions.deleteRoutePoint(canvas) || actions.deleteSelection(canvas, 'Delete'),
    },
  ]),
  ...grouped('Edit', 'selection', { within: PANEL }, [
    { id: 'edit.select-all', label: 'Select all', keys: ['Mod+A'], run: actions.selectAll },
    { id: 'edit.step-back', label: 'Cancel or deselect', keys: ['Escape'], run: actions.cancelOrDeselect },
  ]),
  ...grouped('Edit', 'turn', { within: PANEL, applies: canTurn }, [
    { id: 'edit.rotate-right', label: 'Rotate right', keys: ['Z'], run: turning('rotate-right') },
    { id: 'edit.rotate-left', label: 'Rotate left', keys: ['Shift+Z'], run: turning('rotate-left') },
    { id: 'edit.flip-across', label: 'Flip horizontally', keys: ['X'], run: turning('flip-across') },
    { id: 'edit.flip-down', label: 'Flip vertically', keys: ['Y'], run: turning('flip-down') },
  ]),
];

const guideCommands = GUIDE_NAMES.map<CanvasCommand>((guide) => ({
  id: `view.guide-${guide}`,
  label: GUIDES[guide],
  keys: guide === 'grid' ? ['G'] : undefined,
  checked: (studio) => studio.part(Layers).guides.includes(guide),
  run: ({ layers }) => layers.toggleGuide(guide),
}));

function layerCommands(state: 'hidden' | 'locked', verb: string): CanvasCommand[] {
  return LAYERS.map((layer) => ({
    id: `view.${state}-${layer}`,
    label: `${verb} ${layer}`,
    checked: (studio) => studio.part(Layers)[state].includes(layer),
    run: (canvas) => {
      canvas.cancelDrag();
      canvas.layers.toggle(state, layer);
    },
  }));
}

const toolCommands = TOOL_NAMES.map<CanvasCommand>((tool) => ({
  id: `tool.${tool}`,
  label: TOOLS[tool].label,
  keys: [TOOLS[tool].key],
  applies: ({ layout }) => layout !== undefined && (tool !== 'route' || routedType(layout) !== undefined),
  checked: (studio) => studio.part(Toolbox).tool === tool,
  run: (canvas) => canvas.choose({ tool }),
}));

const paintCommands = CELLS.map<CanvasCommand>((cell, index) => ({
  id: `paint.${cell}`,
  label: `Paint ${cell}`,
  keys: [String(index + 1)],
  run: (canvas) => actions.chooseCell(canvas, cell),
}));

const placeCommands = [...BUILT_IN_CATALOGUE.values()].map<CanvasCommand>(({ name, title }) => ({
  id: `place.${name}`,
  label: `Place ${title === title.toUpperCase() ? title : name}`,
  applies: ({ layout }) => layout?.kind.objectTypes.includes(name) ?? false,
  run: (canvas) => {
    actions.chooseType(canvas, name);
    focusCanvas();
  },
}));

/** These act on the stamp that is chosen in the palette. */
const stampCommands = grouped(
  'Tools',
  'stamps',
  {
    listed: ({ tabs }) => tabs.active !== undefined && stampsFor(tabs.active).length > 0,
    applies: ({ toolbox }) => toolbox.stampBeingPlaced !== undefined,
  },
  [
    {
      id: 'stamp.rename',
      label: 'Rename the chosen stamp…',
      run: (canvas, studio) => showRenameStampDialog(canvas, studio, canvas.toolbox.stampBeingPlaced!),
    },
    {
      id: 'stamp.delete',
      label: 'Delete the chosen stamp',
      run: ({ session, toolbox }, studio) =>
        deleteStamp(studio, folderOf(session.document.path), toolbox.stampBeingPlaced!),
    },
  ],
);

const zoomBy = (factor: number) => (canvas: CanvasState) => canvas.camera.zoomBy(factor);

export const canvasCommands: Command[] = [
  ...editCommands,
  ...grouped('View', 'zoom', { applies: isShown }, [
    { id: 'view.canvas', label: 'Go to the map', keys: ['Alt+M'], whileTyping: true, run: focusCanvas },
    { id: 'view.zoom-in', label: 'Zoom in', keys: ['+', '='], run: zoomBy(ZOOM_STEP) },
    { id: 'view.zoom-out', label: 'Zoom out', keys: ['-'], run: zoomBy(1 / ZOOM_STEP) },
    { id: 'view.fit', label: 'Fit the map', keys: ['0'], run: ({ camera }) => camera.fit() },
  ]),
  ...grouped('View', 'guides', { applies: isShown }, guideCommands),
  ...grouped('View', 'hidden', { applies: isShown }, layerCommands('hidden', 'Hide')),
  ...grouped('View', 'locked', { applies: isShown }, layerCommands('locked', 'Lock')),
  ...grouped('Tools', 'tools', {}, [
    ...toolCommands,
    { id: 'tool.pick', label: 'Pick what is at the cursor', keys: ['I'], run: actions.pick },
  ]),
  ...grouped('Tools', 'cells', {}, paintCommands),
  ...grouped('Tools', 'objects', {}, [
    { id: 'place.find', label: 'Find an object to place…', keys: ['Shift+O'], run: findTypeToPlace },
    ...placeCommands,
  ]),
  ...stampCommands,
  ...grouped('Level', 'map', {}, [{ id: 'level.resize', label: 'Resize map…', run: showResizeDialog }]),
];
