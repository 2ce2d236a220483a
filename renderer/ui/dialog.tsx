// Modal dialogs, opened from anywhere and awaited. They are shown one at a time, the newest on top.
import { Dialog as Radix } from 'radix-ui';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { Button } from './button';

const useDialogs = create<{ dialogs: { id: number; element: ReactElement }[] }>(() => ({ dialogs: [] }));
let lastId = 0;

/** Shows what `render` gives until it calls `close`, and resolves with the answer; with none if it was cancelled. */
export function showDialog<Answer = void>(
  render: (close: (answer?: Answer) => void) => ReactElement,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const id = ++lastId;
    const element = render((answer) => {
      useDialogs.setState(({ dialogs }) => ({ dialogs: dialogs.filter((dialog) => dialog.id !== id) }));
      resolve(answer);
    });
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, element }] }));
  });
}

export function Dialogs(): ReactElement[] {
  return useDialogs(({ dialogs }) => dialogs).map(({ id, element }) => (
    <Fragment key={id}>{element}</Fragment>
  ));
}

interface DialogProps {
  title: string;
  /** Called on Escape, or a click outside. */
  onCancel: () => void;
  /** Called on Enter in a field, or by an action of `type="submit"`. */
  onSubmit?: () => void;
  actions?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

export function Dialog({ title, onCancel, onSubmit, actions, wide, children }: DialogProps): ReactElement {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={() => onCancel()}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop" />
        <Radix.Content
          className={wide ? 'dialog wide' : 'dialog'}
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
          }}
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              onSubmit?.();
            }}
          >
            <Radix.Title>{title}</Radix.Title>
            {children && <div className="dialog-body column">{children}</div>}
            {actions && <div className="dialog-actions">{actions}</div>}
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface Question<Choice extends string> {
  title: string;
  body?: ReactNode;
  wide?: boolean;
  /** Each choice's label. The last is the default. */
  choices: Record<Choice, string>;
  /** The label of the button that answers nothing. */
  cancel?: string;
}

export function ask<Choice extends string>({
  title,
  body,
  wide,
  choices,
  cancel = 'Cancel',
}: Question<Choice>): Promise<Choice | undefined> {
  const entries = Object.entries(choices) as [Choice, string][];
  return showDialog<Choice>((close) => (
    <Dialog
      title={title}
      wide={wide}
      onCancel={close}
      actions={
        <>
          <Button onClick={() => close()}>{cancel}</Button>
          {entries.map(([choice, label], index) => {
            const isDefault = index === entries.length - 1;
            return (
              <Button
                key={choice}
                look={isDefault ? 'primary' : undefined}
                autoFocus={isDefault}
                onClick={() => close(choice)}
              >
                {label}
              </Button>
            );
          })}
        </>
      }
    >
      {body}
    </Dialog>
  ));
}
