import './commands.css';
import { Command as Search } from 'cmdk';
import type { ReactElement } from 'react';
import { levelName } from '../../core/campaign/campaign';
import type { Studio } from '../studio/studio';
import { Dialog, showDialog } from '../ui/dialog';
import { shortcutText } from './keys';
import { useCommands } from './registry';

interface Entry {
  label: string;
  /** Shown at the right, and searched too. */
  detail: string;
  /** Searched, but not shown. */
  alias?: string;
  shortcut?: string;
  run: () => unknown;
}

/** Every word must occur; a label that starts with the search comes first. */
function score(value: string, search: string): number {
  const [text, wanted] = [value.toLowerCase(), search.trim().toLowerCase()];
  if (!wanted.split(/\s+/).every((word) => text.includes(word))) return 0;
  return text.startsWith(wanted) ? 1 : 0.5;
}

type PaletteProps = { title: string; entries: Entry[]; close: (chosen?: Entry) => void };

function Palette({ title, entries, close }: PaletteProps): ReactElement {
  return (
    <Dialog title={title} onCancel={close}>
      <Search label={title} className="palette" filter={score} loop>
        <Search.Input placeholder="Type to search" />
        <Search.List>
          <Search.Empty className="empty">Nothing matches.</Search.Empty>
          {entries.map((entry, index) => (
            <Search.Item
              key={index}
              className="menu-item"
              value={`${entry.label} ${entry.detail} ${entry.alias ?? ''}`}
              onSelect={() => close(entry)}
            >
              <span className="grow ellipsis">{entry.label}</span>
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

export async function showLevelPalette(studio: Studio): Promise<void> {
  const entries = studio.project.campaigns
    .flatMap(({ levels }) => levels)
    .map((level) => {
      const { slug = '', id } = level.checked.level ?? {};
      const label = `${slug} ${levelName(level)}`.trim();
      return { label, detail: level.path, alias: id, run: () => studio.tabs.open(level.path) };
    });
  const chosen = await showDialog<Entry>(studio, (close) => (
    <Palette title="Open level" entries={entries} close={close} />
  ));
  chosen?.run();
}
