import { Popover } from 'radix-ui';
import type { ReactElement, RefObject } from 'react';

interface Props extends Pick<Popover.PopoverContentProps, 'collisionBoundary' | 'collisionPadding'> {
  input: RefObject<HTMLInputElement>;
  /** Why the typed text is refused. */
  fault?: string;
  /** What is said where there is no fault. */
  note?: string;
}

const keepFocus = (event: Event): void => event.preventDefault();

/** Floats under an input while something is typed into it, and leaves the focus there. */
export function InputNote({ input, fault, note, ...placement }: Props): ReactElement {
  return (
    <Popover.Root open>
      <Popover.Anchor virtualRef={input} />
      <Popover.Content
        role="alert"
        className={fault ? 'input-note bad' : 'input-note'}
        align="start"
        onOpenAutoFocus={keepFocus}
        onCloseAutoFocus={keepFocus}
        {...placement}
      >
        {fault ?? note}
      </Popover.Content>
    </Popover.Root>
  );
}
