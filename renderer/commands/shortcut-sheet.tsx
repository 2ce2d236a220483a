import type { ReactElement } from 'react';
import type { Studio } from '../studio/studio';
import { Dialog, showDialog } from '../ui/dialog';
import { shortcutText } from './keys';
import { MENUS, useCommands } from './registry';

function ShortcutSheet({ close }: { close: () => void }): ReactElement {
  const commands = useCommands();
  return (
    <Dialog title="Keyboard shortcuts" wide onCancel={close} cancel="Close">
      <div tabIndex={0} role="group" aria-label="Shortcuts" className="shortcut-sheet">
        {MENUS.map((menu) => (
          <section key={menu}>
            <h3>{menu}</h3>
            {commands.all
              .filter((command) => command.menu === menu && command.keys)
              .map(({ id, label, keys = [] }) => (
                <p key={id} className="row">
                  <span className="grow">{label}</span>
                  <kbd>{keys.map(shortcutText).join(' or ')}</kbd>
                </p>
              ))}
          </section>
        ))}
      </div>
      <p className="muted">
        On the map, arrows move the cursor or nudge the selection; Ctrl+arrows always move the cursor; Enter
        clicks; Shift+arrows drag until Enter; Alt+arrows resize. Hold Space and drag to pan. Escape leaves
        the JSON pane, where Tab indents.
      </p>
    </Dialog>
  );
}

export function showShortcutSheet(studio: Studio): Promise<void> {
  return showDialog(studio, (close) => <ShortcutSheet close={close} />);
}
