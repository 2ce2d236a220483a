import { levelFileName } from '../campaign/paths';
import { patchText } from '../json/patch';
import { withoutBom } from '../json/text';
import { without } from '../json/value';
import { puzzleKind } from '../kinds/puzzle/kind';
import type { Puzzle } from '../level/level';
import type { ExportFormat } from './format';

const PARLOUR_KEYS = ['kind', 'formatVersion', 'objects', 'optimalSearch'];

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
  leavesOut: 'objects (solid furniture stays as wall), whether par is proven, and campaign.json',
  kinds: [puzzleKind],
  outputs: ({ levels }) => [
    // Patched and not rewritten, so that a file that came from the game goes back with the same bytes.
    ...levels.map(({ level, text }) => ({
      path: levelFileName(level.slug),
      content: patchText(withoutBom(text), level, without(level, PARLOUR_KEYS)),
    })),
    { path: 'index.ts', content: registry(levels.map(({ level }) => level.slug)) },
  ],
};
