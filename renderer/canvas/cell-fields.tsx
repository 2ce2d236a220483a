// The cells that the project's fields hold: those of the one selected object or, with nothing selected, the level's.
import { observer } from 'mobx-react-lite';
import { isList } from '../../core/json/value';
import { rectOf } from '../../core/level/grid';
import { isPoint } from '../../core/level/layout';
import { fieldsOfFormat } from '../../core/level/own-fields';
import { type Draw, Drawing } from './drawing';
import type { GuideProps } from './kind-on-canvas';
import { COLOURS, drawFrames, drawLabel } from './marks';

const MOST_MARKS = 100;

export const CellFields = observer(function CellFields({ canvas, layout, view }: GuideProps) {
  const { objects } = canvas.preview?.selection ?? canvas.session.selection;
  const object = objects.length === 1 ? layout.objects.find(({ id }) => id === objects[0]) : undefined;
  const fields = objects.length === 0 ? layout.catalogue.project?.levelFields : object?.objectType.ownFields;
  const marks = fieldsOfFormat(fields ?? [], 'cell').flatMap(({ key, label }) => {
    const value = (object?.fields ?? layout.value)[key];
    return (isList(value) ? value.slice(0, MOST_MARKS) : [value]).flatMap((cell, index) =>
      isPoint(cell) ? { cell: rectOf(cell), text: isList(value) ? `${label} ${index + 1}` : label } : [],
    );
  });
  if (marks.length === 0) return null;
  const draw: Draw = (pen) => {
    drawFrames(
      pen,
      view,
      marks.map(({ cell }) => cell),
      COLOURS.selection,
      'dashed',
    );
    for (const { cell, text } of marks)
      drawLabel(pen, view, { x: cell.x + 0.5, y: cell.y }, text, COLOURS.selection);
  };
  return <Drawing view={view} draw={draw} />;
});
