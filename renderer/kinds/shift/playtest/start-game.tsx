// Joins the game, which knows nothing of the studio, to the studio's levels, preferences and replays.
import { observer } from 'mobx-react-lite';
import { ErrorBoundary } from 'react-error-boundary';
import { encodeInputs } from '../../../../core/kinds/shift/inputs';
import { messageOf } from '../../../../core/wording';
import { type KeyPress, matches } from '../../../commands/keys';
import { useCommands } from '../../../commands/registry';
import type { LevelDocument } from '../../../studio/document';
import type { Studio } from '../../../studio/studio';
import { showDialog } from '../../../ui/dialog';
import { useStudio } from '../../../ui/studio-context';
import { PlayScreen, type PlayScreenProps } from '../game/play-screen';
import { Games } from './games';
import { playlistFrom } from './playlist';

const GUIDE_PREFERENCE = 'playGuide';

const GameInStudio = observer(function GameInStudio(props: Pick<PlayScreenProps, 'game' | 'exits'>) {
  const { preferences } = useStudio();
  const commands = useCommands();
  // Only shortcuts with Ctrl or Command count: the editor's plain keys are the game's while it is on.
  const isEditorShortcut = (press: KeyPress): boolean =>
    (press.ctrlKey || press.metaKey) &&
    commands.all.some(({ keys = [] }) => keys.some((key) => matches(key, press)));
  return (
    <PlayScreen
      {...props}
      isGuided={preferences.get(GUIDE_PREFERENCE) !== false}
      onGuidedChange={(isGuided) => preferences.set(GUIDE_PREFERENCE, isGuided)}
      isSuppressed={isEditorShortcut}
    />
  );
});

/** Plays the campaign from an open level on, until the player leaves. */
export async function startGame(studio: Studio, document: LevelDocument): Promise<void> {
  const { game, end } = studio.part(Games).start(playlistFrom(studio, document));
  const exit = await showDialog<'watch'>(studio, (close) => (
    <ErrorBoundary
      fallback={null}
      onError={(error) => {
        close();
        studio.notices.reportError(`The game crashed: ${messageOf(error)}. Your edits are safe.`);
      }}
    >
      <GameInStudio game={game} exits={{ quit: () => close(), watch: () => close('watch') }} />
    </ErrorBoundary>
  ));
  end();
  if (exit === 'watch')
    studio.tabs
      .open(game.entry.path)
      ?.watch({ label: 'Your run', solution: encodeInputs(game.run.play.inputs) });
}
