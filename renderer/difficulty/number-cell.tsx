import { type ReactElement, useState } from 'react';
import { useStudio } from '../ui/studio-context';

interface NumberCellProps {
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  step?: number | 'any';
  disabled?: boolean;
  /** Called on Enter, or when the focus leaves. An empty cell gives undefined. */
  onCommit: (value: number | undefined) => unknown;
}

/** A number field that takes effect only when the typing is done, since each change writes files. */
export function NumberCell({ label, value, onCommit, ...rest }: NumberCellProps): ReactElement {
  const { notices } = useStudio();
  const [typed, setTyped] = useState<string>();
  const commit = (input: HTMLInputElement): void => {
    if (typed === undefined || !input.reportValidity()) return;
    const next = typed === '' ? undefined : Number(typed);
    setTyped(undefined);
    if (next !== value) notices.attempt(() => onCommit(next));
  };
  return (
    <input
      type="number"
      className="number-cell"
      aria-label={label}
      title={label}
      placeholder="–"
      value={typed ?? value ?? ''}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={({ target }) => (target.validity.valid ? commit(target) : setTyped(undefined))}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') commit(currentTarget);
        if (key === 'Escape') setTyped(undefined);
      }}
      {...rest}
    />
  );
}
