import { reaction } from 'mobx';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { isError, type Problem } from '../../core/level/problem';
import { keepFor } from '../studio/observable';
import type { Session } from '../studio/session';
import { afterPaint } from '../ui/after-paint';
import { completeFrom, type Editor, monaco } from './monaco';
import { bindSelection, rangeOf } from './selection-binding';
import { bindText } from './text-binding';

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  ariaLabel: 'Level JSON',
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontSize: 12,
  lineNumbersMinChars: 3,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  scrollBeyondLastLine: false,
  wordBasedSuggestions: 'off',
  quickSuggestions: { strings: true, other: true },
  occurrencesHighlight: 'off',
  colorDecorators: false,
  bracketPairColorization: { enabled: false },
  links: false,
  // Nothing provides these for JSON, yet each would look for something to show after every key.
  codeLens: false,
  inlayHints: { enabled: 'off' },
  inlineSuggest: { enabled: false },
  lightbulb: { enabled: monaco.editor.ShowLightbulbIconMode.Off },
  parameterHints: { enabled: false },
  // Titles come in every script, and no character of a file is changed unasked.
  unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false },
  unusualLineTerminators: 'off',
};

/** Underlines the level's problems, until the returned function is called. */
function bindProblems(editor: Editor, { document, problems }: Session): () => void {
  const update = (): void => mark(editor.getModel(), document.text, problems.located);
  return keepFor(
    () => problems.findings,
    () => afterPaint(update),
  );
}

function mark(model: monaco.editor.ITextModel | null, text: string, problems: readonly Problem[]): void {
  const markers = problems.map((problem) => {
    const range = rangeOf(text, problem);
    // A problem with a long list is marked where the list begins.
    const marked =
      range.startLineNumber === range.endLineNumber
        ? range
        : range.setEndPosition(range.startLineNumber, range.startColumn + 1);
    const severity = isError(problem) ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning;
    return { ...marked.toJSON(), severity, message: problem.message };
  });
  if (model) monaco.editor.setModelMarkers(model, 'parlour', markers);
}

export default function JsonEditor({ session }: { session: Session }): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();

  useEffect(() => {
    if (!container.current) return undefined;
    const created = monaco.editor.create(container.current, OPTIONS);
    // Tab indents here, so Escape is the keyboard's way out.
    created.addCommand(
      monaco.KeyCode.Escape,
      () => container.current?.focus(),
      '!suggestWidgetVisible && !findWidgetVisible && !editorHasSelection && !editorHasMultipleSelections && !inSnippetMode',
    );
    setEditor(created);
    return () => created.dispose();
  }, []);

  useEffect(() => {
    if (!editor) return undefined;
    const stops = [
      // It comes first, so that Monaco never validates a text by itself.
      reaction(
        () => session.document.checked.catalogue,
        (catalogue) => completeFrom(catalogue),
        { fireImmediately: true },
      ),
      bindText(editor, session),
      bindSelection(editor, session),
      bindProblems(editor, session),
    ];
    return () => stops.forEach((stop) => stop());
  }, [editor, session]);

  return <div ref={container} className="grow" tabIndex={-1} />;
}
