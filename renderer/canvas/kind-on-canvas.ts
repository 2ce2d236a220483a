import type { ComponentType } from 'react';
import type { Layout } from '../../core/level/layout';
import type { CanvasState } from './state';
import type { View } from './view';

export interface GuideProps {
  canvas: CanvasState;
  /** The level as it is drawn, with any drag that is under way. */
  layout: Layout;
  view: View;
}

/** What a kind of level adds to the canvas, beyond what its traits and the catalogue say. */
export interface KindOnCanvas {
  /** Konva nodes that explain what the level's people do. They are hidden with the people or the overlays. */
  GuidesUnderRoutes?: ComponentType<GuideProps>;
  GuidesOverRoutes?: ComponentType<GuideProps>;
  /** Konva nodes that point out what the selection's `entry` names. */
  EntryMarks?: ComponentType<GuideProps>;
  /** Shown in the status bar. */
  StatusControl?: ComponentType<{ canvas: CanvasState }>;
}
