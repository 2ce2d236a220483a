// The cells that each boss sees from his start.
import { observer } from 'mobx-react-lite';
import { useMemo } from 'react';
import { trace, TURN } from '../../../../core/art/pen';
import { pieceOf } from '../../../../core/art/pieces';
import { resolveRules } from '../../../../core/kinds/shift/defaults';
import { asShift } from '../../../../core/kinds/shift/kind';
import { bossCone } from '../../../../core/kinds/shift/play';
import type { Point } from '../../../../core/level/grid';
import type { Direction, Shift } from '../../../../core/level/level';
import { memoizeWeak } from '../../../../core/memoize';
import { type Draw, Drawing } from '../../../canvas/drawing';
import type { GuideProps } from '../../../canvas/kind-on-canvas';
import { shapeOf } from '../../../canvas/marks';

/** Only so many cones are worked out after each edit. */
const MOST_CONES = 8;

const conesOf = memoizeWeak<Shift, Map<string, Point[]>>(() => new Map());

function coneOf(level: Shift, { x, y }: Point, facing: Direction): Point[] {
  const [known, key] = [conesOf(level), `${x} ${y} ${facing}`];
  const cone = known.get(key) ?? bossCone(level, { x, y }, facing);
  known.set(key, cone);
  return cone;
}

/** During a drag the bosses are where `layout` has them, while their range and the walls are still the document's. */
export const BossCones = observer(function BossCones({ canvas, layout, view }: GuideProps) {
  const bosses = useMemo(
    () => layout.objects.filter(({ playsAs }) => playsAs === 'boss').slice(0, MOST_CONES),
    [layout],
  );
  const level = bosses.length > 0 ? asShift(canvas.session.document.checked.played) : undefined;
  const range = useMemo(() => (level && resolveRules(level).boss?.rangeCells) ?? 0, [level]);
  const cones = useMemo(
    () => shapeOf(level ? bosses.flatMap((boss) => coneOf(level, boss, pieceOf(layout, boss).facing)) : []),
    [level, layout, bosses],
  );
  const draw: Draw = (pen, pixel) => {
    pen.fillStyle = 'rgba(255, 70, 70, 0.27)';
    pen.fill(cones);
    pen.clip(cones);
    // Arcs spread from the boss, so that the cone reads as a gaze and not only as a tint.
    for (const { x, y } of bosses) {
      pen.beginPath();
      for (let radius = 1; radius <= range + 1; radius += 0.5) {
        pen.moveTo(x + 0.5 + radius, y + 0.5);
        pen.arc(x + 0.5, y + 0.5, radius, 0, TURN);
      }
      trace(pen, 'rgba(255, 255, 255, 0.3)', 3 * pixel);
      trace(pen, 'rgba(179, 32, 46, 0.55)', pixel);
    }
  };
  return bosses.length > 0 && <Drawing view={view} draw={draw} />;
});
