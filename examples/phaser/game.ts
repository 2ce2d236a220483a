// Plays a bundle's shifts one after another. Parlour's library has the rules, and Phaser the keys, the clock and the canvas.
import {
  type Control,
  Controls,
  CYCLES_PER_SECOND,
  type Level,
  mapOf,
  readBundle,
  type ShiftRun,
  type ShiftView,
  type StoredRun,
  startShift,
  writeRuns,
} from 'parlour/engine';
import * as Phaser from 'phaser';
import { CELL, HallPicture } from './hall-picture';

const CYCLE_MS = 1000 / CYCLES_PER_SECOND;
const KEYS: Record<string, Control> = {
  UP: 'up',
  DOWN: 'down',
  LEFT: 'left',
  RIGHT: 'right',
  SHIFT: 'run',
  F: 'fakeWork',
  X: 'risk',
};

const status = document.querySelector('#status')!;
const runs: StoredRun[] = [];

function statusOf({ title }: Level, { hud, ending }: ShiftView): string {
  const figures = `${hud.served} of ${hud.goal} served, ${hud.secondsLeft} s, ${hud.hearts} hearts`;
  const next = ending?.outcome === 'won' ? 'goes on' : 'tries again';
  return `${Object.values(title)[0]}: ${figures}${ending ? `. ${ending.name}! Enter ${next}.` : ''}`;
}

class ShiftScene extends Phaser.Scene {
  private position = 0;
  private unplayedMs = 0;
  private shift!: ShiftRun;
  private controls!: Controls;
  private picture!: HallPicture;

  constructor(private readonly levels: Level[]) {
    super();
  }

  /** Phaser calls this again at each restart. */
  create(): void {
    const level = this.levels[this.position]!;
    this.shift = startShift(level);
    this.controls = new Controls();
    this.picture = new HallPicture(this, mapOf(level));
    this.scale.resize(level.width * CELL, level.height * CELL);
    const keyboard = this.input.keyboard!;
    keyboard.addCapture(['UP', 'DOWN', 'LEFT', 'RIGHT']);
    for (const [key, control] of Object.entries(KEYS)) {
      keyboard.on(`keydown-${key}`, () => this.controls.press(control));
      keyboard.on(`keyup-${key}`, () => this.controls.release(control));
    }
    keyboard.on('keydown-ENTER', () => {
      const { ending } = this.shift.view();
      if (ending?.outcome === 'won') this.position = (this.position + 1) % this.levels.length;
      if (ending) this.scene.restart();
    });
  }

  /** Frames come at the screen's rate, and the shift is stepped at its own. */
  override update(_time: number, elapsedMs: number): void {
    const { shift } = this;
    for (this.unplayedMs += elapsedMs; this.unplayedMs >= CYCLE_MS; this.unplayedMs -= CYCLE_MS) {
      if (shift.isOver) continue;
      shift.step(this.controls.next(shift));
      if (shift.isOver) runs.push(shift.record());
    }
    const view = shift.view();
    this.picture.draw(view);
    status.textContent = statusOf(this.levels[this.position]!, view);
  }
}

async function start(): Promise<void> {
  const { levels } = readBundle(await (await fetch('campaign.bundle.json')).text());
  const shifts = levels.filter(({ kind }) => kind === 'shift');
  if (shifts.length === 0) throw new Error('This example plays shifts, and the bundle has none.');
  new Phaser.Game({ parent: 'game', banner: false, audio: { noAudio: true }, scene: new ShiftScene(shifts) });
}

const save = document.querySelector<HTMLAnchorElement>('#save')!;
save.addEventListener('click', () => {
  save.download = 'phaser.runs.json';
  save.href = URL.createObjectURL(new Blob([writeRuns('Phaser player', runs)], { type: 'application/json' }));
});

start().catch((error: Error) => (status.textContent = error.message));
