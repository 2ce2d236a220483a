import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { messageOf } from '../../core/wording';
import type { Visit } from '../kinds/player-view';
import { PLAYER_VIEWS } from '../kinds/player-views';
import { NoticeList } from '../ui/notices';
import { EndScreen, RatingScreen } from './between-screens';
import { Card } from './card';
import { LevelsScreen } from './levels-screen';
import type { Player } from './player';
import { AfreshScreen, BackButton, SaveScreen } from './save-screens';

function LicencesScreen({ player }: { player: Player }): ReactElement {
  return (
    <Card>
      <h2>Made with Parlour</h2>
      <pre className="licences" role="region" aria-label="Licences" tabIndex={0}>
        {document.getElementById('licences')?.textContent}
      </pre>
      <BackButton player={player} />
    </Card>
  );
}

const PLAIN_SCREENS = {
  levels: LevelsScreen,
  end: EndScreen,
  save: SaveScreen,
  afresh: AfreshScreen,
  licences: LicencesScreen,
};

const ShownScreen = observer(function ShownScreen({ player }: { player: Player }) {
  const { screen } = player;
  if (screen.name === 'rating')
    return <RatingScreen title={player.titleOf(screen.level)} answer={screen.answer} />;
  if (screen.name !== 'level') {
    const Plain = PLAIN_SCREENS[screen.name];
    return <Plain player={player} />;
  }
  const view = PLAYER_VIEWS.find(({ kind }) => kind === screen.kind);
  if (!view) throw new Error(`this page cannot play a ${screen.kind}`);
  return <view.Screen visit={screen.visit as Visit<never>} />;
});

export const App = observer(function App({ player }: { player: Player }) {
  return (
    <>
      <ErrorBoundary
        key={player.screenNumber}
        fallbackRender={({ error }) => (
          <Card>
            <p role="alert">The game has stopped: {messageOf(error)}. Your runs are kept.</p>
            <BackButton player={player} />
          </Card>
        )}
      >
        <ShownScreen player={player} />
      </ErrorBoundary>
      <NoticeList />
    </>
  );
});
