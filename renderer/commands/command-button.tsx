import type { LucideIcon } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ComponentProps } from 'react';
import { type Button, IconButton } from '../ui/button';
import { shortcutText } from './keys';
import { useCommands } from './registry';

type Props = { command: string; icon: LucideIcon } & ComponentProps<typeof Button>;

/** An icon that runs a command, named after it and with its shortcut in the tooltip. */
export const CommandButton = observer(function CommandButton({ command: id, ...rest }: Props) {
  const commands = useCommands();
  const command = commands.byId(id);
  const { label = id, keys: [key] = [] } = command ?? {};
  const named = command ? commands.labelOf(command) : label;
  const title = key ? `${named} (${shortcutText(key)})` : named;
  return <IconButton label={label} title={title} onClick={() => commands.run(id)} {...rest} />;
});
