// Cut, copy and paste, as text on the system's clipboard: it works between levels, windows and the JSON pane.
import { useEffect } from 'react';
import { clipText, copy, readClip } from '../../core/edit/clip';
import { levelSchema } from '../../core/level/level-schema';
import { keysAfter, nameOfKey, versionOf } from '../../core/level/versions';
import { counted } from '../../core/wording';
import { takesText } from '../commands/shortcuts';
import type { Studio } from '../studio/studio';
import { deleteSelection, notifyForeignTypes } from './actions';
import { offerTypes, withTypes } from './clip-types';
import { focusCanvas, PANEL } from '../ui/canvas-focus';
import type { CanvasState } from './state';

function selectedText(canvas: CanvasState): string | undefined {
  const clip = canvas.layout && copy(canvas.layout, canvas.editableSelection);
  if (clip) canvas.announce('copied');
  else canvas.refuse('select objects or cells to copy');
  return clip && clipText(withTypes(canvas.session, clip));
}

function pasteText(studio: Studio, canvas: CanvasState, text: string): void {
  const { layout, session } = canvas;
  if (!layout) return;
  const clip = readClip(text, layout.catalogue, versionOf(layout.value));
  if (!clip) return canvas.refuse('the clipboard holds no cells or objects');
  if (clip.unreadObjects > 0)
    session.studio.notices.notify(
      `Left out: ${counted(clip.unreadObjects, 'object')} whose type or cell cannot be read.`,
    );
  const newKeys = clip.hasVersion ? [] : keysAfter(1, levelSchema(clip.kind, clip.catalogue), clip.value);
  const read = new Set(newKeys.filter(({ isHidden }) => !isHidden).map(nameOfKey));
  if (read.size > 0)
    session.studio.notices.notify(
      `Parlour reads these pasted keys in this level, which it would not in one of version 1: ${[...read].join(', ')}.`,
    );
  notifyForeignTypes(canvas, clip);
  offerTypes(studio, session, clip, text);
  canvas.choose({ tool: 'place', toPlace: { clip } });
  canvas.update({ cursorBy: canvas.cursorBy ?? 'keys' });
  canvas.announce('click or press Enter to put it down');
}

export async function copySelection(canvas: CanvasState, cut: boolean): Promise<void> {
  const text = selectedText(canvas);
  if (text === undefined) return;
  // Nothing is deleted until the clipboard has it.
  await navigator.clipboard.writeText(text);
  if (cut) deleteSelection(canvas, 'Cut');
}

export async function paste(canvas: CanvasState, studio: Studio): Promise<void> {
  pasteText(studio, canvas, await navigator.clipboard.readText());
  focusCanvas();
}

/** The browser's own clipboard events need no permission, and follow the system's keys on any keyboard layout. */
export function useClipboardEvents(studio: Studio, canvas: CanvasState): void {
  useEffect(() => {
    const onEvent = (event: ClipboardEvent): void => {
      const focus = document.activeElement ?? document.body;
      const copiesText = event.type !== 'paste' && !focus.closest(PANEL) && String(getSelection()) !== '';
      if (!event.clipboardData || takesText(focus) || copiesText) return;
      event.preventDefault();
      if (event.type === 'paste') {
        pasteText(studio, canvas, event.clipboardData.getData('text/plain'));
        return focusCanvas();
      }
      const text = selectedText(canvas);
      if (text === undefined) return;
      event.clipboardData.setData('text/plain', text);
      if (event.type === 'cut') deleteSelection(canvas, 'Cut');
    };
    const listening = new AbortController();
    for (const type of ['cut', 'copy', 'paste'] as const)
      document.addEventListener(type, onEvent, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [studio, canvas]);
}
