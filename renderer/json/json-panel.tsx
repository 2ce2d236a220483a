import './json.css';
import { lazy, type ReactElement, useEffect, useState } from 'react';
import { useActiveDocument } from '../state/documents';
import { Guarded } from '../ui/guarded';

const JsonEditor = lazy(() => import('./json-editor'));

export function JsonPanel(): ReactElement {
  const path = useActiveDocument()?.path;
  const [painted, setPainted] = useState(false);
  // Loading Monaco holds up the page, so the level is drawn first.
  useEffect(() => {
    const timer = setTimeout(setPainted, 200, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section className="panel" aria-label="JSON">
      <div className="panel-header">
        <h2>JSON</h2>
        <span className="muted ellipsis">{path}</span>
      </div>
      <Guarded name="JSON pane">{painted && <JsonEditor />}</Guarded>
    </section>
  );
}
