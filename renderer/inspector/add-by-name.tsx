import { Plus } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { IconButton } from '../ui/button';

interface AddByNameProps {
  /** Such as "locale". */
  noun: string;
  example: string;
  /** Why this name cannot be added, as a sentence. */
  faultOf: (name: string) => string | undefined;
  onAdd: (name: string) => void;
}

/** A row in which the name of something new is typed. */
export function AddByName({ noun, example, faultOf, onAdd }: AddByNameProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();
  const name = typed.trim();
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        const refusal = faultOf(name);
        setFault(refusal);
        if (refusal) return;
        onAdd(name);
        setTyped('');
      }}
    >
      <label htmlFor={id} className="muted">
        Add a {noun}
      </label>
      <div className="row">
        <input
          id={id}
          className="grow"
          placeholder={`such as ${example}`}
          autoComplete="off"
          value={typed}
          aria-invalid={fault !== undefined}
          onChange={(event) => {
            setTyped(event.target.value);
            setFault(undefined);
          }}
        />
        <IconButton icon={Plus} type="submit" label={`Add the ${noun}`} disabled={!name} />
      </div>
      {fault && (
        <p className="field-fault bad" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
