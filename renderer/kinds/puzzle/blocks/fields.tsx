// The controls on a block. Only the selected block's are Tab stops, so that Tab soon leaves a long program.
import { Lock, type LucideIcon, Move, Pencil, PencilOff } from 'lucide-react';
import { type ReactElement, type ReactNode, use } from 'react';
import { type BlockEdit, BRANCH_CONDITIONS } from '../../../../core/kinds/puzzle/blocks/edits';
import { hasSettings, isLocked, isModifiable, isStarter } from '../../../../core/kinds/puzzle/blocks/locks';
import { type BlockPath, type EditorBlock, samePath } from '../../../../core/kinds/puzzle/blocks/paths';
import { CONDITIONS, MOST } from '../../../../core/kinds/puzzle/program';
import type { BranchCondition, Condition } from '../../../../core/level/level';
import { NumberField } from '../../../ui/checked-input';
import { Select } from '../../../ui/choices';
import { CONDITION_NAMES } from '../words';
import { type Editing, EditingContext } from './editing';

function tabIndexAt({ cursor }: Editing, at: BlockPath): number {
  return samePath(at, cursor) ? 0 : -1;
}

export function CountField({ at, count }: { at: BlockPath; count: number }): ReactElement {
  const editing = use(EditingContext);
  if (!editing?.allows({ type: 'count', at, count })) return <span className="block-setting">{count}×</span>;
  return (
    <NumberField
      label="Count"
      value={count}
      schema={{ type: 'integer', minimum: 1, maximum: MOST.count }}
      required
      tabIndex={tabIndexAt(editing, at)}
      onFocus={({ target }) => target.select()}
      onCommit={(to = count) => editing.apply({ type: 'count', at, count: to })}
    />
  );
}

interface ConditionFieldProps {
  at: BlockPath;
  branch?: number;
  condition: BranchCondition;
}

/** The condition of an `if` or, with `branch`, of one branch of a switch. */
export function ConditionField({ at, branch, condition }: ConditionFieldProps): ReactElement {
  const editing = use(EditingContext);
  const editTo = (to: BranchCondition): BlockEdit =>
    branch === undefined
      ? { type: 'condition', at, condition: to as Condition }
      : { type: 'branch-condition', at, branch, condition: to };
  const choices = (branch === undefined ? CONDITIONS : BRANCH_CONDITIONS).filter(
    (one) => one === condition || editing?.allows(editTo(one)),
  );
  if (!editing || choices.length < 2)
    return <span className="block-setting">{CONDITION_NAMES[condition]}</span>;
  return (
    <Select
      aria-label={branch === undefined ? 'Condition' : `Condition of branch ${branch + 1}`}
      tabIndex={tabIndexAt(editing, at)}
      value={condition}
      options={choices.map((one) => [one, CONDITION_NAMES[one]])}
      onChange={(one) => editing.apply(editTo(one))}
    />
  );
}

interface EditButtonProps {
  edit: BlockEdit;
  label: string;
  icon: LucideIcon;
  title?: string;
  pressed?: boolean;
}

/** A button that is shown only where its edit is allowed. */
export function EditButton({ edit, label, icon: Icon, title = label, pressed }: EditButtonProps): ReactNode {
  const editing = use(EditingContext);
  if (!editing?.allows(edit)) return null;
  return (
    <button
      type="button"
      className="block-button"
      aria-label={label}
      aria-pressed={pressed}
      title={title}
      tabIndex={tabIndexAt(editing, edit.at)}
      onClick={({ currentTarget }) => {
        editing.apply(edit);
        // The focus goes up with a branch, so that a second press raises it further.
        const above = currentTarget.parentElement?.previousElementSibling?.firstElementChild;
        if (edit.type === 'raise-branch' && above instanceof HTMLElement) above.focus();
      }}
    >
      <Icon aria-hidden />
    </button>
  );
}

/** A starter's two flags, for its author. `modifiable` is offered only where it has an effect. */
export function Flags({ at, item }: { at: BlockPath; item: EditorBlock }): ReactElement | null {
  if (!isStarter(item)) return null;
  const [movable, modifiable] = [!isLocked(item), isModifiable(item)];
  return (
    <>
      <EditButton
        edit={{ type: 'flag', at, flag: 'movable', value: !movable }}
        label="Movable"
        title={
          movable ? 'The player can move it. Press to lock it.' : 'Locked. Press to let the player move it.'
        }
        icon={movable ? Move : Lock}
        pressed={movable}
      />
      {movable && hasSettings(item) && (
        <EditButton
          edit={{ type: 'flag', at, flag: 'modifiable', value: !modifiable }}
          label="Modifiable"
          title={
            modifiable
              ? 'The player can change its settings. Press to fix them.'
              : 'Its settings are fixed. Press to let the player change them.'
          }
          icon={modifiable ? Pencil : PencilOff}
          pressed={modifiable}
        />
      )}
    </>
  );
}
