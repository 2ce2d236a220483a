import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { type Button, IconButton } from '../ui/button';
import { shortcutText } from './keys';
import { useCommands } from './registry';

/** An icon that runs a command, named after it and with its shortcut in the tooltip. */
export function CommandButton({
  command: id,
  ...rest
}: { command: string; icon: LucideIcon } & ComponentProps<typeof Button>): ReactElement {
  const commands = useCommands();
  const { label = id, keys: [key] = [] } = commands.byId(id) ?? {};
  return (
    <IconButton
      label={label}
      title={key ? `${label} (${shortcutText(key)})` : label}
      onClick={() => commands.run(id)}
      {...rest}
    />
  );
}
