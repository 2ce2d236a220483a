import { RotateCcw } from 'lucide-react';
import { type ReactElement, type ReactNode, type SyntheticEvent, useId } from 'react';
import { IconButton } from '../ui/button';

/** What ties a control to its row's label and help. */
export interface ControlIds {
  id: string;
  'aria-describedby': string;
}

interface FieldRowProps {
  label: string;
  help: string;
  /** The label of a field that is left at its default is grey. */
  isSet: boolean;
  /** Removes the value from the file. */
  onReset?: () => void;
  children: (ids: ControlIds) => ReactNode;
}

/** The help takes the foot of the panel as a field gets the focus, and must not cover that field. */
function uncover({ target, currentTarget }: SyntheticEvent): void {
  const help = currentTarget.querySelector('.field-help')?.getBoundingClientRect();
  if (!help || !(target instanceof Element)) return;
  const { top, bottom } = target.getBoundingClientRect();
  if (bottom > help.top && top < help.bottom) target.scrollIntoView({ block: 'nearest' });
}

export function FieldRow({ label, help, isSet, onReset, children }: FieldRowProps): ReactElement {
  const id = useId();
  return (
    <div className="grow field" title={help} onFocus={uncover} onChange={uncover}>
      <label htmlFor={id} className={isSet ? undefined : 'muted'}>
        {label}
      </label>
      <div className="row">
        {children({ id, 'aria-describedby': `${id}-help` })}
        {onReset && isSet && <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={onReset} />}
      </div>
      <p id={`${id}-help`} className="field-help muted">
        {help}
      </p>
    </div>
  );
}
