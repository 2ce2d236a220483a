// A program as blocks that read from left to right, since the panel is wide and low. Each body is inside its block.
import './blocks.css';
import { useDraggable, useDroppable } from '@dnd-kit/core';
import { ArrowUp, Flag, GitBranchPlus, Lock, Move, Plus, TriangleAlert, X } from 'lucide-react';
import { computed } from 'mobx';
import { observer } from 'mobx-react-lite';
import {
  type ComponentProps,
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useRef,
} from 'react';
import { isWithin, type JsonPath } from '../../../../core/json/value';
import { isLocked, isStarter } from '../../../../core/kinds/puzzle/blocks/locks';
import {
  type BlockPath,
  type EditorBlock,
  listPathOf,
  samePath,
} from '../../../../core/kinds/puzzle/blocks/paths';
import { bodiesOf } from '../../../../core/kinds/puzzle/program';
import type { TraceStep } from '../../../../core/kinds/puzzle/trace';
import { blockName, CONDITION_NAMES, starterKind } from '../words';
import { BlockFace } from './block-face';
import { type Editing, EditingContext } from './editing';
import { ConditionField, CountField, EditButton, Flags } from './fields';

/** The observable run of the program, by which its blocks show the current step and each loop's pass. */
export const RunContext = createContext<{
  run?: { step?: TraceStep; passes: Readonly<Record<string, number>> };
}>({});

interface BlockProps {
  item: EditorBlock;
  at: BlockPath;
}

/** The cursor is the program's one Tab stop, and the arrow keys move it. */
function cursorProps(editing: Editing, at: BlockPath): ComponentProps<'button'> & { 'data-cursor'?: true } {
  const isCursor = samePath(at, editing.cursor);
  return {
    tabIndex: isCursor ? 0 : -1,
    onFocus: () => editing.setCursor(at),
    // Not every browser gives the focus to a button that is tapped.
    onClick: () => editing.setCursor(at),
    'data-cursor': isCursor || undefined,
  };
}

function useDrop(editing: Editing, at: BlockPath): ReturnType<typeof useDroppable> {
  const edit = editing.dropAt?.(at);
  return useDroppable({ id: at.join(), data: { edit }, disabled: !edit || !editing.allows(edit) });
}

function Gap({ editing, at }: { editing: Editing; at: BlockPath }): ReactElement {
  const { setNodeRef, isOver } = useDrop(editing, at);
  return <span ref={setNodeRef} className="block-gap" data-over={isOver || undefined} />;
}

function ListEnd({ editing, at, name }: { editing: Editing; at: BlockPath; name: string }): ReactElement {
  const { setNodeRef, isOver } = useDrop(editing, at);
  return (
    <button
      ref={setNodeRef}
      type="button"
      className="list-end"
      aria-label={`End of ${name}`}
      title="Select, and the palette adds blocks here"
      data-over={isOver || undefined}
      data-adds={samePath(listPathOf(at), listPathOf(editing.cursor)) || undefined}
      {...cursorProps(editing, at)}
    >
      <Plus aria-hidden />
    </button>
  );
}

function Handle({ editing, item, at }: BlockProps & { editing: Editing }): ReactElement {
  const fixed = !editing.allows({ type: 'move', at, to: at });
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: at.join(),
    data: { action: item.action, from: at },
    disabled: fixed,
  });
  const withdrawn = !editing.rules.allowed.includes(item.action);
  const Mark = isLocked(item) ? Lock : Move;
  return (
    <button
      ref={setNodeRef}
      type="button"
      className="block-face"
      aria-label={blockName(item) + (withdrawn ? ', not allowed' : '')}
      title={withdrawn ? 'The level does not allow this block' : starterKind(item)}
      data-fixed={fixed || undefined}
      data-dragged={isDragging || undefined}
      {...listeners}
      {...cursorProps(editing, at)}
    >
      <BlockFace action={item.action} />
      {withdrawn && <TriangleAlert aria-hidden />}
      {editing.rules.role === 'player' && isStarter(item) && <Mark className="block-mark" aria-hidden />}
    </button>
  );
}

