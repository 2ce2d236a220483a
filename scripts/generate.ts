// Derives the types and the validators from schemas/. The studio's CSP forbids eval, so Ajv cannot compile at run time.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _, Ajv, type SchemaObject } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';
import { rulesHash } from './rules-hash';

const SCHEMAS = join(import.meta.dirname, '../schemas');
const OUT = join(SCHEMAS, 'generated');

/** Each type here gets a validator named `is<Type>`. */
const VALIDATED: Record<string, string> = {
  Puzzle: 'puzzle.schema.json',
  Program: 'puzzle.schema.json#/definitions/program',
  Starter: 'puzzle.schema.json#/definitions/starter',
  Shift: 'shift.schema.json',
  CampaignFile: 'campaign.schema.json',
  TypeDefinition: 'project.schema.json#/definitions/objectType',
  FieldDefinition: 'project.schema.json#/definitions/field',
  SpriteDefinition: 'project.schema.json#/definitions/sprite',
  ThemeDefinition: 'project.schema.json#/definitions/theme',
  StampDefinition: 'project.schema.json#/definitions/stamp',
  RecoveryDraft: 'recovery-draft.schema.json',
  VariantFile: 'variant.schema.json',
  Bundle: 'bundle.schema.json#/definitions/envelope',
  RunsFile: 'runs.schema.json',
  StoredRun: 'runs.schema.json#/definitions/run',
  FeltRating: 'runs.schema.json#/definitions/rating',
  TiledMap: 'tiled.schema.json',
  TiledTileset: 'tiled.schema.json#/definitions/tileset',
  TiledTemplate: 'tiled.schema.json#/definitions/template',
  Mapping: 'mapping.schema.json',
  LdtkProject: 'ldtk.schema.json',
  LdtkLevel: 'ldtk.schema.json#/definitions/level',
};
/** These get only a type. */
const UNVALIDATED: Record<string, string> = {
  ProjectFile: 'project.schema.json',
  InputScript: 'shift.schema.json#/definitions/inputs',
  Point: 'common.schema.json#/definitions/point',
};

const validated = Object.entries(VALIDATED);

function validatorCode(): string {
  const ajv = new Ajv({
    schemas: readdirSync(SCHEMAS)
      .filter((name) => name.endsWith('.schema.json'))
      .map((name) => JSON.parse(readFileSync(join(SCHEMAS, name), 'utf8')) as SchemaObject),
    keywords: [
      'patternErrorMessage',
      'tsType',
      'x-label',
      'x-layer',
      'x-service',
      'x-since',
      'x-common-name',
      'x-size',
      'x-unit',
    ],
    allErrors: true,
    allowUnionTypes: true,
    discriminator: true,
    inlineRefs: false,
    verbose: true,
    code: { source: true, esm: true },
  });
  // Ajv's own uniqueItems compares every pair of entries.
  ajv.removeKeyword('uniqueItems').addKeyword({
    keyword: 'uniqueItems',
    type: 'array',
    error: { message: 'must not have a repeat', params: ({ params }) => _`{i: ${params.i}}` },
    code(context) {
      const i = context.gen.const('i', _`firstRepeat(${context.data})`);
      context.setParams({ i });
      context.fail(_`${i} >= 0`);
    },
  });
  const code = standalone(ajv, Object.fromEntries(validated.map(([type, ref]) => [`is${type}`, ref])));
  return [
    "import { dequal as equal } from 'dequal';",
    'const firstRepeat = (list, seen = new Set()) => list.findIndex((item) => seen.size === seen.add(JSON.stringify(item)).size);',
    'const ucs2length = (text) => [...text].length;',
    'const append = (list, more) => { for (const item of more) list.push(item); return list; };',
    code
      // Ajv requires its CommonJS helpers even in a module, and bundlers disagree on how to import those.
      .replaceAll(/require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g, '$1')
      // It also copies its list of errors for each new one, which takes minutes on a large, wholly wrong file.
      .replaceAll('vErrors.concat(', 'append(vErrors, ')
      // Every command, page and worker parses this code as it starts, and these two cuts shorten it.
      .replaceAll(/schemaPath:"[^"]*",/g, '')
      .replaceAll(
        /if\(vErrors === null\)\{vErrors = \[(\w+)\];\}else \{vErrors\.push\(\1\);\}/g,
        '(vErrors ??= []).push($1);',
      ),
  ].join('\n');
}

function validatorTypes(): string {
  return [
    "import type { ValidateFunction } from 'ajv';",
    "import type * as types from './types';",
    ...validated.map(([type]) => `export const is${type}: ValidateFunction<types.${type}>;`),
  ].join('\n');
}

function types(): Promise<string> {
  const all = Object.entries({ ...VALIDATED, ...UNVALIDATED });
  const properties = Object.fromEntries(all.map(([type, $ref]) => [type, { $ref }]));
  return compile({ type: 'object', properties }, 'Formats', {
    cwd: SCHEMAS,
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    format: false,
  });
}

mkdirSync(OUT, { recursive: true });
writeFileSync(join(OUT, 'validators.js'), validatorCode());
writeFileSync(join(OUT, 'validators.d.ts'), validatorTypes());
writeFileSync(join(OUT, 'types.ts'), await types());
writeFileSync(join(OUT, 'rules-hash.ts'), `export const RULES_HASH = '${rulesHash(join(SCHEMAS, '..'))}';\n`);
