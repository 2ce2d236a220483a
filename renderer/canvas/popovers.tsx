// The toolbar's small panels: themes and layers.
import { Eye, EyeOff, Layers, Lock, LockOpen, type LucideIcon, SwatchBook } from 'lucide-react';
import { Popover, Toolbar } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { drawLevel } from '../../core/art/level';
import { THEMES } from '../../core/art/themes';
import { setLook } from '../../core/edit/cells';
import { layoutOf } from '../../core/kinds/kind-of';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { TERRAINS } from '../../core/level/layout';
import type { Cell } from '../../core/level/level';
import { capitalised } from '../../core/wording';
import { CommandButton } from '../commands/command-button';
import { runCommand } from '../commands/registry';
import { useActiveDocument } from '../state/documents';
import { editLayout } from '../state/editing';
import { Button, IconButton } from '../ui/button';
import { closedBecause, editableLevel, type GuideName, GUIDES, LAYERS, useCanvas } from './state';
import { Swatch } from './swatch';

function ToolbarPopover({
  label,
  icon,
  marked,
  children,
}: {
  label: string;
  icon: LucideIcon;
  marked?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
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
  );
}

const THEMED: Readonly<Record<string, readonly Cell[]>> = {
  All: ['ground', 'wall', 'ice'],
  Ground: ['ground'],
  Walls: ['wall'],
  Ice: ['ice'],
};
const SAMPLE = ['###', '#..', '#.~'];

function ThemeChoices(): ReactElement {
  const [part, setPart] = useState('All');
  const looks = useActiveDocument()?.layout?.looks ?? {};
  const cells = THEMED[part] ?? [];
  const closed = closedBecause('terrain');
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
        {TERRAINS.map((terrain) => {
          const sample = {
            ...layoutOf({ map: SAMPLE }, BUILT_IN_CATALOGUE)!,
            looks: { ...looks, ...Object.fromEntries(cells.map((cell) => [cell, terrain])) },
          };
          return (
            <Button
              key={terrain}
              look="quiet"
              disabled={!editableLevel() || closed !== undefined}
              aria-pressed={cells.every((cell) => (looks[cell] ?? 'default') === terrain)}
              onClick={() => editLayout('Change theme', (level) => setLook(level, cells, terrain))}
            >
              <Swatch size={60} cells={SAMPLE.length} draw={(pen) => drawLevel(pen, sample)} />
              {THEMES[terrain].title}
            </Button>
          );
        })}
      </div>
      {closed && <p className="muted">{capitalised(closed)}.</p>}
    </>
  );
}

export function ThemesButton(): ReactElement {
  return (
    <ToolbarPopover label="Terrain themes" icon={SwatchBook}>
      <ThemeChoices />
    </ToolbarPopover>
  );
}

export function LayersButton(): ReactElement {
  const [hidden, locked, guides] = [
    useCanvas((state) => state.hidden),
    useCanvas((state) => state.locked),
    useCanvas((state) => state.guides),
  ];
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
        {(Object.keys(GUIDES) as GuideName[]).map((guide) => (
          <label key={guide} className="row">
            <input
              type="checkbox"
              checked={guides.includes(guide)}
              onChange={() => runCommand(`view.guide-${guide}`)}
            />
            {GUIDES[guide]}
          </label>
        ))}
      </div>
    </ToolbarPopover>
  );
}
