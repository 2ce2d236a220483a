// The canvas's selection is shown in the JSON, and the JSON cursor selects on the canvas.
import { Lines, type Span } from '../../core/json/text';
import { pathAt, spanAt, treeOf } from '../../core/json/tree';
import { memoizeLast } from '../../core/memoize';
import { activeDocument, useDocuments } from '../state/documents';
import { select, useSelection } from '../state/selection';
import { afterPaint, catchUp, forget } from '../state/after-paint';
import { monaco } from './monaco';
import { selectionAt, stretchesOf } from './selection-paths';

const linesOf = memoizeLast((text: string) => new Lines(text));

export function rangeOf(text: string, { offset, length }: Span): monaco.Range {
  const [start, end] = [linesOf(text).positionAt(offset), linesOf(text).positionAt(offset + length)];
  return new monaco.Range(start.line, start.column, end.line, end.column);
}

function selectedRanges(): monaco.Range[] {
  const { checked, layout, editable } = activeDocument() ?? {};
  const { selection, madeByCursor } = useSelection.getState();
  if (!checked || !layout || !editable || madeByCursor) return [];
  return stretchesOf(selection, layout).map(([first, last]) => {
    const tree = treeOf(checked.text);
    return rangeOf(checked.text, spanAt(tree, first)).plusRange(rangeOf(checked.text, spanAt(tree, last)));
  });
}

export function bindSelection(editor: monaco.editor.IStandaloneCodeEditor): () => void {
  const highlights = editor.createDecorationsCollection();
  let toReveal = true;

  function highlight(): void {
    const ranges = selectedRanges();
    highlights.set(ranges.map((range) => ({ range, options: { className: 'json-selected' } })));
    if (toReveal && ranges[0])
      editor.revealRangeInCenterIfOutsideViewport(ranges[0], monaco.editor.ScrollType.Immediate);
    toReveal = false;
  }

  /** Last in the queue, so that the pane has the newest text by then. */
  function highlightSoon(): void {
    forget(highlight);
    afterPaint(highlight);
  }

  function jumpTo(span: Span): void {
    catchUp();
    const range = rangeOf(activeDocument()?.checked.text ?? '', span);
    editor.setPosition(range.getStartPosition(), 'jump');
    editor.revealPositionInCenterIfOutsideViewport(
      range.getStartPosition(),
      monaco.editor.ScrollType.Immediate,
    );
    editor.focus();
  }

  const cursor = editor.onDidChangeCursorPosition(({ position, source }) => {
    const { checked, layout, editable } = activeDocument() ?? {};
    if (
      !checked ||
      !layout ||
      !editable ||
      source === 'jump' ||
      source === 'modelChange' ||
      !editor.hasTextFocus()
    )
      return;
    const offset = linesOf(checked.text).offsetAt({ line: position.lineNumber, column: position.column });
    select(selectionAt(pathAt(treeOf(checked.text), offset), layout), true);
  });
  const stops = [
    useDocuments.subscribe(highlightSoon),
    useSelection.subscribe(({ selection, revealed }, previous) => {
      const jumped = revealed !== previous.revealed && revealed?.span;
      if (jumped) jumpTo(jumped);
      toReveal ||= selection !== previous.selection;
      highlightSoon();
    }),
    () => cursor.dispose(),
    () => forget(highlight),
  ];
  highlightSoon();
  return () => stops.forEach((stop) => stop());
}
