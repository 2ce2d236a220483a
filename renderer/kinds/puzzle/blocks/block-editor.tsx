import { useDraggable } from '@dnd-kit/core';
import { Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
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
import { useStudio } from '../../../ui/studio-context';
import { ACTION_NAMES, ACTIONS } from '../words';
import { BlockFace } from './block-face';
import { Dragging, DropZone } from './dragging';
import type { Editing } from './editing';
import { KEY_HINT, keyAction } from './keys';
import { ProgramView } from './program-view';

interface BlockEditorProps {
  program: readonly EditorBlock[];
  rules: EditRules;
  /** `verb` names the edit for a history. Quick edits with the same `merge` key are one undo step. */
  onChange: (program: readonly EditorBlock[], verb: string, merge?: string) => void;
  /** More buttons, for the end of the palette's row. */
  tools?: ReactNode;
  /** When `wantsFocus` is set, the editor takes the focus and clears it. */
  focusRequest: { wantsFocus: boolean; setWantsFocus: (wantsFocus: boolean) => void };
}

const VERBS: Partial<Record<BlockEdit['type'], string>> = { add: 'Add', move: 'Move', remove: 'Delete' };

function PaletteBlock({ action, onAdd }: { action: Action; onAdd: () => void }): ReactElement {
  const { setNodeRef, listeners } = useDraggable({ id: action, data: { action } });
  const key = ACTIONS.indexOf(action) + 1;
  return (
    <button
      ref={setNodeRef}
      type="button"
      className="block block-face"
      data-action={action}
      aria-label={`Add ${ACTION_NAMES[action]}`}
      title={`Click or drag to add ${action}, or press ${key} in the program`}
      aria-keyshortcuts={String(key)}
      onClick={onAdd}
      {...listeners}
    >
      <BlockFace action={action} />
    </button>
  );
}

export const BlockEditor = observer(function BlockEditor({
  program,
  rules,
  onChange,
  tools,
  focusRequest,
}: BlockEditorProps) {
  const { notices } = useStudio();
  const [wanted, setCursor] = useState<BlockPath>();
  const root = useRef<HTMLDivElement>(null);
  const hintId = useId();
  // An undo or a typed edit may have removed the selected block or list.
  const cursor = pathsIn(program).find((path) => samePath(path, wanted)) ?? [program.length];

  const apply = (edit: BlockEdit): void => {
    const edited = applyEdit(program, edit, rules);
    if (edited.refused !== undefined) return notices.notify(edited.refused);
    setCursor(edited.cursor);
    onChange(
      edited.program,
      VERBS[edit.type] ?? 'Change',
      edit.type === 'count' ? edit.at.join() : undefined,
    );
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

  const { wantsFocus } = focusRequest;
  useEffect(() => {
    if (!wantsFocus) return;
    focusRequest.setWantsFocus(false);
    root.current?.querySelector<HTMLElement>('[data-cursor]')?.focus();
  }, [focusRequest, wantsFocus]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) return;
    const action = keyAction(event, program, editing);
    if (action) event.preventDefault();
    action?.();
  };

  return (
    <Dragging editing={editing}>
      <div
        ref={root}
        className={`block-editor ${rules.role === 'player' ? 'own-program' : ''}`}
        data-own-keys
        onKeyDown={onKeyDown}
        onFocus={({ target }) => (focused.current = target)}
      >
        <DropZone zone="palette" className="row block-palette" role="group" aria-label="Blocks to add">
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
          className="program"
          role="group"
          aria-label="Block editor"
          aria-describedby={hintId}
          tabIndex={-1}
        >
          <ProgramView program={program} />
          <p id={hintId} className="muted key-hint">
            {KEY_HINT}
          </p>
        </DropZone>
      </div>
    </Dragging>
  );
});
