// The controls for a touch screen: a pad for one thumb, and buttons for the other.
import {
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  ChevronUp,
  ChevronsRight,
  type LucideIcon,
  Sparkles,
  Wine,
} from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ComponentProps, type PointerEvent, type ReactElement, useRef, useState } from 'react';
import type { Control } from '../../../../core/kinds/shift/play';
import type { Game } from '../game/game';

const ARROWS = { up: ChevronUp, left: ChevronLeft, right: ChevronRight, down: ChevronDown };

/** The share of the pad's width, from its middle, in which a thumb changes nothing. */
const DEAD_ZONE = 0.08;

type Touch = PointerEvent<HTMLElement>;

function directionAt({ currentTarget, clientX, clientY }: Touch): Control | undefined {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5];
  if (Math.hypot(x, y) < DEAD_ZONE) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** Holds the control that is under a finger, and follows the finger as it slides. Gives that control, and the handlers. */
function useHold(
  game: Game,
  name: string,
  controlAt: (touch: Touch) => Control | undefined,
): [Control | undefined, ComponentProps<'div'> & ComponentProps<'button'>] {
  const [shown, setShown] = useState<Control>();
  const finger = useRef<{ id: number; control?: Control }>(undefined);
  const hold = (id: number, control: Control | undefined): void => {
    const [key, before] = [`touch ${name}`, finger.current?.control];
    finger.current = { id, control };
    if (control === before) return;
    if (before) game.release(key, performance.now());
    if (control) game.press(key, control, performance.now());
    setShown(control);
  };
  const lift = ({ pointerId }: Touch): void => {
    if (pointerId !== finger.current?.id) return;
    hold(pointerId, undefined);
    finger.current = undefined;
  };
  const onPointerDown = (touch: Touch): void => {
    // The focus stays where it is, so that the keyboard still plays.
    touch.preventDefault();
    if (touch.pointerType !== 'touch') touch.currentTarget.setPointerCapture(touch.pointerId);
    hold(touch.pointerId, controlAt(touch));
  };
  const onPointerMove = (touch: Touch): void => {
    if (touch.pointerId === finger.current?.id)
      hold(touch.pointerId, controlAt(touch) ?? finger.current.control);
  };
  return [shown, { onPointerDown, onPointerMove, onPointerUp: lift, onPointerCancel: lift }];
}

function DirectionPad({ game }: { game: Game }): ReactElement {
  const [held, handlers] = useHold(game, 'pad', directionAt);
  return (
    <div className="touch-pad" role="group" aria-label="Move" {...handlers}>
      {Object.entries(ARROWS).map(([direction, Icon]) => (
        <button
          key={direction}
          type="button"
          tabIndex={-1}
          aria-label={`Move ${direction}`}
          data-held={direction === held || undefined}
          style={{ gridArea: direction }}
        >
          <Icon aria-hidden />
        </button>
      ))}
    </div>
  );
}

interface HoldButtonProps {
  game: Game;
  control: Control;
  icon: LucideIcon;
  label: string;
  isOnOffer?: boolean;
}

function HoldButton({ game, control, icon: Icon, label, isOnOffer }: HoldButtonProps): ReactElement {
  const [held, handlers] = useHold(game, control, () => control);
  return (
    <button
      type="button"
      tabIndex={-1}
      className={`stack ${isOnOffer ? 'on-offer' : ''}`}
      data-held={held && true}
      {...handlers}
    >
      <Icon aria-hidden />
      {label}
    </button>
  );
}

const RISK_LABELS = { drinking: 'Drink', dancing: 'Dance' };

export const TouchControls = observer(function TouchControls({ game }: { game: Game }) {
  const { hasBoss, hasRisks } = game.hall;
  const risk = game.view.player.riskOnOffer;
  return (
    <div
      className="touch-controls for-touch"
      data-off={game.phase !== 'playing' || undefined}
      onContextMenu={(event) => event.preventDefault()}
    >
      <DirectionPad game={game} />
      <div className="touch-buttons">
        {hasRisks && (
          <HoldButton
            game={game}
            control="risk"
            icon={Wine}
            label={risk ? RISK_LABELS[risk] : 'Risk'}
            isOnOffer={risk !== undefined}
          />
        )}
        {hasBoss && <HoldButton game={game} control="fakeWork" icon={Sparkles} label="Look busy" />}
        <HoldButton game={game} control="run" icon={ChevronsRight} label="Run" />
      </div>
    </div>
  );
});
