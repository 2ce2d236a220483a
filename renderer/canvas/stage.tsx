// The Konva Stage, in cell units: the level on one layer, and all that changes more often on another.
import type Konva from 'konva';
import { Animation } from 'konva/lib/Animation';
import { observer } from 'mobx-react-lite';
import { memo, type ReactElement, type RefObject, useEffect, useMemo, useRef, useState } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import { drawFigures } from '../../core/art/level';
import { selectionBounds } from '../../core/edit/things';
import type { Layout } from '../../core/level/layout';
import { useIsDrawn } from '../ui/first-drawing';
import { usePictures } from '../ui/pictures';
import { CellFields } from './cell-fields';
import { ChunkCache } from './chunks';
import { type Draw, Drawing } from './drawing';
import { ParRoute, ProblemCells, ProposalMarks, Unreachable } from './guides';
import type { Hover } from './hover';
import { HoverMarks } from './hover-marks';
import type { GuideProps, KindOnCanvas } from './kind-on-canvas';
import { drawCursor } from './marks';
import { NoteMarks } from './note-marks';
import { Overlays } from './overlay';
import { Routes } from './routes';
import { SelectionMarks } from './selection-marks';
import { type PlacedPiece, sceneOf } from './sprites';
import type { View } from './view';

/** A side that is a multiple of this is a whole number of device pixels at each usual display scale. */
const SIDE_STEP = 4;

type Shown = Record<'terrain' | 'objects' | 'people' | 'markers' | 'grid', boolean>;

const LevelPicture = memo(function LevelPicture(props: Shown & { layout: Layout; view: View }): ReactElement {
  const { layout, view, terrain, objects, people, markers, grid } = props;
  const [chunks] = useState(() => new ChunkCache());
  const pictures = usePictures();
  const scene = useMemo(() => {
    const { cells, pieces, ...looks } = sceneOf(layout, pictures);
    const isShown = ({ objectType: { layer, decorative } }: PlacedPiece): boolean =>
      layer === 'person' ? people : objects && (markers || !decorative);
    return { ...looks, cells: terrain ? cells : [], pieces: pieces.filter(isShown) };
  }, [layout, pictures, terrain, objects, people, markers]);
  const draw: Draw = (pen, pixel) => {
    pen.strokeStyle = 'rgba(128, 122, 140, 0.6)';
    pen.lineWidth = 2 * pixel;
    pen.strokeRect(0, 0, layout.width, layout.height);
    pen.setTransform(1, 0, 0, 1, view.x, view.y);
    chunks.draw(pen, scene, layout, view, grid);
  };
  return <Drawing view={view} draw={draw} />;
});

/** Overlays get the layer's own 2D context, since they share their drawing code with canvases that are not Konva's. */
const OverlayPicture = observer(function OverlayPicture({ canvas, layout, view }: GuideProps) {
  const { all } = canvas.session.part(Overlays);
  const draw = (_: Konva.Context, shape: Konva.Shape): void => {
    const pen = shape.getLayer()?.getNativeCanvasElement().getContext('2d');
    if (!pen) return;
    for (const overlay of all) {
      pen.save();
      overlay.draw(pen, { layout, cellSize: view.cellSize / view.ratio });
      pen.restore();
    }
  };
  return <Shape listening={false} sceneFunc={draw} />;
});

interface LevelStageProps extends GuideProps {
  kind?: KindOnCanvas;
  hover?: Hover;
  showsCursor: boolean;
  /** Is set to the layer that holds the nodes which the pointer can press. */
  markLayer: RefObject<Konva.Layer | null>;
}

export const LevelStage = observer(function LevelStage(props: LevelStageProps) {
  const { canvas, layout, view, kind, hover, showsCursor, markLayer } = props;
  const { session, preview, proposal, cursor } = canvas;
  const { hidden, guides } = canvas.layers;
  const { isAnimated, hidden: hiddenByOverlays } = session.part(Overlays);
  const levelLayer = useRef<Konva.Layer>(null);

  useEffect(() => {
    // With hit areas in device pixels too, Konva finds the edge of a cell exactly where `cellUnder` does.
    markLayer.current?.getHitCanvas().setPixelRatio(view.ratio);
    for (const layer of [levelLayer.current, markLayer.current]) {
      layer?.getCanvas().setPixelRatio(view.ratio);
      layer?.batchDraw();
    }
  }, [view.ratio, markLayer]);
  useEffect(() => {
    if (!isAnimated) return undefined;
    const animation = new Animation(() => undefined, markLayer.current).start();
    return () => void animation.stop();
  }, [isAnimated, markLayer]);

  // The guides are those of the level itself, so a proposal has its own.
  const showsGuides =
    useIsDrawn() && !proposal && !hidden.includes('overlays') && !hiddenByOverlays.includes('guides');
  const showsPeople = !hidden.includes('people') && !hiddenByOverlays.includes('people');
  const showsRoutes = showsGuides && showsPeople;
  const figures = {
    player: hidden.includes('people') || hiddenByOverlays.includes('player') ? undefined : layout.player,
    target: hidden.includes('objects') ? undefined : layout.target,
  };
  const frame = preview && (preview.frame ?? (preview.misfit && selectionBounds(layout, preview.selection)));
  const marked = frame ? { frame, misfit: preview.misfit } : hover;
  const side = (pixels: number): number => Math.ceil(pixels / view.ratio / SIDE_STEP) * SIDE_STEP;
  const scale = view.cellSize / view.ratio;
  const drawn = { canvas, layout, view };

  return (
    <Stage
      width={side(view.width)}
      height={side(view.height)}
      x={view.x / view.ratio}
      y={view.y / view.ratio}
      scaleX={scale}
      scaleY={scale}
    >
      <Layer ref={levelLayer} listening={false}>
        <LevelPicture
          layout={layout}
          view={view}
          terrain={!hidden.includes('terrain')}
          objects={!hidden.includes('objects')}
          people={showsPeople}
          markers={!hiddenByOverlays.includes('markers')}
          grid={guides.includes('grid')}
        />
      </Layer>
      <Layer ref={markLayer}>
        {showsGuides && guides.includes('unreachable') && <Unreachable session={session} view={view} />}
        {showsRoutes && kind?.GuidesUnderRoutes && <kind.GuidesUnderRoutes {...drawn} />}
        <Routes {...drawn} isShown={showsRoutes}>
          {showsGuides && guides.includes('route') && <ParRoute session={session} view={view} />}
        </Routes>
        {showsRoutes && kind?.GuidesOverRoutes && <kind.GuidesOverRoutes {...drawn} />}
        {proposal && <ProposalMarks proposal={proposal} view={view} />}
        <Drawing view={view} draw={(pen) => drawFigures(pen, figures)} />
        {showsGuides && guides.includes('problems') && <ProblemCells session={session} view={view} />}
        <OverlayPicture {...drawn} />
        {!hidden.includes('notes') && !hiddenByOverlays.includes('guides') && (
          <NoteMarks layout={layout} view={view} />
        )}
        {!proposal && <SelectionMarks {...drawn} />}
        {showsGuides && <CellFields {...drawn} />}
        {kind?.EntryMarks && !hiddenByOverlays.includes('guides') && <kind.EntryMarks {...drawn} />}
        {marked && <HoverMarks layout={layout} view={view} hover={marked} />}
        {showsCursor && <Drawing view={view} draw={(pen, pixel) => drawCursor(pen, cursor, pixel)} />}
      </Layer>
    </Stage>
  );
});
