// Keeps Monaco's text and the document's the same. Monaco always has LF and no byte order mark, and the two are matched
// by line and column, so the file's own line ends and mark are never touched.
import { reaction } from 'mobx';
import { styleOf } from '../../core/json/format';
import { applyEdits, editsBetween, linesOf, withoutBom } from '../../core/json/text';
import { CanvasFirst } from '../studio/canvas-first';
import type { Session } from '../studio/session';
import { afterPaint, runWaitingWork } from '../ui/after-paint';
import { type Editor, monaco } from './monaco';

function plain(text: string): string {
  return withoutBom(text).replaceAll(/\r\n?/g, '\n');
}

function afterTyping(text: string, changes: readonly monaco.editor.IModelContentChange[]): string {
  const lines = linesOf(text);
  const { lineEnd } = styleOf(text);
  const edits = changes.map(({ range, text: typed }) => {
    const offset = lines.offsetAt({ line: range.startLineNumber, column: range.startColumn });
    const end = lines.offsetAt({ line: range.endLineNumber, column: range.endColumn });
    return { offset, length: end - offset, content: typed.replaceAll(/\r?\n/g, lineEnd) };
  });
  // Monaco lists changes from the end of the text backwards.
  return applyEdits(text, edits.reverse());
}

/** A tab's Monaco model, with its scroll position and cursor while another tab is on show. */
class TextModel {
  readonly model: monaco.editor.ITextModel;
  view: monaco.editor.ICodeEditorViewState | null = null;
  /** The document's text that the model stands for. */
  private text: string;
  private isFollowing = false;

  constructor({ studio, document }: Session) {
    this.text = document.text;
    const model = monaco.editor.createModel(
      plain(this.text),
      'json',
      monaco.Uri.parse(`parlour://levels/${document.id}.json`),
    );
    // Colouring brackets parses the whole text again after each stroke on a large map.
    model.updateOptions({
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    // Narrow tabs leave more of a map's rows in view.
    if (!model.getOptions().insertSpaces) model.updateOptions({ tabSize: 2 });
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    model.onDidChangeContent(({ changes }) => {
      if (this.isFollowing) return;
      this.text = afterTyping(this.text, changes);
      studio.part(CanvasFirst).edit(document, () => document.editText('Type', this.text, 'typing'));
    });
    this.model = model;
  }

  follow(text: string): void {
    if (text === this.text) return;
    const { model } = this;
    const edits = editsBetween(plain(this.text), plain(text)).map(({ offset, length, content }) => ({
      range: monaco.Range.fromPositions(model.getPositionAt(offset), model.getPositionAt(offset + length)),
      text: content,
    }));
    this.text = text;
    this.isFollowing = true;
    model.applyEdits(edits);
    this.isFollowing = false;
  }

  dispose(): void {
    this.model.dispose();
  }
}

/** Shows the tab's text in the editor, until the returned function is called. */
export function bindText(editor: Editor, session: Session): () => void {
  const { document } = session;
  const text = session.part(TextModel);
  const update = (): void => {
    // The tab may have been closed since this was put off.
    if (text.model.isDisposed()) return;
    text.follow(document.text);
    const readOnly = document.checked.unparsed?.code === 'unreadable';
    if (readOnly !== editor.getOption(monaco.editor.EditorOption.readOnly))
      editor.updateOptions({ readOnly });
  };
  editor.setModel(text.model);
  update();
  editor.restoreViewState(text.view);
  // This colours the lines in view now. A new tab's would otherwise stay plain until the browser is idle.
  editor.handleInitialized?.();
  // Typing must never meet an older text than the document's, so nothing is put off while the pane has the focus.
  const stopFollowing = reaction(
    () => document.checked,
    () => (editor.hasWidgetFocus() ? update() : afterPaint(update)),
  );
  const onFocus = editor.onDidFocusEditorWidget(runWaitingWork);
  return () => {
    stopFollowing();
    onFocus.dispose();
    text.view = editor.saveViewState();
    editor.setModel(null);
  };
}