/** The pass that a loop is in, while the run is inside it. */
const Pass = observer(function Pass({ at }: { at: BlockPath }) {
  const playback = use(RunContext);
  const pass = computed(() => {
    const { run } = playback;
    return run?.step && isWithin(run.step.path, at) ? run.passes[at.join()] : undefined;
  }).get();
  return pass ? <span className="block-pass">pass {pass}</span> : null;
});

function Bodies({ item, at }: BlockProps): ReactNode {
  const editing = use(EditingContext);
  return bodiesOf(item).map(({ path, blocks }, index) => {
    const isElse = item.action === 'if' && index === 1;
    const branch = item.action === 'switch' ? item.branches[index] : undefined;
    if (isElse && !editing && blocks.length === 0) return null;
    const arm = item.action === 'if' ? `the ${isElse ? 'else' : 'then'} arm` : `the ${item.action} loop`;
    const name = branch ? `the ${CONDITION_NAMES[branch.condition]} branch` : arm;
    return (
      <div key={index} className="block-arm">
        {isElse && <span className="block-setting">else</span>}
        {branch && (
          <EditButton
            edit={{ type: 'raise-branch', at, branch: index }}
            label={`Move branch ${index + 1} up`}
            icon={ArrowUp}
          />
        )}
        {branch && <ConditionField at={at} branch={index} condition={branch.condition} />}
        <BlockList items={blocks} path={[...at, ...path]} name={name} />
        {branch && (
          <EditButton
            edit={{ type: 'remove-branch', at, branch: index }}
            label={`Remove branch ${index + 1}`}
            icon={X}
          />
        )}
      </div>
    );
  });
}

const BlockView = observer(function BlockView({ item, at }: BlockProps) {
  const editing = use(EditingContext);
  const playback = use(RunContext);
  // Through `computed`, a step renders only the block that it enters and the one that it leaves.
  const running = computed(() => samePath(at, playback.run?.step?.path)).get();
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (running) head.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [running]);
  return (
    <div className="block" data-action={item.action} data-running={running || undefined}>
      {editing && <Gap editing={editing} at={at} />}
      <div ref={head} className="block-head" aria-current={running ? 'step' : undefined}>
        {editing ? (
          <Handle editing={editing} item={item} at={at} />
        ) : (
          <span className="block-face">
            <BlockFace action={item.action} />
          </span>
        )}
        {item.action === 'for' && <CountField at={at} count={item.count} />}
        {item.action === 'if' && <ConditionField at={at} condition={item.condition} />}
        <Flags at={at} item={item} />
        <Pass at={at} />
      </div>
      {bodiesOf(item).length > 0 && (
        <div className="wrap row block-arms">
          <Bodies item={item} at={at} />
          {item.action === 'switch' && (
            <EditButton edit={{ type: 'add-branch', at }} label="Add a branch" icon={GitBranchPlus} />
          )}
        </div>
      )}
    </div>
  );
});

interface BlockListProps {
  items: readonly EditorBlock[];
  path?: JsonPath;
  name?: string;
}

/** A body, or by default the whole program. It is editable inside an `EditingContext`. */
export function BlockList({ items, path = [], name = 'the program' }: BlockListProps): ReactElement {
  const editing = use(EditingContext);
  return (
    <div className="wrap row block-list" role="group" aria-label={name}>
      {path.length === 0 && (
        <span className="block-start" title="The start counts as one block">
          <Flag aria-hidden /> Start
        </span>
      )}
      {items.map((item, index) => (
        <BlockView key={index} item={item} at={[...path, index]} />
      ))}
      {editing && <ListEnd editing={editing} at={[...path, items.length]} name={name} />}
    </div>
  );
}
