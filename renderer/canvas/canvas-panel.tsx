import { observer } from 'mobx-react-lite';
import { useEffect, useSyncExternalStore } from 'react';
import { CanvasFirst } from '../studio/canvas-first';
import { stampsFor } from '../studio/project/stamps';
import type { Session } from '../studio/session';
import { useStudio } from '../ui/studio-context';
import { useClipboardEvents } from './clipboard';
import type { KindOnCanvas } from './kind-on-canvas';
import { Palette } from './palette';
import { CanvasState } from './state';
import { Surface } from './surface';
import { CanvasToolbar } from './toolbar';
import { routedType } from './tools';
import './canvas.css';

type Props = { session: Session; kind?: KindOnCanvas };

export const CanvasPanel = observer(function CanvasPanel({ session, kind }: Props) {
  const canvas = session.part(CanvasState);
  const { subscribe } = session.studio.part(CanvasFirst);
  const lastLayout = useSyncExternalStore(subscribe, () => session.document.lastLayout);
  const layout = canvas.proposal?.layout ?? lastLayout;
  const [levelKind, hasRoutes] = [layout?.kind, layout !== undefined && routedType(layout) !== undefined];
  const { catalogue } = session.document.checked;
  const stamps = stampsFor(session);
  useClipboardEvents(useStudio(), canvas);
  useEffect(
    () => levelKind && canvas.toolbox.adaptTo(levelKind, catalogue, hasRoutes, stamps),
    [canvas, levelKind, catalogue, hasRoutes, stamps],
  );

  if (!layout)
    return (
      <p className="empty">There is no map to draw yet. The problems list says what to mend in the JSON.</p>
    );
  return (
    <section className="canvas-panel" aria-label="Canvas">
      <CanvasToolbar canvas={canvas} hasRoutes={hasRoutes} />
      <Palette canvas={canvas} kind={layout.kind} catalogue={layout.catalogue} {...layout.looks} />
      <Surface canvas={canvas} layout={layout} kind={kind} />
    </section>
  );
});
