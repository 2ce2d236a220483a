// Cut, copy and paste, as text on the system's clipboard: it works between levels, windows and the JSON pane.
import { useEffect } from 'react';
import { clipText, copy, foreignTypes, readClip } from '../../core/edit/clip';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { notify } from '../state/notices';
import { deleteSelection, takeInHand } from './actions';
import { focusCanvas, PANEL } from './focus';
import { editableLevel, openSelection, refuse, say, useCanvas } from './state';

function selectedText(): string | undefined {
  const level = editableLevel();
  const clip = level && copy(level, openSelection(level));
  if (clip) say('copied');
  else refuse('select objects or cells to copy');
  return clip && clipText(clip);
}

function pasteText(text: string): void {
  const [level, clip] = [editableLevel(), readClip(text, BUILT_IN_CATALOGUE)];
  if (!level) return;
  if (!clip) {
    refuse('the clipboard holds no cells or objects');
    return;
  }
  const { kind } = level;
  const foreign = foreignTypes(clip, level);
  if (foreign.length > 0)
    notify(`A ${kind.name} cannot hold these, so they are left out: ${foreign.join(', ')}.`);
  takeInHand({ clip });
  useCanvas.setState(({ cursorBy }) => ({ cursorBy: cursorBy ?? 'keys' }));
  say('click or press Enter to put it down');
}

export async function copySelection(cut: boolean): Promise<void> {
  const text = selectedText();
  if (text === undefined) return;
  // Nothing is deleted until the clipboard has it.
  await navigator.clipboard.writeText(text);
  if (cut) deleteSelection('Cut');
}

export async function paste(): Promise<void> {
  pasteText(await navigator.clipboard.readText());
  focusCanvas();
}

/** The browser's own events need no permission, and follow the system's keys on any layout. */
export function useClipboardEvents(): void {
  useEffect(() => {
    const onEvent = (event: ClipboardEvent): void => {
      if (!event.clipboardData || !document.activeElement?.closest(PANEL)) return;
      event.preventDefault();
      if (event.type === 'paste') {
        pasteText(event.clipboardData.getData('text/plain'));
        focusCanvas();
        return;
      }
      const text = selectedText();
      if (text === undefined) return;
      event.clipboardData.setData('text/plain', text);
      if (event.type === 'cut') deleteSelection('Cut');
    };
    const listening = new AbortController();
    for (const type of ['cut', 'copy', 'paste'] as const)
      document.addEventListener(type, onEvent, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
}
