import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { CommandButton } from '../commands/command-button';

/** At the end of the status bar, which is drawn again for each cell that the pointer passes. */
export const ZoomControls = memo(function ZoomControls({ percent }: { percent: number }): ReactElement {
  return (
    <div className="row canvas-zoom" role="group" aria-label="Zoom">
      <CommandButton command="view.zoom-out" icon={ZoomOut} />
      <span>{percent}%</span>
      <CommandButton command="view.zoom-in" icon={ZoomIn} />
      <CommandButton command="view.fit" icon={Scan} />
    </div>
  );
});
