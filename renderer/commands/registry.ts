// Each command is declared once. The menus, the palette, the shortcut sheet and the keyboard all read this list.
import { createContext, use } from 'react';
import { clipped } from '../../core/wording';
import type { Session } from '../studio/session';
import type { Studio } from '../studio/studio';
import { Typing } from '../studio/typing';

export const MENUS = ['File', 'Edit', 'View', 'Tools', 'Level', 'Help'] as const;

export type Menu = (typeof MENUS)[number];

export interface Command {
  /** Such as `file.save`. */
  id: string;
  label: string;
  menu: Menu;
  /** Commands of one group stand together in their menu. */
  group: string;
  /** See keys.ts. The first is the one shown. */
  keys?: readonly string[];
  /** The keys also work in text fields and the JSON pane. Only for keys that mean nothing else there. */
  whileTyping?: boolean;
  /** A selector: the keys work only while the focus is inside a match, as arrows, Enter and Delete must. */
  within?: string;
  /** The keys are shown but left to the browser, which turns them into an event of its own (cut, copy, paste). */
  nativeKeys?: boolean;
  /** The browser's menus leave the command out while this is false, as for another kind of level. */
  listed?: (studio: Studio) => boolean;
  /** What it would act on now, such as the step that Undo takes back. Tooltips and the browser's menus show it. */
  detail?: (studio: Studio) => string | undefined;
  enabled?: (studio: Studio) => boolean;
  checked?: (studio: Studio) => boolean;
  run: (studio: Studio) => unknown;
}

/** The `enabled` and `run` of a command that acts on the level on show. */
export function onLevel(
  run: (session: Session, studio: Studio) => unknown,
  applies: (session: Session) => boolean = () => true,
): Pick<Command, 'enabled' | 'run'> {
  return {
    enabled: ({ tabs }) => tabs.active !== undefined && applies(tabs.active),
    run: (studio) => studio.tabs.active && run(studio.tabs.active, studio),
  };
}

export function inGroup(menu: Menu, group: string, commands: Omit<Command, 'menu' | 'group'>[]): Command[] {
  return commands.map((command) => ({ ...command, menu, group }));
}

/** The commands of one studio. */
export class Commands {
  constructor(
    private readonly studio: Studio,
    readonly all: readonly Command[],
  ) {}

  byId(id: string): Command | undefined {
    return this.all.find((command) => command.id === id);
  }

  isEnabled(command: Command): boolean {
    return command.enabled?.(this.studio) ?? true;
  }

  /** Such as "Undo: Paint wall". */
  labelOf({ label, detail }: Command): string {
    const more = detail?.(this.studio);
    return more ? `${label}: ${clipped(more, 40)}` : label;
  }

  /** A half-typed field is stored first, since it bears on whether a command applies and on what it does. */
  finishTyping(): void {
    this.studio.part(Typing).finish();
  }

  run(id: string): void {
    this.finishTyping();
    const command = this.byId(id);
    if (command && this.isEnabled(command)) this.studio.notices.attempt(() => command.run(this.studio));
  }
}

export const CommandsContext = createContext<Commands | undefined>(undefined);

export function useCommands(): Commands {
  const commands = use(CommandsContext);
  if (!commands) throw new Error('This component must be inside a CommandsContext.');
  return commands;
}
