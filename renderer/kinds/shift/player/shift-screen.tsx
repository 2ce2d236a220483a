// A shift on the playable page: the studio's play screen, with controls for touch and a gamepad.
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useState } from 'react';
import type { Shift } from '../../../../core/level/level';
import { usePageHidden } from '../../../ui/use-page-hidden';
import type { Visit } from '../../player-view';
import { Game } from '../game/game';
import { PlayScreen } from '../game/play-screen';
import { keepAttempts } from './keep-attempts';
import { padListenerOf } from './pad-controls';
import { TouchControls } from './touch-controls';
import './shift-screen.css';

/** A phone draws smaller cells than a desktop does before its hall scrolls, so that its tester sees as much of it. */
const PHONE = { query: '(max-width: 700px), (max-height: 500px)', smallestCell: 18 };

function gameOf({ level, catalogue, title: { text: name, language } }: Visit<Shift>): Game {
  const entry = {
    path: level.id,
    name,
    language,
    level,
    catalogue,
    parCycles: () => level.optimalIterations,
    skipped: [],
  };
  return new Game({ entries: [entry], skipped: [] });
}

function PadStrip({ game: { hall } }: { game: Game }): ReactElement {
  const buttons = {
    'D-pad': 'move',
    RB: 'run',
    X: hall.hasBoss && 'look busy',
    Y: hall.hasRisks && 'drink at the bar, or dance',
    Start: 'pause',
  };
  return (
    <ul className="plain-list wrap play-keys for-pad" aria-label="Gamepad">
      {Object.entries(buttons).map(
        ([button, use]) =>
          use && (
            <li key={button}>
              <kbd>{button}</kbd> {use}
            </li>
          ),
      )}
    </ul>
  );
}

export const ShiftScreen = observer(function ShiftScreen({ visit }: { visit: Visit<Shift> }) {
  const [game] = useState(() => gameOf(visit));
  const [isGuided, setGuided] = useState(true);
  useEffect(() => keepAttempts(game, visit), [game, visit]);
  useEffect(() => visit.listenToPad(padListenerOf(game)), [game, visit]);
  usePageHidden((isHidden) => isHidden && game.loseKeyboard());
  const { leave, goOn, isLastLevel } = visit;
  return (
    <PlayScreen
      game={game}
      exits={{ quit: leave, home: 'levels', skip: goOn, goOn: { isLastLevel, run: goOn } }}
      isGuided={isGuided}
      onGuidedChange={setGuided}
      smallestCell={matchMedia(PHONE.query).matches ? PHONE.smallestCell : undefined}
    >
      <PadStrip game={game} />
      <TouchControls game={game} />
    </PlayScreen>
  );
});
