import { levelFileName } from '../campaign/paths';
import { patchText } from '../json/patch';
import { withoutBom } from '../json/text';
import { type JsonPath, pathName, without, withValue } from '../json/value';
import { puzzleKind } from '../kinds/puzzle/kind';
import { blocksIn } from '../kinds/puzzle/program';
import { CELLS } from '../level/cell-kinds';
import { TERRAINS } from '../level/layout';
import type { Action, Puzzle } from '../level/level';
import { error, type Finding } from '../level/problem';
import { withoutNamesakes } from '../level/versions';
import type { ExportFormat } from './format';

const PARLOUR_KEYS = ['kind', 'formatVersion', 'objects', 'optimalSearch'];
/** A key of the user's own may have one of these names. */
const NEWER_KEYS = ['backdrop', 'notes'];

/** The keys that belong to some blocks only, and the blocks that may have each. */
const BLOCKS_WITH_KEY: Readonly<Record<string, readonly Action[]>> = {
  count: ['for'],
  children: ['for', 'while', 'if'],
  condition: ['if'],
  elseChildren: ['if'],
  branches: ['switch'],
};

/** Parlour keeps any key that it does not know, but with one of these in any level the game does not start. */
function objections({ looks = {}, defaultActions = [], optimalSolution = [] }: Puzzle): Finding[] {
  const refusal = (path: JsonPath, cause: string): Finding =>
    error(
      'game-refuses',
      `Algorithy would not start with ${pathName(path)}: ${cause}; delete that key`,
      path,
    );
  const oddLooks = Object.keys(looks).filter((key) => !CELLS.some((cell) => cell === key));
  const blocks = [
    ...blocksIn(defaultActions, ['defaultActions']),
    ...blocksIn(optimalSolution, ['optimalSolution']),
  ];
  return [
    ...oddLooks.map((key) => refusal(['looks', key], `looks are only for ${CELLS.join(', ')}`)),
    ...blocks.flatMap(({ block, path }) =>
      Object.entries(BLOCKS_WITH_KEY)
        .filter(([key, owners]) => key in block && !owners.includes(block.action))
        .map(([key]) => refusal([...path, key], `"${block.action}" has no ${key}`)),
    ),
  ];
}

/** The game knows neither Parlour's keys nor a project's themes. */
function forGame(level: Puzzle): unknown {
  const read = withoutNamesakes(puzzleKind.schema, level);
  const rest = without(level, [...PARLOUR_KEYS, ...NEWER_KEYS.filter((key) => key in read)]);
  const ownLooks = CELLS.filter((cell) => !TERRAINS.includes(level.looks?.[cell]?.terrain ?? 'default'));
  return ownLooks.reduce<unknown>(
    (value, cell) => withValue(value, ['looks', cell, 'terrain'], 'default'),
    rest,
  );
}

/** Slugs are digits, and nothing else of a level enters the source. */
function registry(slugs: readonly string[]): string {
  return [
    '// Written by Parlour. Export the campaign again to change it.',
    ...slugs.map((slug) => `import level${slug} from './${levelFileName(slug)}';`),
    '',
    'export const levelModules: Record<string, { default: unknown }> = {',
    ...slugs.map((slug) => `  '${levelFileName(slug)}': { default: level${slug} },`),
    '};',
    '',
  ].join('\n');
}

export const algorithy: ExportFormat<Puzzle> = {
  name: 'algorithy',
  label: 'Algorithy',
  writes: 'A LevelN.json for each puzzle, and the index.ts that registers them with the game.',
  leavesOut:
    'objects (solid furniture stays as wall), whether par is proven, backdrops, notes, your own themes, and campaign.json',
  kinds: [puzzleKind],
  objections,
  outputs: ({ levels }) => [
    // Patched and not rewritten, so that a file that came from the game goes back with the same bytes.
    ...levels.map(({ level, text }) => ({
      path: levelFileName(level.slug),
      content: patchText(withoutBom(text), level, forGame(level)),
    })),
    { path: 'index.ts', content: registry(levels.map(({ level }) => level.slug)) },
  ],
};
