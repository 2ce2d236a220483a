import type { Questions } from '../studio/questions';

const MODIFIERS = ['Control', 'Meta', 'Shift', 'Alt'];

/** Sees to it that a dialog is answered only by a key or a click that was meant for it. */
export function guardQuestions(questions: Questions, signal: AbortSignal): void {
  const dialogAt = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest('[role=dialog], .dialog-backdrop') : null;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  /** Where the first click of a double click fell. */
  let firstClicked: Element | null = null;

  const onKey = (event: KeyboardEvent): void => {
    const isPress = event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
    if (dialogAt(event) && event.repeat && isPress) drop(event);
    if (!dialogAt(event) && !event.repeat && !MODIFIERS.includes(event.key)) questions.noteInput();
  };
  const onClick = (event: MouseEvent): void => {
    // The first click opened or closed a dialog, so the second has fallen on something that was not there.
    if (event.detail > 1 && dialogAt(event) !== firstClicked) drop(event);
    else firstClicked = dialogAt(event);
  };
  const options = { capture: true, signal };
  window.addEventListener('keydown', onKey, options);
  window.addEventListener('pointerdown', (event) => dialogAt(event) || questions.noteInput(), options);
  window.addEventListener('click', onClick, options);
}
