// Trying a program as a player would, and storing it.
import { Eraser, Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { withLocks } from '../../../core/kinds/puzzle/blocks/locks';
import type { Program, Puzzle } from '../../../core/level/level';
import { isError } from '../../../core/level/problem';
import { replay } from '../../../core/kinds/puzzle/replay';
import { emptyBodies } from '../../../core/kinds/puzzle/starters';
import { CommandButton } from '../../commands/command-button';
import { adopt } from '../../state/adopt';
import type { LevelDocument } from '../../state/documents';
import { notify } from '../../state/notices';
import { Button, IconButton } from '../../ui/button';
import { editOwn, ownHistory, ownProgram, startersOf } from './bench';
import { BlockEditor } from './blocks/block-editor';
import { OUTCOMES } from './words';

export function OwnProgram({ document, level }: { document: LevelDocument; level: Puzzle }): ReactElement {
  const { steps, at } = ownHistory(document);
  // Not `disabled`, which would take the focus away, and with it the keys.
  const tools = (
    <>
      <CommandButton command="playtest.undo" icon={Undo2} aria-disabled={at === 0} />
      <CommandButton command="playtest.redo" icon={Redo2} aria-disabled={at === steps.length - 1} />
      <IconButton
        label="Start again"
        icon={Eraser}
        onClick={() => editOwn(document, 'Start again', startersOf(document))}
      />
    </>
  );
  return (
    <BlockEditor
      program={ownProgram(document)}
      rules={{ role: 'player', allowed: level.allowedActions }}
      onChange={(program, verb, merge) => editOwn(document, verb, program, merge)}
      tools={tools}
    />
  );
}

function store(key: number, level: Puzzle, solution: Program): string {
  const { outcome, actions, cycles, faults } = replay(level, solution);
  const fault = faults.find(isError)?.message;
  if (outcome !== 'won')
    return `Not stored: the program does not win (${OUTCOMES[outcome as keyof typeof OUTCOMES].name.toLowerCase()}).`;
  if (emptyBodies(solution).length > 0) return 'Not stored: a file cannot hold a loop with an empty body.';
  if (fault) return `Not stored: ${fault}.`;
  adopt(key, { actions, cycles, solution });
  return 'Stored as the authored solution.';
}

export function StoreButton({
  document,
  level,
  program,
}: {
  document: LevelDocument;
  level: Puzzle;
  program: Program;
}): ReactElement {
  return (
    <Button
      title="Make this program the level's authored solution. It must win."
      disabled={program.length === 0}
      onClick={() => notify(store(document.key, level, program))}
    >
      Store as solution
    </Button>
  );
}

export function CopyButton({
  document,
  program,
}: {
  document: LevelDocument;
  program: Program;
}): ReactElement {
  const copy = (): void => {
    const items = withLocks(program, startersOf(document));
    if (items) editOwn(document, 'Copy', items);
    else notify("This program cannot be built from the level's starters.");
  };
  return (
    <Button title="Make this my program, to change it" disabled={program.length === 0} onClick={copy}>
      Edit a copy
    </Button>
  );
}
