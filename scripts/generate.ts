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
  Mapping: 'mapping.schema.json',
};
/** These validators have a file of their own, which only an import loads. */
const VALIDATED_MAPS: Record<string, string> = {
  TiledMap: 'tiled.schema.json',
  TiledTileset: 'tiled.schema.json#/definitions/tileset',
  TiledTemplate: 'tiled.schema.json#/definitions/template',
  LdtkProject: 'ldtk.schema.json',
  LdtkLevel: 'ldtk.schema.json#/definitions/level',
};
/** These get only a type. */
const UNVALIDATED: Record<string, string> = {
  ProjectFile: 'project.schema.json',
  InputScript: 'shift.schema.json#/definitions/inputs',
  Point: 'common.schema.json#/definitions/point',
};

/** Makes an error as Ajv would, but for its `message` and `schema`, which are not read for these keywords. */
const ADD_ERROR = `const addError = (errors, instancePath, keyword, parentSchema, data, missingProperty) => {
  const params = { required: { missingProperty }, type: { type: parentSchema.type } }[keyword] ?? { limit: parentSchema[keyword] };
  (errors ??= []).push({ instancePath, keyword, params, parentSchema, data });
  return errors;
};`;
const COMMON_ERROR =
  /const (err\d+) = \{instancePath(?::([^;]*?))?,keyword:("(?:type|required|minimum|maximum)"),params:\{(?:missingProperty: ("[^"]*")\})?[^;]*?,parentSchema:([^;,]*),data(?::(\w+))?\};\(vErrors \?\?= \[\]\)\.push\(\1\);/g;

/** Ajv copies the schemas into its code. Their descriptions are read only from the files. */
function readSchema(name: string): SchemaObject {
  return JSON.parse(readFileSync(join(SCHEMAS, name), 'utf8'), (key, part: unknown) =>
    key === 'description' && typeof part === 'string' ? undefined : part,
  ) as SchemaObject;
}

function validatorCode(validated: [type: string, ref: string][]): string {
  const ajv = new Ajv({
    schemas: readdirSync(SCHEMAS)
      .filter((name) => name.endsWith('.schema.json'))
      .map(readSchema),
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
    // Only the smallest, such as a cell's: a call for each of a map's cells would make a text and an object each time.
    inlineRefs: 2,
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
    ADD_ERROR,
    code
      // Ajv requires its CommonJS helpers even in a module, and bundlers disagree on how to import those.
      .replaceAll(/require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g, '$1')
      // It also copies its list of errors for each new one, which takes minutes on a large, wholly wrong file.
      .replaceAll('vErrors.concat(', 'append(vErrors, ')
      // Every command, page and worker parses this code as it starts, and these three cuts shorten it.
      .replaceAll(/schemaPath:"[^"]*",/g, '')
      .replaceAll(
        /if\(vErrors === null\)\{vErrors = \[(\w+)\];\}else \{vErrors\.push\(\1\);\}/g,
        '(vErrors ??= []).push($1);',
      )
      .replaceAll(
        COMMON_ERROR,
        (_all, _name, path = 'instancePath', keyword, missing = '', parentSchema, data = 'data') =>
          `vErrors = addError(vErrors,${path},${keyword},${parentSchema},${data},${missing});`,
      ),
  ].join('\n');
}

function validatorTypes(validated: [type: string, ref: string][]): string {
  return [
    "import type { ValidateFunction } from 'ajv';",
    "import type * as types from './types';",
    ...validated.map(([type]) => `export const is${type}: ValidateFunction<types.${type}>;`),
  ].join('\n');
}

function types(): Promise<string> {
  const all = Object.entries({ ...VALIDATED, ...VALIDATED_MAPS, ...UNVALIDATED });
  const properties = Object.fromEntries(all.map(([type, $ref]) => [type, { $ref }]));
  return compile({ type: 'object', properties }, 'Formats', {
    cwd: SCHEMAS,
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    format: false,
  });
}

mkdirSync(OUT, { recursive: true });
for (const [file, validated] of Object.entries({ validators: VALIDATED, 'map-validators': VALIDATED_MAPS })) {
  writeFileSync(join(OUT, `${file}.js`), validatorCode(Object.entries(validated)));
  writeFileSync(join(OUT, `${file}.d.ts`), validatorTypes(Object.entries(validated)));
}
writeFileSync(join(OUT, 'types.ts'), await types());
writeFileSync(join(OUT, 'rules-hash.ts'), `export const RULES_HASH = '${rulesHash(join(SCHEMAS, '..'))}';\n`);
