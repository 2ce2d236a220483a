// The canvas's selection is shown in the JSON, and the JSON cursor selects on the canvas.
import { reaction } from 'mobx';
import { selectionBounds } from '../../core/edit/things';
import { linesOf, type Span } from '../../core/json/text';
import { pathAt, spanAt, treeOf } from '../../core/json/tree';
import { keepFor } from '../studio/observable';
import type { Session } from '../studio/session';
import { afterPaint, runWaitingWork } from '../ui/after-paint';
import { type Editor, monaco } from './monaco';
import { selectionAt, stretchesOf } from './selection-paths';

export function rangeOf(text: string, { offset, length }: Span): monaco.Range {
  const [start, end] = [linesOf(text).positionAt(offset), linesOf(text).positionAt(offset + length)];
  return new monaco.Range(start.line, start.column, end.line, end.column);
}

function selectedRanges({ document: { checked }, selection, isSelectedInJson }: Session): monaco.Range[] {
  if (!checked.layout || isSelectedInJson) return [];
  return stretchesOf(selection, checked.layout).map(([first, last]) => {
    const tree = treeOf(checked.text);
    return rangeOf(checked.text, spanAt(tree, first)).plusRange(rangeOf(checked.text, spanAt(tree, last)));
  });
}

export function bindSelection(editor: Editor, session: Session): () => void {
  const { document } = session;
  const highlights = editor.createDecorationsCollection();
  let revealed: Session['selection'] | undefined;

  function highlight(): void {
    const ranges = selectedRanges(session);
    highlights.set(ranges.map((range) => ({ range, options: { className: 'json-selected' } })));
    if (revealed !== session.selection && ranges[0])
      editor.revealRangeInCenterIfOutsideViewport(ranges[0], monaco.editor.ScrollType.Immediate);
    revealed = session.selection;
  }

  function jump(): void {
    const { span, keepsFocus } = session.takeRevealed() ?? {};
    if (!span) return;
    runWaitingWork();
    const start = rangeOf(document.text, span).getStartPosition();
    editor.setPosition(start, 'jump');
    editor.revealPositionInCenterIfOutsideViewport(start, monaco.editor.ScrollType.Immediate);
    if (keepsFocus) return;
    // What is at fault may be selected on the map or the timeline, and Delete is then meant for that.
    const { layout } = document.checked;
    const { selection } = session;
    if (!layout || !(selection.entry ?? selectionBounds(layout, selection))) editor.focus();
  }

  const cursor = editor.onDidChangeCursorPosition(({ position, source }) => {
    const { text, layout } = document.checked;
    if (!layout || source === 'jump' || source === 'modelChange' || !editor.hasTextFocus()) return;
    const offset = linesOf(text).offsetAt({ line: position.lineNumber, column: position.column });
    session.select(selectionAt(pathAt(treeOf(text), offset), layout), true);
  });
  const stops = [
    // Each change moves `highlight` to the end of the queue, so that the pane has the newest text by then.
    keepFor(
      () => [document.checked, session.selection],
      () => afterPaint(highlight),
    ),
    reaction(() => session.revealed, jump, { fireImmediately: true }),
    () => cursor.dispose(),
    () => highlights.clear(),
  ];
  return () => stops.forEach((stop) => stop());
}
