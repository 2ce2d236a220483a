import type { ComponentType } from 'react';
import type { Difficulty, Rating } from '../../core/level/difficulty';
import type { Level } from '../../core/level/level';
import type { People } from '../../core/runs/people';
import type { Session } from '../studio/session';

export interface BotTableProps {
  session: Session;
  /** The level that was measured. Absent while the figures are those of an earlier edit. */
  level?: Level;
  bots: NonNullable<Rating['bots']>;
  /** The figures of the saved level, where edits have changed how it plays. */
  saved?: Rating['bots'];
  people?: People;
}

export interface HeatmapProps {
  session: Session;
  /** Absent while the level is being measured: an older level's heat would lie on the wrong cells. */
  bots: Difficulty['bots'];
  people?: People;
}

export type StarsProps = Pick<BotTableProps, 'session' | 'level'>;

/** What a kind that bots play adds to the Difficulty panel. The components may be lazy. */
export interface KindInDifficulty {
  BotTable: ComponentType<BotTableProps>;
  Stars: ComponentType<StarsProps>;
  Heatmap: ComponentType<HeatmapProps>;
}
