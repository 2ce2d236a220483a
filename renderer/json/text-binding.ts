// Keeps Monaco's text and the document's the same. Monaco always has LF and no byte order mark, and the two are matched
// by line and column, so the file's own line ends and mark are never touched.
import { styleOf } from '../../core/json/format';
import { applyEdits, editsBetween, Lines, withoutBom } from '../../core/json/text';
import { activeDocument, allDocuments, useDocuments } from '../state/documents';
import { editText } from '../state/editing';
import { afterPaint, catchUp, forget } from '../state/after-paint';
import { monaco } from './monaco';

type Editor = monaco.editor.IStandaloneCodeEditor;

interface Mirror {
  model: monaco.editor.ITextModel;
  /** The document's text that the model stands for. */
  text: string;
  view?: monaco.editor.ICodeEditorViewState | null;
}

function plain(text: string): string {
  return withoutBom(text).replaceAll(/\r\n?/g, '\n');
}

function afterTyping(text: string, changes: readonly monaco.editor.IModelContentChange[]): string {
  const lines = new Lines(text);
  const { lineEnd } = styleOf(text);
  const edits = changes.map(({ range, text: typed }) => {
    const offset = lines.offsetAt({ line: range.startLineNumber, column: range.startColumn });
    const end = lines.offsetAt({ line: range.endLineNumber, column: range.endColumn });
    return { offset, length: end - offset, content: typed.replaceAll(/\r?\n/g, lineEnd) };
  });
  // Monaco lists changes from the end of the text backwards.
  return applyEdits(text, edits.reverse());
}

export function bindText(editor: Editor): () => void {
  const mirrors = new Map<number, Mirror>();
  let shown: Mirror | undefined;
  let following = false;

  function follow(mirror: Mirror, text: string): void {
    const { model } = mirror;
    const edits = editsBetween(plain(mirror.text), plain(text)).map(({ offset, length, content }) => ({
      range: monaco.Range.fromPositions(model.getPositionAt(offset), model.getPositionAt(offset + length)),
      text: content,
    }));
    mirror.text = text;
    following = true;
    model.applyEdits(edits);
    following = false;
  }

  function mirrorOf(key: number, text: string): Mirror {
    const known = mirrors.get(key);
    if (known) return known;
    const model = monaco.editor.createModel(
      plain(text),
      'json',
      monaco.Uri.parse(`parlour://levels/${key}.json`),
    );
    // Colouring brackets parses the whole text again after each stroke on a large map.
    model.updateOptions({
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    // Narrow tabs leave more of a map's rows in view.
    if (!model.getOptions().insertSpaces) model.updateOptions({ tabSize: 2 });
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    const mirror = { model, text };
    model.onDidChangeContent(({ changes }) => {
      if (following) return;
      mirror.text = afterTyping(mirror.text, changes);
      editText(key, 'Type', mirror.text, 'typing');
    });
    mirrors.set(key, mirror);
    return mirror;
  }

  function update(): void {
    const document = activeDocument();
    const mirror = document && mirrorOf(document.key, document.checked.text);
    if (mirror !== shown) {
      if (shown) shown.view = editor.saveViewState();
      shown = mirror;
      editor.setModel(mirror?.model ?? null);
      editor.restoreViewState(mirror?.view ?? null);
    }
    if (mirror && mirror.text !== document.checked.text) follow(mirror, document.checked.text);
    const readOnly = document?.checked.unparsed?.code === 'unreadable';
    if (readOnly !== editor.getOption(monaco.editor.EditorOption.readOnly))
      editor.updateOptions({ readOnly });
    for (const [key, { model }] of mirrors) {
      if (allDocuments().some((open) => open.key === key)) continue;
      mirrors.delete(key);
      model.dispose();
    }
  }

  update();
  // Typing must never meet an older text than the document's, so nothing is put off while the pane has the focus.
  const unsubscribe = useDocuments.subscribe(() => (editor.hasWidgetFocus() ? update() : afterPaint(update)));
  editor.onDidFocusEditorWidget(catchUp);
  return () => {
    unsubscribe();
    forget(update);
    for (const { model } of mirrors.values()) model.dispose();
  };
}
