import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'quiet';
  icon?: LucideIcon;
}

export function Button({ look, icon: Icon, children, className = '', ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${look ?? ''} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** `label` is its name for screen readers and its tooltip. Pass `aria-pressed` for a toggle. */
export function IconButton({ label, ...rest }: ButtonProps & { label: string }): ReactElement {
  return <Button look="quiet" className="icon" aria-label={label} title={label} {...rest} />;
}
