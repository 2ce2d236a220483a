import { type ReactElement, useEffect } from 'react';
import { shiftKind } from '../../core/kinds/shift/kind';
import { useActiveDocument } from '../state/documents';
import { chooseTool } from './actions';
import { useClipboardEvents } from './clipboard';
import { Palette } from './palette';
import { useCanvas } from './state';
import { Surface } from './surface';
import { CanvasToolbar } from './toolbar';
import './canvas.css';

export function CanvasPanel(): ReactElement {
  const document = useActiveDocument();
  const layout = document?.layout;
  const kind = layout?.kind;
  useClipboardEvents();
  // What is in hand may not belong in the kind of level that is now on show.
  useEffect(() => {
    const { tool, hand } = useCanvas.getState();
    const held = [
      undefined,
      'player',
      ...(kind?.hasTarget ? ['target'] : []),
      ...(kind ?? shiftKind).objectTypes,
    ].includes(hand.type);
    if (!held) useCanvas.setState({ hand: { type: 'player' } });
    if ((tool === 'place' && !held) || (tool === 'route' && kind?.name === 'puzzle')) chooseTool('select');
  }, [kind]);

  if (!document || !layout)
    return (
      <p className="empty">There is no map to draw yet. The problems list says what to mend in the JSON.</p>
    );
  return (
    <section className="canvas-panel" aria-label="Canvas">
      <CanvasToolbar kind={layout.kind} />
      <Palette
        kind={layout.kind}
        ground={layout.looks.ground}
        wall={layout.looks.wall}
        ice={layout.looks.ice}
      />
      <Surface document={document} layout={layout} />
    </section>
  );
}
