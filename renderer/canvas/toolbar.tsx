import {
  CopyPlus,
  FlipHorizontal2,
  FlipVertical2,
  type LucideIcon,
  RotateCw,
  Scaling,
  Scan,
  Trash2,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { Toolbar } from 'radix-ui';
import type { ReactElement } from 'react';
import type { LevelKind } from '../../core/level/level-kind';
import { CommandButton } from '../commands/command-button';
import { commandById, isEnabled } from '../commands/registry';
import { useSelection } from '../state/selection';
import { LayersButton, ThemesButton } from './popovers';
import { useCanvas } from './state';
import { TOOL_NAMES, TOOLS } from './tools';

function Action({ command: id, icon }: { command: string; icon: LucideIcon }): ReactElement {
  const command = commandById(id);
  return (
    <Toolbar.Button asChild disabled={!command || !isEnabled(command)}>
      <CommandButton command={id} icon={icon} aria-pressed={command?.checked?.()} />
    </Toolbar.Button>
  );
}

export function CanvasToolbar({ kind }: { kind: LevelKind }): ReactElement {
  // Which buttons are enabled and pressed follows from these.
  useSelection(({ selection }) => selection);
  useCanvas(({ tool, hand, hidden, locked }) => [tool, hand.type, hidden, locked].join());
  return (
    <Toolbar.Root className="canvas-toolbar" aria-label="Tools">
      {TOOL_NAMES.filter((tool) => tool !== 'place' && (tool !== 'route' || kind.name === 'shift')).map(
        (tool) => (
          <Action key={tool} command={`tool.${tool}`} icon={TOOLS[tool].icon} />
        ),
      )}
      <Toolbar.Separator />
      <Action command="edit.rotate-right" icon={RotateCw} />
      {/* These icons are named after the mirror's axis. */}
      <Action command="edit.flip-across" icon={FlipVertical2} />
      <Action command="edit.flip-down" icon={FlipHorizontal2} />
      <Action command="edit.duplicate" icon={CopyPlus} />
      <Action command="edit.delete" icon={Trash2} />
      <span className="grow" />
      <ThemesButton />
      <LayersButton />
      <Action command="level.resize" icon={Scaling} />
      <Toolbar.Separator />
      <Action command="view.zoom-out" icon={ZoomOut} />
      <Action command="view.fit" icon={Scan} />
      <Action command="view.zoom-in" icon={ZoomIn} />
    </Toolbar.Root>
  );
}
