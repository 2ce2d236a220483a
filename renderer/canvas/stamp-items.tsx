// The project's stamps, at the foot of the palette.
import { TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { ContextMenu, Toolbar } from 'radix-ui';
import { memo, type ReactElement, useEffect, useRef, useState } from 'react';
import { folderOf } from '../../core/campaign/paths';
import type { Stamp } from '../../core/project/stamps';
import { deleteStamp, stampsFor } from '../studio/project/stamps';
import { useStudio } from '../ui/studio-context';
import { chooseStamp } from './actions';
import { contentsOf, showRenameStampDialog } from './stamp-dialogs';
import { StampPicture } from './stamp-picture';
import type { CanvasState } from './state';

type ItemProps = { canvas: CanvasState; stamp: Stamp; isChosen: boolean; isNew: boolean };

const StampItem = memo(function StampItem({ canvas, stamp, isChosen, isNew }: ItemProps): ReactElement {
  const studio = useStudio();
  const button = useRef<HTMLButtonElement>(null);
  const { name, clip, fault } = stamp;
  useEffect(() => {
    if (isNew) button.current?.scrollIntoView({ block: 'nearest' });
  }, [isNew]);
  const actions = {
    'Rename…': () => showRenameStampDialog(canvas, studio, name),
    Delete: () => deleteStamp(studio, folderOf(canvas.session.document.path), name),
  };
  return (
    <ContextMenu.Root>
      <ContextMenu.Trigger asChild>
        <Toolbar.Button
          ref={button}
          className="button quiet stamp-item"
          aria-label={`Stamp ${name}`}
          title={`${name}: ${clip ? contentsOf(clip) : fault}. Right-click to rename or delete it.`}
          aria-pressed={isChosen}
          onClick={() => chooseStamp(canvas, stamp)}
        >
          {clip ? (
            <StampPicture clip={clip} width={56} height={36} />
          ) : (
            <TriangleAlert aria-hidden className="bad" />
          )}
          <span className="ellipsis">{name}</span>
        </Toolbar.Button>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu">
          {Object.entries(actions).map(([label, run]) => (
            // An action runs once the menu has given the focus back, so that its dialog may take it.
            <ContextMenu.Item
              key={label}
              className="menu-item"
              onSelect={() => setTimeout(() => studio.notices.attempt(run))}
            >
              {label}
            </ContextMenu.Item>
          ))}
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
});

export const StampItems = observer(function StampItems({ canvas }: { canvas: CanvasState }) {
  const stamps = stampsFor(canvas.session);
  const [seen, setSeen] = useState({ canvas, stamps });
  if (seen.canvas !== canvas) setSeen({ canvas, stamps });
  if (stamps.length === 0) return null;
  return (
    <>
      <hr />
      {stamps.map((stamp) => (
        <StampItem
          key={stamp.name}
          {...{ canvas, stamp }}
          isChosen={canvas.toolbox.stampBeingPlaced === stamp.name}
          isNew={seen.canvas === canvas && !seen.stamps.some(({ name }) => name === stamp.name)}
        />
      ))}
    </>
  );
});
