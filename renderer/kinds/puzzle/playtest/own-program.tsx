// Trying a program as a player would, and storing it.
import { Eraser, Redo2, Undo2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { withLocks } from '../../../../core/kinds/puzzle/blocks/locks';
import { replay } from '../../../../core/kinds/puzzle/replay';
import { emptyBodies } from '../../../../core/kinds/puzzle/starters';
import type { Program, Puzzle } from '../../../../core/level/level';
import { isError } from '../../../../core/level/problem';
import { CommandButton } from '../../../commands/command-button';
import type { LevelDocument } from '../../../studio/document';
import { Button, IconButton } from '../../../ui/button';
import { BlockEditor } from '../blocks/block-editor';
import { OUTCOMES } from '../words';
import type { PuzzlePlaytest } from './puzzle-playtest';

export interface PlaytestProps {
  playtest: PuzzlePlaytest;
  level: Puzzle;
  program: Program;
}

export const OwnProgram = observer(function OwnProgram({ playtest, level }: PlaytestProps) {
  const { steps, at } = playtest.ownHistory;
  // A `disabled` button would lose the focus, and the editor's keys would stop working.
  const tools = (
    <>
      <CommandButton command="playtest.undo" icon={Undo2} aria-disabled={at === 0} />
      <CommandButton command="playtest.redo" icon={Redo2} aria-disabled={at === steps.length - 1} />
      <IconButton
        label="Start again"
        icon={Eraser}
        onClick={() => playtest.editOwn('Start again', playtest.starters)}
      />
    </>
  );
  return (
    <BlockEditor
      program={playtest.ownProgram}
      rules={{ role: 'player', allowed: level.allowedActions }}
      onChange={(program, verb, merge) => playtest.editOwn(verb, program, merge)}
      tools={tools}
      requests={playtest}
    />
  );
});

/** Returns the message that says whether the program was stored. */
function store(document: LevelDocument, level: Puzzle, solution: Program): string {
  const { outcome, actions, cycles, faults } = replay(level, solution);
  const fault = faults.find(isError)?.message;
  if (outcome !== 'won')
    return `Not stored: the program does not win (${OUTCOMES[outcome as keyof typeof OUTCOMES].name.toLowerCase()}).`;
  if (emptyBodies(solution).length > 0) return 'Not stored: a file cannot hold a loop with an empty body.';
  if (fault) return `Not stored: ${fault}.`;
  document.adopt({ actions, cycles, solution });
  return 'Stored as the authored solution.';
}

export function StoreButton({ playtest: { session }, level, program }: PlaytestProps): ReactElement {
  return (
    <Button
      title="Make this program the level's authored solution. It must win."
      disabled={program.length === 0}
      onClick={() => session.studio.notices.notify(store(session.document, level, program))}
    >
      Store as solution
    </Button>
  );
}

export function CopyButton({ playtest, program }: PlaytestProps): ReactElement {
  const copy = (): void => {
    const items = withLocks(program, playtest.starters);
    if (items) playtest.editOwn('Copy', items);
    else playtest.session.studio.notices.notify("This program cannot be built from the level's starters.");
  };
  return (
    <Button title="Make this my program, to change it" disabled={program.length === 0} onClick={copy}>
      Edit a copy
    </Button>
  );
}
