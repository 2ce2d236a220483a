// Modal dialogs, opened from anywhere and awaited. The newest is on top.
import { observer } from 'mobx-react-lite';
import { Dialog as Radix } from 'radix-ui';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { makeState } from '../studio/observable';
import type { Services } from '../studio/services';
import { Button } from './button';
import { returnFocus } from './return-focus';
import { useStudio } from './studio-context';
import type { Status } from './use-status';

type Render<Answer> = (close: (answer?: Answer) => void) => ReactElement;

class DialogStack {
  open: readonly ReactElement[] = [];
  private lastKey = 0;

  constructor() {
    makeState(this);
  }

  show<Answer>(render: Render<Answer>): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      const close = (answer?: Answer): void => {
        this.remove(element);
        resolve(answer);
      };
      const element = <Fragment key={++this.lastKey}>{render(close)}</Fragment>;
      this.open = [...this.open, element];
    });
  }

  private remove(element: ReactElement): void {
    this.open = this.open.filter((other) => other !== element);
  }
}

/** Shows what `render` gives until it calls `close`, and resolves with the answer; with none if it was cancelled. */
export function showDialog<Answer = void>(
  studio: Services,
  render: Render<Answer>,
): Promise<Answer | undefined> {
  return studio.part(DialogStack).show(render);
}

export const Dialogs = observer(function Dialogs() {
  return useStudio().part(DialogStack).open;
});

interface DialogProps {
  title: string;
  /** Called on Escape. A click outside cancels only a dialog without buttons, which holds no work. */
  onCancel: () => void;
  /** Called on Enter in a field, or by an action of `type="submit"`. */
  onSubmit?: () => void;
  /** The labels of the buttons that cancel and submit. Without a label there is no such button. */
  cancel?: string;
  submit?: string;
  canSubmit?: boolean;
  canCancel?: boolean;
  /** Shown beside the buttons. Nothing can be submitted while it is busy. */
  status?: Status;
  /** Further buttons. */
  actions?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

export function Dialog(props: DialogProps): ReactElement {
  const { title, onCancel, onSubmit, cancel, submit, canSubmit = true, status, actions, children } = props;
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={() => onCancel()}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop" />
        <Radix.Content
          className={props.wide ? 'dialog column wide' : 'dialog column'}
          aria-describedby={undefined}
          onInteractOutside={(event) => (cancel ?? actions) && event.preventDefault()}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) returnFocus(opener);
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
            {(cancel ?? actions) && (
              <div className="dialog-actions row wrap">
                {status && (
                  <p className={status.busy ? 'muted' : 'bad'} role="status">
                    {status.busy ?? status.fault}
                  </p>
                )}
                {cancel && (
                  <Button disabled={props.canCancel === false} onClick={() => onCancel()}>
                    {cancel}
                  </Button>
                )}
                {actions}
                {submit && (
                  <Button look="primary" type="submit" disabled={!canSubmit || status?.busy !== undefined}>
                    {submit}
                  </Button>
                )}
              </div>
            )}
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
