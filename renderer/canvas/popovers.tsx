// The toolbar's small panels: themes and layers.
import { Eye, EyeOff, Layers, Lock, LockOpen, type LucideIcon, SwatchBook } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { Popover, Toolbar } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { themeNamed } from '../../core/art/level';
import { setLook } from '../../core/edit/cells';
import { themeNames } from '../../core/level/layout';
import type { Cell } from '../../core/level/level';
import { capitalised } from '../../core/wording';
import { CommandButton } from '../commands/command-button';
import { useCommands } from '../commands/registry';
import { Button, IconButton } from '../ui/button';
import { Checkbox } from '../ui/choices';
import { ButtonAfterDrawing } from '../ui/first-drawing';
import { ThemeSwatch } from './art-swatches';
import { GUIDE_NAMES, GUIDES, LAYERS } from './layers';
import type { CanvasState } from './state';

type Props = { canvas: CanvasState };
type PopoverProps = { label: string; icon: LucideIcon; marked?: boolean; children: ReactNode };

function ToolbarPopover({ label, icon, marked, children }: PopoverProps): ReactElement {
  return (
    <ButtonAfterDrawing>
      <Popover.Root>
        <Toolbar.Button asChild>
          <Popover.Trigger asChild>
            <IconButton label={label} icon={icon} data-marked={marked} />
          </Popover.Trigger>
        </Toolbar.Button>
        <Popover.Portal>
          <Popover.Content
            className="menu canvas-popover column"
            aria-label={label}
            align="end"
            sideOffset={4}
            collisionPadding={8}
          >
            {children}
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </ButtonAfterDrawing>
  );
}

const THEMED: Readonly<Record<string, readonly Cell[]>> = {
  All: ['ground', 'wall', 'ice'],
  Ground: ['ground'],
  Walls: ['wall'],
  Ice: ['ice'],
};
const SAMPLE = ['###', '#..', '#.~'];

const ThemeChoices = observer(function ThemeChoices({ canvas }: Props) {
  const { document } = canvas.session;
  const commands = useCommands();
  const [part, setPart] = useState('All');
  const looks = document.lastLayout?.looks ?? {};
  const { catalogue } = document.checked;
  const cells = THEMED[part] ?? [];
  const refusal = canvas.layers.whyReadOnly('terrain');
  return (
    <>
      <div className="row" role="group" aria-label="What the theme is for">
        {Object.keys(THEMED).map((name) => (
          <Button key={name} aria-pressed={name === part} onClick={() => setPart(name)}>
            {name}
          </Button>
        ))}
      </div>
      <div className="theme-choices" role="group" aria-label="Theme">
        {themeNames(catalogue).map((terrain) => {
          const themed = { ...looks, ...Object.fromEntries(cells.map((cell) => [cell, terrain])) };
          return (
            <Button
              key={terrain}
              look="quiet"
              disabled={!canvas.layout || refusal !== undefined}
              aria-pressed={cells.every((cell) => (looks[cell] ?? 'default') === terrain)}
              onClick={() => document.editLayout('Change theme', (layout) => setLook(layout, cells, terrain))}
            >
              <ThemeSwatch size={60} map={SAMPLE} catalogue={catalogue} looks={themed} />
              <span className="ellipsis">{themeNamed(terrain, catalogue).title}</span>
            </Button>
          );
        })}
      </div>
      <Button onClick={() => commands.run('project.new-theme')}>New theme…</Button>
      {refusal && <p className="muted">{capitalised(refusal)}.</p>}
    </>
  );
});

export function ThemesButton({ canvas }: Props): ReactElement {
  return (
    <ToolbarPopover label="Terrain themes" icon={SwatchBook}>
      <ThemeChoices canvas={canvas} />
    </ToolbarPopover>
  );
}

export const LayersButton = observer(function LayersButton({ canvas }: Props) {
  const { hidden, locked, guides } = canvas.layers;
  return (
    <ToolbarPopover label="Layers" icon={Layers} marked={hidden.length + locked.length > 0}>
      <div>
        {LAYERS.map((layer) => (
          <div key={layer} className="row">
            <span className="grow">{capitalised(layer)}</span>
            <CommandButton
              command={`view.hidden-${layer}`}
              icon={hidden.includes(layer) ? EyeOff : Eye}
              aria-pressed={hidden.includes(layer)}
            />
            <CommandButton
              command={`view.locked-${layer}`}
              icon={locked.includes(layer) ? Lock : LockOpen}
              aria-pressed={locked.includes(layer)}
            />
          </div>
        ))}
      </div>
      <div className="guide-choices">
        {GUIDE_NAMES.map((guide) => (
          <Checkbox
            key={guide}
            checked={guides.includes(guide)}
            onChange={() => canvas.layers.toggleGuide(guide)}
          >
            {GUIDES[guide]}
          </Checkbox>
        ))}
      </div>
    </ToolbarPopover>
  );
});
