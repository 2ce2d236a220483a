// What blocks, conditions and outcomes are called on screen.
import { hasSettings, isLocked, isModifiable, isStarter } from '../../../core/kinds/puzzle/blocks/locks';
import type { EditorBlock } from '../../../core/kinds/puzzle/blocks/paths';
import type { Outcome, Run } from '../../../core/kinds/puzzle/simulate';
import { cellAt } from '../../../core/level/cell-kinds';
import { coordinatesOf } from '../../../core/level/grid';
import type { Action, BranchCondition, Puzzle } from '../../../core/level/level';

/** In the palette's order. The digit that adds a block is its number in this list, whatever the level allows. */
export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  'move-forward': 'Forward',
  'turn-left': 'Left',
  'turn-right': 'Right',
  for: 'For',
  while: 'While',
  if: 'If',
  switch: 'Switch',
};

export const ACTIONS = Object.keys(ACTION_NAMES) as Action[];

export const CONDITION_NAMES: Readonly<Record<BranchCondition, string>> = {
  'path-ahead': 'path ahead',
  'path-left': 'path left',
  'path-right': 'path right',
  default: 'default',
};

export const OUTCOMES: Readonly<Record<Outcome, { name: string; why: (level: Puzzle, run: Run) => string }>> =
  {
    won: { name: 'Won', why: () => 'the player reached the target' },
    blocked: {
      name: 'Blocked',
      why: (_, { pose }) => `no way ${pose.direction} from ${coordinatesOf(pose)}`,
    },
    trapped: {
      name: 'Trapped',
      why: (level, { pose }) => `fell into the ${cellAt(level, pose)} at ${coordinatesOf(pose)}`,
    },
    'not-reached': {
      name: 'Not reached',
      why: (_, { pose }) => `the program ended at ${coordinatesOf(pose)}`,
    },
    'infinite-loop': {
      name: 'Infinite loop',
      why: (_, { pose }) => `it keeps coming back to ${coordinatesOf(pose)}`,
    },
  };

export function starterKind(item: EditorBlock): string | undefined {
  if (!isStarter(item)) return undefined;
  if (isLocked(item)) return 'locked starter';
  return hasSettings(item) && !isModifiable(item) ? 'movable starter with fixed settings' : 'movable starter';
}

/** Such as "For 4, locked starter". */
export function blockName(item: EditorBlock): string {
  const setting =
    item.action === 'for' ? item.count : item.action === 'if' && CONDITION_NAMES[item.condition];
  const name = setting ? `${ACTION_NAMES[item.action]} ${setting}` : ACTION_NAMES[item.action];
  return isStarter(item) ? `${name}, ${starterKind(item)}` : name;
}
