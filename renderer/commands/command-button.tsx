import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { type Button, IconButton } from '../ui/button';
import { shortcutText } from './keys';
import { useCommands } from './registry';

type Props = { command: string; icon: LucideIcon } & ComponentProps<typeof Button>;

/** An icon that runs a command, named after it and with its shortcut in the tooltip. */
export function CommandButton({ command: id, ...rest }: Props): ReactElement {
  const commands = useCommands();
  const { label = id, keys: [key] = [] } = commands.byId(id) ?? {};
  const title = key ? `${label} (${shortcutText(key)})` : label;
  return <IconButton label={label} title={title} onClick={() => commands.run(id)} {...rest} />;
}
