import './commands.css';
import { Command as Search } from 'cmdk';
import { levelName } from '../../core/campaign/campaign';
import { openLevel } from '../state/documents';
import { savedCampaigns, storedFile } from '../state/project';
import { Dialog, showDialog } from '../ui/dialog';
import { shortcutText } from './keys';
import { allCommands, isEnabled } from './registry';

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

async function choose(title: string, entries: Entry[]): Promise<unknown> {
  const chosen = await showDialog<Entry>((close) => (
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
  ));
  return chosen?.run();
}

export function showCommandPalette(): Promise<unknown> {
  const entries = allCommands()
    .filter(isEnabled)
    .map(({ label, menu, keys, run }) => ({ label, detail: menu, shortcut: keys?.[0], run }));
  return choose('Commands', entries);
}

export function showLevelPalette(): Promise<unknown> {
  const entries = savedCampaigns()
    .flatMap(({ levels }) => levels)
    .flatMap((level) => {
      const file = storedFile(level.path);
      const { slug = '', id } = level.checked.level ?? {};
      const label = `${slug} ${levelName(level)}`.trim();
      return file ? { label, detail: level.path, alias: id, run: () => openLevel(file) } : [];
    });
  return choose('Open level', entries);
}
