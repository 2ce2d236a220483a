import { ErrorBoundary } from 'react-error-boundary';
import { encodeInputs } from '../../../core/kinds/shift/inputs';
import { documentAt, openLevel, showDocument } from '../../state/documents';
import { messageOf, reportError } from '../../state/notices';
import { watch } from '../../state/panels';
import { storedFile } from '../../state/project';
import { showDialog } from '../../ui/dialog';

import { Game } from './game';
import { lineupFrom } from './lineup';
import { keepRun } from './own-runs';
import { PlayScreen } from './play-screen';

let isOn = false;

export function isGameOn(): boolean {
  return isOn;
}

function watchLastRun({ booking: { path }, run }: Game): void {
  const [document, file] = [documentAt(path), storedFile(path)];
  if (document) showDocument(document.key);
  else if (file) openLevel(file);
  else return;
  watch({ label: 'Your run', solution: encodeInputs(run.play.inputs) });
}

/** Plays the campaign from the open level at `path`, until the player leaves. */
export async function startGame(path: string): Promise<void> {
  const game = new Game(lineupFrom(path), keepRun);
  isOn = true;
  const exit = await showDialog<'watch'>((close) => (
    <ErrorBoundary
      fallback={null}
      onError={(error) => {
        close();
        reportError(`The game crashed: ${messageOf(error)}. Your edits are safe.`);
      }}
    >
      <PlayScreen game={game} exits={{ quit: () => close(), watch: () => close('watch') }} />
    </ErrorBoundary>
  ));
  isOn = false;
  if (exit === 'watch') watchLastRun(game);
}
