// Monaco, with the features that editing JSON needs. It is large, so only the JSON pane imports it, lazily.
import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import anyLevel from '../../schemas/level.schema.json';
import { KINDS } from '../../core/kinds';
import { isObject } from '../../core/json/value';
import type { Catalogue } from '../../core/level/catalogue';
import { SHARED_SCHEMAS, sinceOf } from '../../core/level/fields';
import { levelSchema } from '../../core/level/level-schema';
import { memoizeLast } from '../../core/memoize';

globalThis.MonacoEnvironment = {
  getWorker: (_id, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

/** A copy of a schema in which each key that came after version 1 says so in its description. */
function withVersionNotes(schema: object): unknown {
  return JSON.parse(JSON.stringify(schema), (_key, part: unknown) =>
    isObject(part) && sinceOf(part) > 1
      ? {
          ...part,
          description: [part.description, `Needs "formatVersion": ${sinceOf(part)}.`].join(' ').trim(),
        }
      : part,
  );
}

/**
 * The schemas, with what the project defines, give completion and hover text. Their squiggles come with the level's other
 * problems, in the same words as the problems list, so Monaco's own would only double them.
 */
export const completeFrom = memoizeLast((catalogue: Catalogue) =>
  jsonDefaults.setDiagnosticsOptions({
    validate: false,
    enableSchemaRequest: false,
    schemas: [anyLevel, ...SHARED_SCHEMAS, ...KINDS.map((kind) => levelSchema(kind, catalogue))].map(
      (schema) => ({
        uri: `parlour://schemas/${schema.$id}`,
        fileMatch: schema === anyLevel ? ['*'] : undefined,
        schema: withVersionNotes(schema),
      }),
    ),
  }),
);

monaco.editor.defineTheme('parlour-light', {
  base: 'vs',
  inherit: true,
  rules: [{ token: 'number', foreground: '0a6b47' }],
  colors: { 'editorLineNumber.foreground': '#625c53' },
});
monaco.editor.defineTheme('parlour-dark', {
  base: 'vs-dark',
  inherit: true,
  rules: [],
  colors: { 'editor.background': '#201e25', 'editorLineNumber.foreground': '#9a93a6' },
});

const dark = matchMedia('(prefers-color-scheme: dark)');
const followSystem = (): void => monaco.editor.setTheme(dark.matches ? 'parlour-dark' : 'parlour-light');
dark.addEventListener('change', followSystem);
followSystem();

export { monaco };
export type Editor = monaco.editor.IStandaloneCodeEditor;
