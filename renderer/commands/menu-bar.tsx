import { Check } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { Menubar } from 'radix-ui';
import { Fragment, memo, type ReactElement, useRef } from 'react';
import { useStudio } from '../ui/studio-context';
import { IS_MAC, shortcutText } from './keys';
import { type Command, type Menu, MENUS, useCommands } from './registry';

type Choosing = { onChoose: (id: string) => void };

const Item = observer(function Item({ command, onChoose }: Choosing & { command: Command }) {
  const [studio, commands] = [useStudio(), useCommands()];
  const { id, label, keys: [key] = [], checked } = command;
  const shared = {
    className: 'menu-item',
    'aria-label': label,
    'aria-keyshortcuts': key?.replace('Mod', IS_MAC ? 'Meta' : 'Control'),
    disabled: !commands.isEnabled(command),
    onSelect: () => onChoose(id),
  };
  const content = (
    <>
      {commands.labelOf(command)}
      {key && <kbd>{shortcutText(key)}</kbd>}
    </>
  );
  if (!checked) return <Menubar.Item {...shared}>{content}</Menubar.Item>;
  return (
    <Menubar.CheckboxItem {...shared} checked={checked(studio)}>
      <Menubar.ItemIndicator className="menu-check">
        <Check aria-hidden />
      </Menubar.ItemIndicator>
      {content}
    </Menubar.CheckboxItem>
  );
});

const Items = observer(function Items({ menu, onChoose }: Choosing & { menu: Menu }) {
  const studio = useStudio();
  const commands = useCommands().all.filter(
    (command) => command.menu === menu && (command.listed?.(studio) ?? true),
  );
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
});

/** The browser host's menus. Electron has native ones, from the same commands. */
export const MenuBar = memo(function MenuBar(): ReactElement {
  const commands = useCommands();
  const chosen = useRef<string>(undefined);
  // A command runs once its menu has given the focus back, so that the command may move it.
  const afterClose = (): void => {
    const id = chosen.current;
    if (id) setTimeout(() => commands.run(id));
    chosen.current = undefined;
  };

  return (
    <Menubar.Root className="row menu-bar">
      {MENUS.map((menu) => (
        <Menubar.Menu key={menu}>
          <Menubar.Trigger className="button quiet">{menu}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" onCloseAutoFocus={afterClose}>
              <Items menu={menu} onChoose={(id) => (chosen.current = id)} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
});
