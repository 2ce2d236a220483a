import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'quiet';
  icon?: LucideIcon;
}

/** The first click of a double click may put another button under the pointer, which the second must not press. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export function Button({ look, icon: Icon, children, className = '', ...rest }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`button ${look ?? ''} ${className}`}
      onClickCapture={ignoreSecondClick}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** `label` is its name for screen readers and its tooltip. Pass `aria-pressed` for a toggle. Every click counts. */
export function IconButton({ label, ...rest }: ButtonProps & { label: string }): ReactElement {
  return (
    <Button
      look="quiet"
      className="icon"
      aria-label={label}
      title={label}
      onClickCapture={undefined}
      {...rest}
    />
  );
}
