// The game, over the whole window. It is a dialog, so no shortcut of the editor fires meanwhile.
import './play.css';
import { Compass, Lightbulb } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { ShiftView } from '../../../core/kinds/shift/view';
import { preference, setPreference } from '../../state/preferences';
import { Button } from '../../ui/button';
import { adviceFor } from './advice';
import { CardText } from './cards';
import { choiceFor, choicesOf, type Exits } from './choices';
import type { Game } from './game';
import { HallCanvas } from './hall-canvas';
import { Hud } from './hud';
import { CONTROL_KEYS, isEditorShortcut, useKeyCaps } from './keys';
import type { Stage } from './stage';

const GUIDE_KEY = 'KeyG';
const GUIDE_PREFERENCE = 'playGuide';

function KeyStrip({
  stage,
  view,
  isGuided,
}: {
  stage: Stage;
  view: ShiftView;
  isGuided: boolean;
}): ReactElement {
  const capOf = useKeyCaps();
  const { riskOnOffer } = view.player;
  const hasRisks = stage.layout.objects.some(({ type }) => type === 'bar' || type === 'dancefloor');
  return (
    <ul className="plain-list play-keys" aria-label="Keys">
      <li>
        <kbd>← ↑ ↓ →</kbd> or <kbd>{['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(capOf).join(' ')}</kbd> move
      </li>
      <li>
        <kbd>Shift</kbd> run
      </li>
      {stage.hasBoss && (
        <li>
          hold <kbd>Space</kbd> look busy
        </li>
      )}
      {hasRisks && (
        <li className={riskOnOffer && 'on-offer'}>
          hold <kbd>{capOf('KeyE')}</kbd>{' '}
          {riskOnOffer
            ? `${riskOnOffer === 'drinking' ? 'sneak a drink' : 'dance'} here, +${stage.rules.risks.bonusCoins} if unseen`
            : 'drink at the bar, or dance'}
        </li>
      )}
      <li>
        <kbd>{capOf(GUIDE_KEY)}</kbd> {isGuided ? 'hide' : 'show'} the guide
      </li>
    </ul>
  );
}

function ChoiceButtons({ game, exits }: { game: Game; exits: Exits }): ReactElement {
  const capOf = useKeyCaps();
  return (
    <div className="row play-choices">
      {choicesOf(game, exits).map(({ label, keys: [key = ''], run }, index) => (
        <Button
          key={label}
          look={index === 0 && game.phase !== 'playing' ? 'primary' : undefined}
          onClick={run}
        >
          {label} <kbd>{capOf(key)}</kbd>
        </Button>
      ))}
    </div>
  );
}

export function PlayScreen({ game, exits }: { game: Game; exits: Exits }): ReactElement {
  const { phase, view } = useStore(game.state);
  const [isGuided, setGuided] = useState(preference(GUIDE_PREFERENCE) !== false);
  const [opener] = useState(document.activeElement);
  const screen = useRef<HTMLDivElement>(null);
  const { booking, stage } = game;

  // The focus is kept off the buttons, which a key still held from the game would press.
  useEffect(
    () => game.state.subscribe((now, before) => now.phase !== before.phase && screen.current?.focus()),
    [game],
  );
  useEffect(() => {
    const pause = (): void => game.pause();
    window.addEventListener('blur', pause);
    return () => window.removeEventListener('blur', pause);
  }, [game]);

  const onKeyDown = (event: KeyboardEvent): void => {
    // Left alone, these would go on to the browser's commands or the native menu's.
    if (isEditorShortcut(event)) return event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const control = game.phase === 'playing' && CONTROL_KEYS[event.code];
    if (!control && event.target instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key)) return;
    const choice = control || event.repeat ? undefined : choiceFor(game, exits, event);
    if (control) game.press(event.code, control, performance.now());
    else if (choice) choice.run();
    else if (event.code === GUIDE_KEY && !event.repeat) {
      setGuided(!isGuided);
      setPreference(GUIDE_PREFERENCE, !isGuided);
    } else return;
    event.preventDefault();
  };

  return (
    <Dialog.Root open>
      <Dialog.Portal>
        <Dialog.Content
          ref={screen}
          className="play-screen"
          aria-describedby={undefined}
          onKeyDown={onKeyDown}
          onKeyUp={({ code }) => game.release(code, performance.now())}
          onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || game.pause()}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            screen.current?.focus();
          }}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <div className="play-top">
            <Dialog.Title className="ellipsis">
              <span className="muted">Level {booking.level.slug}</span> {booking.name}
            </Dialog.Title>
            <Hud view={view} />
            {phase === 'playing' && <ChoiceButtons game={game} exits={exits} />}
          </div>
          <div className="play-hall">
            <HallCanvas game={game} isGuided={isGuided} />
            <div aria-live="polite">
              {phase === 'playing' && view.hint && (
                <p className="play-hint">
                  <Lightbulb aria-hidden /> {view.hint}
                </p>
              )}
              {phase !== 'playing' && (
                <div className="play-curtain">
                  <div className={`play-card ${phase}`}>
                    <CardText game={game} />
                    <ChoiceButtons game={game} exits={exits} />
                  </div>
                </div>
              )}
            </div>
          </div>
          <p className="play-advice">
            {phase === 'playing' && isGuided && (
              <span className="row">
                <Compass aria-hidden /> {adviceFor(stage, view).text}
              </span>
            )}
            {phase === 'playing' && !view.started && (
              <span className="muted">The clock starts when you move.</span>
            )}
          </p>
          <KeyStrip stage={stage} view={view} isGuided={isGuided} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
