import { Check } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { memo, Fragment, type ReactElement, useRef } from 'react';
import { IS_MAC, shortcutText } from './keys';
import { allCommands, type Command, isEnabled, MENUS, runCommand } from './registry';

function Item({ command, onChoose }: { command: Command; onChoose: (id: string) => void }): ReactElement {
  const { id, label, keys: [key] = [], checked } = command;
  const shared = {
    className: 'menu-item',
    'aria-label': label,
    'aria-keyshortcuts': key?.replace('Mod', IS_MAC ? 'Meta' : 'Control'),
    disabled: !isEnabled(command),
    onSelect: () => onChoose(id),
  };
  const content = (
    <>
      {label}
      {key && <kbd>{shortcutText(key)}</kbd>}
    </>
  );
  if (!checked) return <Menubar.Item {...shared}>{content}</Menubar.Item>;
  return (
    <Menubar.CheckboxItem {...shared} checked={checked()}>
      <Menubar.ItemIndicator className="menu-check">
        <Check aria-hidden />
      </Menubar.ItemIndicator>
      {content}
    </Menubar.CheckboxItem>
  );
}

/** Rendered each time that its menu opens, so it shows what applies now. */
function Items({
  menu,
  onChoose,
}: {
  menu: Command['menu'];
  onChoose: (id: string) => void;
}): ReactElement[] {
  const commands = allCommands().filter((command) => command.menu === menu);
  return [...new Set(commands.map(({ group }) => group))].map((group, index) => (
    <Fragment key={group}>
      {index > 0 && <Menubar.Separator className="menu-separator" />}
      {commands
        .filter((command) => command.group === group)
        .map((command) => (
          <Item key={command.id} command={command} onChoose={onChoose} />
        ))}
    </Fragment>
  ));
}

/** The browser host's menus. Electron has native ones, from the same commands. */
export const MenuBar = memo(function MenuBar(): ReactElement {
  const chosen = useRef<string>(undefined);
  // A command runs once its menu has given the focus back, so that the command may move it.
  const afterClose = (): void => {
    if (chosen.current) setTimeout(runCommand, 0, chosen.current);
    chosen.current = undefined;
  };
  const choose = (id: string): void => {
    chosen.current = id;
  };
  return (
    <Menubar.Root className="row menu-bar">
      {MENUS.map((menu) => (
        <Menubar.Menu key={menu}>
          <Menubar.Trigger className="button quiet">{menu}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" onCloseAutoFocus={afterClose}>
              <Items menu={menu} onChoose={choose} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
});
