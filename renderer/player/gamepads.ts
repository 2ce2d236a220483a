// Turns the state of the gamepads, which a browser only gives when asked, into presses and releases.
import type { PadButton, PadListener } from '../kinds/player-view';

/** In the order of the standard mapping. Pressing a stick means nothing here. */
const BUTTONS = [
  'a',
  'b',
  'x',
  'y',
  'lb',
  'rb',
  'lt',
  'rt',
  'select',
  'start',
  undefined,
  undefined,
  'up',
  'down',
  'left',
  'right',
] as const;

/** A stick counts from the first tilt until it is back within the second, so that it does not flutter at the edge. */
const TILT = { press: 0.55, release: 0.4 };

type PadState = Pick<Gamepad, 'axes'> & { buttons: readonly { pressed: boolean }[] };

export class Gamepads {
  private held: ReadonlySet<PadButton> = new Set();
  private listener?: PadListener;

  /** `onPress` is told of each press, and whether the listener has used it. */
  constructor(private readonly onPress: (button: PadButton, isUsed: boolean) => void) {}

  listen(listener: PadListener): () => void {
    this.listener = listener;
    return () => {
      if (this.listener === listener) this.listener = undefined;
    };
  }

  poll(pads: readonly (PadState | null)[]): void {
    const before = this.held;
    this.held = new Set(pads.flatMap((pad) => (pad ? this.downOn(pad) : [])));
    for (const button of before) if (!this.held.has(button)) this.listener?.(button, false);
    for (const button of this.held)
      if (!before.has(button)) this.onPress(button, this.listener?.(button, true) ?? false);
  }

  private downOn({ buttons, axes: [x = 0, y = 0] }: PadState): PadButton[] {
    const pressed = BUTTONS.flatMap((button, index) => (button && buttons[index]?.pressed ? button : []));
    const direction = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
    const isTilted = Math.hypot(x, y) > (this.held.has(direction) ? TILT.release : TILT.press);
    return isTilted ? [...pressed, direction] : pressed;
  }
}
