import { type ReactElement, useEffect, useRef } from 'react';
import { isError, type Problem } from '../../core/level/problem';
import { useActiveDocument } from '../state/documents';
import { located, useFindings } from '../state/problems';
import { afterPaint, forget } from '../state/after-paint';
import { monaco } from './monaco';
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
  // Titles come in every script, and no character of a file is changed unasked.
  unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false },
  unusualLineTerminators: 'off',
};

function mark(
  model: monaco.editor.ITextModel | null | undefined,
  text: string,
  problems: readonly Problem[],
): void {
  const markers = problems.map((problem) => {
    const { startLineNumber, startColumn, endLineNumber, endColumn } = rangeOf(text, problem);
    // A problem with a long list is marked where the list begins.
    const end = endLineNumber === startLineNumber ? endColumn : startColumn + 1;
    const severity = isError(problem) ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning;
    return {
      startLineNumber,
      startColumn,
      endLineNumber: startLineNumber,
      endColumn: end,
      severity,
      message: problem.message,
    };
  });
  if (model) monaco.editor.setModelMarkers(model, 'parlour', markers);
}

export default function JsonEditor(): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const editor = useRef<monaco.editor.IStandaloneCodeEditor>(undefined);
  const checked = useActiveDocument()?.checked;
  const findings = useFindings();

  useEffect(() => {
    if (!container.current) return undefined;
    const created = monaco.editor.create(container.current, OPTIONS);
    editor.current = created;
    const stops = [bindText(created), bindSelection(created)];
    // Tab indents here, so Escape is the keyboard's way out.
    const leave = (): void => container.current?.focus();
    created.addCommand(
      monaco.KeyCode.Escape,
      leave,
      '!suggestWidgetVisible && !findWidgetVisible && !editorHasSelection && !editorHasMultipleSelections && !inSnippetMode',
    );
    return () => {
      for (const stop of stops) stop();
      created.dispose();
    };
  }, []);

  useEffect(() => {
    const work = (): void =>
      checked && mark(editor.current?.getModel(), checked.text, located(checked, findings));
    afterPaint(work);
    return () => forget(work);
  }, [checked, findings]);

  return <div ref={container} className="json-editor" tabIndex={-1} />;
}
