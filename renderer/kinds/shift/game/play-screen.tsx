// The game, over the whole window. It is a dialog, so no shortcut of the editor fires meanwhile.
import './play.css';
import { Compass, Lightbulb } from 'lucide-react';
import { autorun } from 'mobx';
import { observer } from 'mobx-react-lite';
import { Dialog } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { KeyPress } from '../../../commands/keys';
import { Button } from '../../../ui/button';
import { returnFocus } from '../../../ui/return-focus';
import { Hud } from '../run/hud';
import { adviceFor } from './advice';
import { CardText } from './cards';
import { choiceFor, choicesOf, type Exits } from './choices';
import type { Game } from './game';
import { HallCanvas } from './hall-canvas';
import { CONTROL_KEYS, useKeyCaps } from './keys';

const GUIDE_KEY = 'KeyG';

export interface PlayScreenProps {
  game: Game;
  exits: Exits;
  isGuided: boolean;
  onGuidedChange: (isGuided: boolean) => void;
  /** Whether a key press must be kept from the browser and the native menu while the game is on. */
  isSuppressed?: (press: KeyPress) => boolean;
  /** In CSS pixels. A hall that would need smaller cells scrolls. */
  smallestCell?: number;
  /** Controls other than the keyboard's. */
  children?: ReactNode;
}

const KeyStrip = observer(function KeyStrip({ game, isGuided }: PlayScreenProps) {
  const { hall, view } = game;
  const capOf = useKeyCaps();
  const { riskOnOffer } = view.player;
  return (
    <ul className="plain-list wrap play-keys for-keys" aria-label="Keys">
      <li>
        <kbd>← ↑ ↓ →</kbd> or <kbd>{['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(capOf).join(' ')}</kbd> move
      </li>
      <li>
        <kbd>Shift</kbd> run
      </li>
      {hall.hasBoss && (
        <li>
          hold <kbd>Space</kbd> look busy
        </li>
      )}
      {hall.hasRisks && (
        <li className={riskOnOffer && 'on-offer'}>
          hold <kbd>{capOf('KeyE')}</kbd>{' '}
          {riskOnOffer
            ? `${riskOnOffer === 'drinking' ? 'sneak a drink' : 'dance'} here, +${hall.rules.risks.bonusCoins} if unseen`
            : 'drink at the bar, or dance'}
        </li>
      )}
      <li>
        <kbd>{capOf(GUIDE_KEY)}</kbd> {isGuided ? 'hide' : 'show'} the guide
      </li>
    </ul>
  );
});

const ChoiceButtons = observer(function ChoiceButtons({ game, exits }: PlayScreenProps) {
  const capOf = useKeyCaps();
  return (
    <div className="row play-choices">
      {choicesOf(game, exits).map(({ label, keys: [key = ''], run }, index) => (
        <Button
          key={label}
          look={index === 0 && game.phase !== 'playing' ? 'primary' : undefined}
          onClick={run}
          data-back={run === exits.quit || undefined}
        >
          {label} <kbd className="for-keys">{capOf(key)}</kbd>
        </Button>
      ))}
    </div>
  );
});

export const PlayScreen = observer(function PlayScreen(props: PlayScreenProps) {
  const { game, exits, isGuided, onGuidedChange, isSuppressed } = props;
  const [opener] = useState(document.activeElement);
  const screen = useRef<HTMLDivElement>(null);
  const { phase, view, entry, hall } = game;

  // Each new phase takes the focus off the buttons, which a key still held from the game would press.
  useEffect(() => autorun(() => game.phase && screen.current?.focus()), [game]);
  useEffect(() => {
    const onBlur = (): void => game.loseKeyboard();
    window.addEventListener('blur', onBlur);
    return () => window.removeEventListener('blur', onBlur);
  }, [game]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isSuppressed?.(event)) return event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const held = CONTROL_KEYS[event.code];
    const control = game.phase === 'playing' && held;
    // Shift may go down on a card, and be held into the run.
    if (held && !control) game.press(event.code, held, performance.now());
    if (!control && event.target instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key)) return;
    const choice = control || event.repeat ? undefined : choiceFor(game, exits, event);
    if (control) game.press(event.code, control, performance.now());
    else if (choice) choice.run();
    else if (event.code === GUIDE_KEY && !event.repeat) onGuidedChange(!isGuided);
    else return;
    event.preventDefault();
  };

  return (
    <Dialog.Root open>
      <Dialog.Portal>
        <Dialog.Content
          ref={screen}
          className="stack play-screen"
          aria-describedby={undefined}
          onKeyDown={onKeyDown}
          onKeyUp={({ code }) => game.release(code, performance.now())}
          onBlur={({ currentTarget, relatedTarget }) =>
            currentTarget.contains(relatedTarget) || game.loseKeyboard()
          }
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            screen.current?.focus();
          }}
          onCloseAutoFocus={() => returnFocus(opener)}
        >
          <div className="play-top">
            <Dialog.Title className="ellipsis">
              <span className="muted">Level {entry.level.slug}</span>{' '}
              <bdi {...entry.language}>{entry.name}</bdi>
            </Dialog.Title>
            <Hud view={view} />
            {phase === 'playing' && <ChoiceButtons {...props} />}
          </div>
          <div className="grow play-hall">
            <HallCanvas game={game} isGuided={isGuided} smallestCell={props.smallestCell} />
            <div aria-live="polite">
              {phase === 'playing' && view.hint && (
                <p className="row play-hint">
                  <Lightbulb aria-hidden /> {view.hint}
                </p>
              )}
              {phase !== 'playing' && (
                <div className="row play-curtain">
                  <div className={`stack play-card ${phase}`}>
                    <CardText game={game} />
                    <ChoiceButtons {...props} />
                  </div>
                </div>
              )}
            </div>
          </div>
          <p className="row play-advice">
            {phase === 'playing' && isGuided && (
              <span className="row">
                <Compass aria-hidden /> {adviceFor(hall, view).text}
              </span>
            )}
            {phase === 'playing' && !view.started && (
              <span className="muted">The clock starts when you move.</span>
            )}
          </p>
          <KeyStrip {...props} />
          {props.children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
});
