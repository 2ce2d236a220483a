import { Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { applyEdit, type BlockEdit, type EditRules } from '../../../../core/kinds/puzzle/blocks/edits';
import {
  type BlockPath,
  type EditorBlock,
  endOfList,
  pathsIn,
  samePath,
} from '../../../../core/kinds/puzzle/blocks/paths';
import type { Action } from '../../../../core/level/level';
import { IconButton } from '../../../ui/button';
import { useFeedback } from '../../../ui/feedback-context';
import { ACTIONS } from '../words';
import { Dragging, DropZone, PaletteBlock } from './dragging';
import type { Editing } from './editing';
import { handleKey, KEY_HINT } from './keys';
import { BlockList } from './program-view';

interface BlockEditorProps {
  program: readonly EditorBlock[];
  rules: EditRules;
  /** `verb` names the edit for a history. Quick edits with the same `merge` key are one undo step. */
  onChange: (program: readonly EditorBlock[], verb: string, merge?: string) => void;
  /** More buttons, for the end of the palette's row. */
  tools?: ReactNode;
  /** The editor answers a request by taking the focus and adding its block, if any. Then it clears the request. */
  requests?: { editorRequest?: { add?: Action }; askEditor: (request: undefined) => void };
}

const VERBS: Partial<Record<BlockEdit['type'], string>> = { add: 'Add', move: 'Move', remove: 'Delete' };

export const BlockEditor = observer(function BlockEditor(props: BlockEditorProps) {
  const { program, rules, onChange, tools, requests } = props;
  const { notices } = useFeedback();
  const [wanted, setCursor] = useState<BlockPath>();
  const root = useRef<HTMLDivElement>(null);
  const hintId = useId();
  // An undo or a typed edit may have removed the selected block or list.
  const cursor = pathsIn(program).find((path) => samePath(path, wanted)) ?? [program.length];

  const apply = (edit: BlockEdit): void => {
    const edited = applyEdit(program, edit, rules);
    if (edited.refused !== undefined) return notices.notify(edited.refused);
    setCursor(edited.cursor);
    const merge = edit.type === 'count' ? edit.at.join() : undefined;
    onChange(edited.program, VERBS[edit.type] ?? 'Change', merge);
  };
  const allows = (edit: BlockEdit): boolean => applyEdit(program, edit, rules).refused === undefined;
  const editing: Editing = { rules, cursor, setCursor, allows, apply };

  // The focus follows the cursor, and comes back to it when the control that had it is gone.
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    const last = focused.current;
    const isLost = last?.isConnected === false && document.activeElement === document.body;
    const isOnBlock =
      last === document.activeElement && last?.matches('.block-head > .block-face, .list-end');
    if (isLost || isOnBlock) root.current?.querySelector<HTMLElement>('[data-cursor]')?.focus();
  });
  const cursorKey = cursor.join();
  useLayoutEffect(() => {
    root.current?.querySelector('[data-cursor]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursorKey]);

  const editorRequest = requests?.editorRequest;
  useEffect(() => {
    if (!editorRequest) return;
    requests?.askEditor(undefined);
    root.current?.querySelector<HTMLElement>('[data-cursor]')?.focus();
    if (editorRequest.add) apply({ type: 'add', at: cursor, action: editorRequest.add });
  });

  return (
    <Dragging editing={editing}>
      <div
        ref={root}
        className={`stack grow block-editor ${rules.role === 'player' ? 'own-program' : ''}`}
        data-own-keys
        onKeyDown={(event) => handleKey(event, program, editing)}
        onFocus={({ target }) => (focused.current = target)}
      >
        <DropZone zone="palette" className="row wrap block-palette" role="group" aria-label="Blocks to add">
          {ACTIONS.filter((action) => rules.allowed.includes(action)).map((action) => (
            <PaletteBlock
              key={action}
              action={action}
              onAdd={() => apply({ type: 'add', at: endOfList(program, cursor), action })}
            />
          ))}
          <span className="row block-tools">
            <IconButton
              label="Delete the selected block"
              icon={Trash2}
              onClick={() => apply({ type: 'remove', at: cursor })}
            />
            {tools}
          </span>
        </DropZone>
        <DropZone
          zone="program"
          className="stack grow program"
          role="group"
          aria-label="Block editor"
          aria-describedby={hintId}
          tabIndex={-1}
        >
          <BlockList items={program} />
          <p id={hintId} className="muted key-hint">
            {KEY_HINT}
          </p>
        </DropZone>
      </div>
    </Dragging>
  );
});
