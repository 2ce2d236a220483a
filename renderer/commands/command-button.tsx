import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { IconButton } from '../ui/button';
import { shortcutText } from './keys';
import { commandById, runCommand } from './registry';

/** An icon that runs a command, named after it and with its shortcut in the tooltip. */
export function CommandButton({
  command: id,
  ...rest
}: { command: string; icon: LucideIcon } & ComponentProps<'button'>): ReactElement {
  const { label = id, keys: [key] = [] } = commandById(id) ?? {};
  return (
    <IconButton
      label={label}
      title={key ? `${label} (${shortcutText(key)})` : label}
      onClick={() => runCommand(id)}
      {...rest}
    />
  );
}
