import {
  CopyPlus,
  FlipHorizontal2,
  FlipVertical2,
  type LucideIcon,
  RotateCw,
  Scaling,
  Stamp,
  Trash2,
} from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { Toolbar } from 'radix-ui';
import { memo, type ReactElement } from 'react';
import { CommandButton } from '../commands/command-button';
import { useCommands } from '../commands/registry';
import { ButtonAfterDrawing } from '../ui/first-drawing';
import { useStudio } from '../ui/studio-context';
import { LayersButton, ThemesButton } from './popovers';
import type { CanvasState } from './state';
import { TOOL_NAMES, TOOLS } from './tools';

type ActionProps = { command: string; icon: LucideIcon };

const Action = observer(function Action({ command: id, icon }: ActionProps) {
  const [studio, commands] = [useStudio(), useCommands()];
  const command = commands.byId(id);
  return (
    <ButtonAfterDrawing>
      <Toolbar.Button asChild disabled={!command || !commands.isEnabled(command)}>
        <CommandButton command={id} icon={icon} aria-pressed={command?.checked?.(studio)} />
      </Toolbar.Button>
    </ButtonAfterDrawing>
  );
});

type Props = { canvas: CanvasState; hasRoutes: boolean };

export const CanvasToolbar = memo(function CanvasToolbar({ canvas, hasRoutes }: Props): ReactElement {
  return (
    <Toolbar.Root className="canvas-toolbar row wrap" aria-label="Tools">
      {TOOL_NAMES.filter((tool) => tool !== 'place' && (tool !== 'route' || hasRoutes)).map((tool) => (
        <Action key={tool} command={`tool.${tool}`} icon={TOOLS[tool].icon} />
      ))}
      <Toolbar.Separator />
      <Action command="edit.rotate-right" icon={RotateCw} />
      {/* These icons are named after the mirror's axis. */}
      <Action command="edit.flip-across" icon={FlipVertical2} />
      <Action command="edit.flip-down" icon={FlipHorizontal2} />
      <Action command="edit.duplicate" icon={CopyPlus} />
      <Action command="stamp.save" icon={Stamp} />
      <Action command="edit.delete" icon={Trash2} />
      <span className="grow" />
      <ThemesButton canvas={canvas} />
      <LayersButton canvas={canvas} />
      <Action command="level.resize" icon={Scaling} />
    </Toolbar.Root>
  );
});
