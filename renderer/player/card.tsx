import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Direction } from '../../core/level/level';
import { moveFocus } from './focus';

interface CardProps {
  className?: string;
  /** What further keys do, by `KeyboardEvent.key`. */
  keys?: Readonly<Record<string, () => void>>;
  children: ReactNode;
}

/** A screen of the page itself. Its main button has the focus, the arrow keys move that, and Escape goes back. */
export function Card({ className = '', keys, children }: CardProps): ReactElement {
  const card = useRef<HTMLElement>(null);
  const find = (selector: string): HTMLElement | null | undefined =>
    card.current?.querySelector<HTMLElement>(selector);
  useEffect(() => (find('.primary:enabled') ?? find('[data-back]'))?.focus({ preventScroll: true }), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const direction = /^Arrow(.+)/.exec(key)?.[1]?.toLowerCase() as Direction | undefined;
    if (key === 'Escape' && !repeat) find('[data-back]')?.click();
    else if (target instanceof HTMLInputElement) return;
    else if (direction) moveFocus(direction);
    else if (keys?.[key] && !repeat) keys[key]();
    // A key that is still held from the last screen must not press a button on this one.
    else if (!repeat || key === 'Tab') return;
    event.preventDefault();
  };
  return (
    <main ref={card} className="row play-curtain" tabIndex={-1} onKeyDown={onKeyDown}>
      <div className={`stack play-card ${className}`}>{children}</div>
    </main>
  );
}
