// A kind that can generate levels. The shell passes these on by context, so that no panel asks for a level's kind.
import { createContext } from 'react';
import type { Lesson } from '../../core/level/difficulty';
import type { LevelKind } from '../../core/level/level-kind';
import type { Studio } from '../studio/studio';

/** The place before a spike in a campaign's curve. */
export interface GapInCurve {
  folder: string;
  /** The spike's identity, name and lesson. */
  identity: string;
  name: string;
  spike: Lesson;
  /** The lessons of its kind that come before it, in order. */
  earlier: readonly Lesson[];
}

export interface LevelMaker {
  kind: LevelKind;
  /** Completes "New level …", such as "from a solution". */
  from: string;
  show: (studio: Studio, folder: string) => Promise<void>;
  fillGap: (studio: Studio, gap: GapInCurve) => Promise<void>;
}

export const LevelMakers = createContext<readonly LevelMaker[]>([]);
