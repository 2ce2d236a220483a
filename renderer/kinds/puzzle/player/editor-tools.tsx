import { ArrowLeftToLine, ArrowRightToLine, Eraser, Redo2, Undo2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { use } from 'react';
import { nudge } from '../../../../core/kinds/puzzle/blocks/edits';
import { IconButton } from '../../../ui/button';
import { EditingContext } from '../blocks/editing';
import type { PuzzlePlay } from './puzzle-play';

/** With these, a finger or a gamepad can make every edit without a drag. */
export const EditorTools = observer(function EditorTools({ play }: { play: PuzzlePlay }) {
  const editing = use(EditingContext);
  const { steps, at } = play.history;
  const move = (by: 1 | -1) => () => editing?.apply(nudge(play.blocks, editing.cursor, by, editing.rules));
  return (
    <>
      <IconButton label="Move the selected block earlier" icon={ArrowLeftToLine} onClick={move(-1)} />
      <IconButton label="Move the selected block later" icon={ArrowRightToLine} onClick={move(1)} />
      <IconButton label="Undo" icon={Undo2} aria-disabled={at === 0} onClick={() => play.stepHistory(-1)} />
      <IconButton
        label="Redo"
        icon={Redo2}
        aria-disabled={at === steps.length - 1}
        onClick={() => play.stepHistory(1)}
      />
      <IconButton label="Start again" icon={Eraser} onClick={() => play.edit('Start again', play.starters)} />
    </>
  );
});
