import './commands.css';
import { Command as Search } from 'cmdk';
import { type ReactElement, useState } from 'react';
import { levelName } from '../../core/campaign/campaign';
import { nameOf } from '../../core/campaign/paths';
import type { Services } from '../studio/services';
import type { Studio } from '../studio/studio';
import { Dialog, showDialog } from '../ui/dialog';
import { shortcutText } from './keys';
import { ranked, type Searchable } from './rank';
import { useCommands } from './registry';

interface Entry extends Searchable {
  shortcut?: string;
  picture?: ReactElement;
  run: () => unknown;
}

type PaletteProps = { title: string; entries: Entry[]; close: (chosen?: Entry) => void };

function Palette({ title, entries, close }: PaletteProps): ReactElement {
  const [search, setSearch] = useState('');
  return (
    <Dialog title={title} onCancel={close}>
      <Search label={title} className="palette" shouldFilter={false} loop>
        <Search.Input placeholder="Type to search" value={search} onValueChange={setSearch} />
        <Search.List>
          <Search.Empty className="empty">Nothing matches.</Search.Empty>
          {ranked(entries, search).map((entry, index) => (
            <Search.Item
              key={index}
              className="menu-item"
              value={String(index)}
              onSelect={() => close(entry)}
            >
              <span className="grow row">
                {entry.picture}
                <span className="ellipsis">{entry.label}</span>
              </span>
              <kbd>{entry.shortcut ? shortcutText(entry.shortcut) : entry.detail}</kbd>
            </Search.Item>
          ))}
        </Search.List>
      </Search>
    </Dialog>
  );
}

function CommandPalette({ close }: Pick<PaletteProps, 'close'>): ReactElement {
  const commands = useCommands();
  const entries = commands.all
    .filter((command) => commands.isEnabled(command))
    .map(({ id, label, menu, keys }) => ({
      label,
      detail: menu,
      shortcut: keys?.[0],
      run: () => commands.run(id),
    }));
  return <Palette title="Commands" entries={entries} close={close} />;
}

export async function showCommandPalette(studio: Studio): Promise<void> {
  const chosen = await showDialog<Entry>(studio, (close) => <CommandPalette close={close} />);
  chosen?.run();
}

/** Lets the designer search the entries, and runs the one chosen. */
export async function showPalette(studio: Services, title: string, entries: Entry[]): Promise<void> {
  const chosen = await showDialog<Entry>(studio, (close) => <Palette {...{ title, entries, close }} />);
  chosen?.run();
}

export async function showLevelPalette(studio: Studio): Promise<void> {
  const entries = studio.project.campaigns
    .flatMap(({ levels }) => levels)
    .map((level) => {
      const { slug = '', id = '' } = level.checked.level ?? {};
      const label = `${slug} ${levelName(level)}`.trim();
      const names = [levelName(level), slug, id, nameOf(level.path)];
      return { label, detail: level.path, names, run: () => studio.tabs.open(level.path) };
    });
  await showPalette(studio, 'Open level', entries);
}
