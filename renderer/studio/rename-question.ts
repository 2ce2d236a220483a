import type { VersionedEdit } from '../../core/edit/versioned-edit';
import type { Question } from './questions';

/** Asks whether the designer's own keys may be renamed, where an edit of the text `before` would make Parlour read them. */
export function renameQuestion(
  path: string,
  before: string,
  { text, version, renames }: VersionedEdit,
): Question<'rename'> {
  const isOne = renames.size === 1;
  const names = [...renames].map(([from, to]) => `"${from}" to "${to}"`).join(', ');
  return {
    title: `Rename your own ${isOne ? 'key' : 'keys'}?`,
    paragraphs: [
      `After this change ${path} is of format version ${version}, in which Parlour has ${isOne ? 'a key of the same name as one' : 'keys of the same names as some'} of yours.`,
      `Rename ${names}? A game that reads ${isOne ? 'it' : 'them'} will need the new ${isOne ? 'name' : 'names'}.`,
    ],
    diff: { before, after: text },
    choices: { rename: 'Rename' },
  };
}
