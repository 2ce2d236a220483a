// The picture: the level on one Konva layer, and all that changes more often on another.
import Konva from 'konva';
import { memo, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { Layer, Stage } from 'react-konva';
import { drawFigures } from '../../core/art/level';
import { selectionBounds } from '../../core/edit/things';
import { asShift } from '../../core/kinds/shift/kind';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import type { Layout } from '../../core/level/layout';
import type { CheckedLevel } from '../../core/check/check-level';
import { useSelection } from '../state/selection';
import { Chunks } from './chunks';
import { Drawing } from './drawing';
import { BossRoutes, ParRoute, ProblemCells, TableOwners, Unreachable } from './guides';
import type { Hover } from './hover';
import { useOverlays } from './overlay';
import { type PlacedPiece, sceneOf } from './sprites';
import { type LayerName, type Preview, useCanvas } from './state';
import { HoverMarks, KeyboardCursor, SelectionMarks } from './tool-marks';
import type { View } from './view';

/** A side that is a multiple of this is a whole number of device pixels at each usual display scale. */
const SIDE_STEP = 4;

interface LevelPictureProps {
  layout: Layout;
  view: View;
  showsTerrain: boolean;
  showsObjects: boolean;
  showsPeople: boolean;
  showsMarkers: boolean;
  grid: boolean;
}

const LevelPicture = memo(function LevelPicture({
  layout,
  view,
  showsTerrain,
  showsObjects,
  showsPeople,
  showsMarkers,
  grid,
}: LevelPictureProps): ReactElement {
  const [chunks] = useState(() => new Chunks());
  const scene = useMemo(() => {
    const { looks, cells, pieces } = sceneOf(layout);
    const isShown = ({ art: type }: PlacedPiece): boolean =>
      BUILT_IN_CATALOGUE.get(type)?.layer === 'person'
        ? showsPeople
        : showsObjects && (showsMarkers || type !== 'marker');
    return { looks, cells: showsTerrain ? cells : [], pieces: pieces.filter(isShown) };
  }, [layout, showsTerrain, showsObjects, showsPeople, showsMarkers]);
  return (
    <Drawing
      view={view}
      draw={(pen, pixel) => {
        Object.assign(pen, { strokeStyle: 'rgba(128, 122, 140, 0.6)', lineWidth: 2 * pixel }).strokeRect(
          0,
          0,
          layout.width,
          layout.height,
        );
        pen.resetTransform();
        chunks.draw(pen, scene, layout, view, grid);
      }}
    />
  );
});

/** What other panels draw. */
function Overlays({ layout, view }: { layout: Layout; view: View }): ReactElement {
  const overlays = Object.values(useOverlays((state) => state.overlays));
  return (
    <Drawing
      view={view}
      draw={(pen, pixel) => {
        for (const overlay of overlays) {
          pen.save();
          overlay.draw(pen, { layout, cellSize: 1 / pixel });
          pen.restore();
        }
      }}
    />
  );
}

interface LevelStageProps {
  checked: CheckedLevel;
  layout: Layout;
  view: View;
  preview?: Preview;
  hover?: Hover;
  showsCursor: boolean;
}

export function LevelStage({
  checked,
  layout: committed,
  view,
  preview,
  hover,
  showsCursor,
}: LevelStageProps): ReactElement {
  const [hidden, guides] = [useCanvas((state) => state.hidden), useCanvas((state) => state.guides)];
  const selection = useSelection((state) => state.selection);
  const hiddenByOverlays = useOverlays(({ overlays }) =>
    Object.values(overlays)
      .flatMap(({ hides = [] }) => hides)
      .join(),
  );
  const animated = useOverlays(({ overlays }) => Object.values(overlays).some((overlay) => overlay.animated));
  const [lower, upper] = [useRef<Konva.Layer>(null), useRef<Konva.Layer>(null)];

  useEffect(() => {
    for (const layer of [lower.current, upper.current]) {
      layer?.getCanvas().setPixelRatio(view.ratio);
      layer?.batchDraw();
    }
  }, [view.ratio, lower, upper]);
  useEffect(() => {
    if (!animated) return undefined;
    const animation = new Konva.Animation(() => undefined, upper.current).start();
    return () => void animation.stop();
  }, [animated, upper]);

  const layout = preview ? preview.layout : committed;
  const shows = (layer: LayerName): boolean => !hidden.includes(layer);
  const showsGuides = shows('overlays') && !hiddenByOverlays.includes('guides');
  const showsPeople = shows('people') && !hiddenByOverlays.includes('people');
  const figures = {
    player: shows('people') && !hiddenByOverlays.includes('player') ? layout.player : undefined,
    target: shows('objects') ? layout.target : undefined,
  };
  const frame = preview && (preview.frame ?? (preview.misfit && selectionBounds(layout, preview.selection)));
  const marked = frame ? { frame, misfit: preview.misfit } : hover;
  const side = (pixels: number): number => Math.ceil(pixels / view.ratio / SIDE_STEP) * SIDE_STEP;
  const { level, playable } = checked;

  return (
    <Stage width={side(view.width)} height={side(view.height)} listening={false}>
      <Layer ref={lower} listening={false}>
        <LevelPicture
          layout={layout}
          view={view}
          showsTerrain={shows('terrain')}
          showsObjects={shows('objects')}
          showsPeople={showsPeople}
          showsMarkers={!hiddenByOverlays.includes('markers')}
          grid={guides.includes('grid')}
        />
      </Layer>
      <Layer ref={upper} listening={false}>
        {showsGuides && guides.includes('unreachable') && level && <Unreachable level={level} view={view} />}
        {showsGuides && guides.includes('route') && playable && <ParRoute level={playable} view={view} />}
        {showsGuides && showsPeople && layout.kind.name === 'shift' && (
          <>
            <BossRoutes layout={layout} rules={asShift(level)} view={view} />
            <TableOwners layout={layout} view={view} />
          </>
        )}
        <Drawing view={view} draw={(pen) => drawFigures(pen, figures)} />
        {showsGuides && guides.includes('problems') && <ProblemCells view={view} />}
        <Overlays layout={layout} view={view} />
        <SelectionMarks layout={layout} view={view} selection={preview?.selection ?? selection} />
        {marked && <HoverMarks layout={layout} view={view} hover={marked} />}
        {showsCursor && <KeyboardCursor view={view} />}
      </Layer>
    </Stage>
  );
}
