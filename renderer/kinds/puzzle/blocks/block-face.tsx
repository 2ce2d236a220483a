import {
  ArrowUp,
  CornerUpLeft,
  CornerUpRight,
  type LucideIcon,
  RefreshCw,
  Repeat,
  Signpost,
  Split,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Action } from '../../../../core/level/level';
import { ACTION_NAMES } from '../words';

const ICONS: Readonly<Record<Action, LucideIcon>> = {
  'move-forward': ArrowUp,
  'turn-left': CornerUpLeft,
  'turn-right': CornerUpRight,
  for: Repeat,
  while: RefreshCw,
  if: Split,
  switch: Signpost,
};

export function BlockFace({ action }: { action: Action }): ReactElement {
  const Icon = ICONS[action];
  return (
    <>
      <Icon aria-hidden />
      {ACTION_NAMES[action]}
    </>
  );
}
