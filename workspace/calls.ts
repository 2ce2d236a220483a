// Both hosts pass the renderer's calls to `answer`, so this is the one place where their payloads are checked.
import { Ajv, type Schema, type ValidateFunction } from 'ajv';
import type { Desktop, HostCalls } from '../core/host/host';
import type { Reply } from '../core/host/wire';
import recoveryCopy from '../schemas/recovery-draft.schema.json';
import { causeOf } from './failure';

const text = { type: 'string' };
const path = { type: 'string', minLength: 1, maxLength: 4096 };
const count = { type: 'integer', minimum: 0 };
const flag = { type: 'boolean' };
const listOf = (items: Schema): Schema => ({ type: 'array', items });
const record = (required: Record<string, Schema>, optional: Record<string, Schema> = {}): Schema => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
});

const runsFile = record(
  {
    kind: { const: 'runs' },
    tester: text,
    runs: listOf(record({ level: text, solution: { type: 'array' } })),
  },
  { ratings: listOf(record({ level: text })) },
);

const changes = listOf(
  record(
    {},
    {
      from: record({ path, version: text }),
      to: record({ path, text }, { encoding: { const: 'base64' } }),
      restores: text,
    },
  ),
);

const ARGUMENTS: Record<keyof HostCalls | keyof Desktop, Schema[]> = {
  project: [],
  openFolder: [path],
  recentFolders: [],
  listFolders: [text],
  makeFolder: [text, text],
  commit: [changes],
  stage: [count, changes],
  commitStaged: [count],
  keepDraft: [recoveryCopy],
  dropDraft: [path, text],
  backups: [path],
  deletedLevels: [],
  variants: [text, text],
  writeOutput: [path, listOf(record({ path, content: text, encoding: { enum: ['utf8', 'base64'] } })), flag],
  readPictures: [listOf(path), flag],
  runsFiles: [text],
  addRuns: [text, record({ file: runsFile, playHashes: { type: 'object', additionalProperties: text } })],
  preferences: [],
  setPreference: [text, true],
  readCache: [listOf(text)],
  writeCache: [listOf(record({ key: text, value: true }))],
  pickFolder: [text],
  setMenus: [listOf(record({ id: text, label: text, menu: text, group: text }, { shortcut: text }))],
  setUnsaved: [flag],
  close: [],
};

/** For each call with optional arguments, how many it must have. */
const REQUIRED: Partial<Record<keyof typeof ARGUMENTS, number>> = { dropDraft: 1 };

// Compiling the meta-schema would delay the first call, for schemas that never change.
const ajv = new Ajv({ allowUnionTypes: true, meta: false, validateSchema: false, strictTuples: false });
const validators = new Map<string, ValidateFunction>();

function checkArguments(name: keyof typeof ARGUMENTS, args: unknown): void {
  const items = ARGUMENTS[name];
  const validate =
    validators.get(name) ??
    ajv.compile({
      type: 'array',
      minItems: REQUIRED[name] ?? items.length,
      maxItems: items.length,
      ...(items.length > 0 && { items }),
    });
  validators.set(name, validate);
  if (!validate(args))
    throw new Error(
      `The call ${name} is malformed: ${ajv.errorsText(validate.errors, { dataVar: 'arguments' })}.`,
    );
}

/** Makes a call on `target` if it is one of `names` and its arguments have the right shape. It never rejects. */
export async function answer<Name extends keyof typeof ARGUMENTS>(
  target: Record<Name, (...args: never[]) => unknown>,
  names: readonly Name[],
  call: { name: unknown; args: unknown },
): Promise<Reply> {
  try {
    const name = names.find((known) => known === call.name);
    if (!name) throw new Error('The host has no such call.');
    checkArguments(name, call.args);
    return { value: await target[name](...(call.args as never[])) };
  } catch (error) {
    return { error: causeOf(error) };
  }
}
