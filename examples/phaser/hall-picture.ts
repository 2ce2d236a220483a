// Draws a shift with plain shapes. A real game would put its own sprites at the same places.
import type { LevelMap, ShiftView } from 'parlour/engine';
import type * as Phaser from 'phaser';

export const CELL = 40;

const COLOURS: Record<string, number> = {
  ground: 0xe8dcc4,
  wall: 0x4a4e58,
  ice: 0xbfe6f5,
  lava: 0xe0562b,
  hole: 0x14161a,
  table: 0x9a6b3f,
  kitchen: 0x8d99a8,
  bar: 0x7b4a8c,
  entrance: 0x3f8f5a,
  dancefloor: 0xd9b8e6,
  spill: 0xc9a0a8,
  player: 0x1f66d0,
  boss: 0xb3202c,
};
const OTHER_COLOUR = 0x6b7280;
const SIGNS: Record<string, string> = { reading: '…', ordering: 'order?', eating: 'eating', paying: 'pay' };

type Mover = ShiftView['people'][number] | ShiftView['player'];

export class HallPicture {
  private readonly moving: Phaser.GameObjects.Graphics;
  /** By an object's id. */
  private readonly labels = new Map<string, Phaser.GameObjects.Text>();
  private readonly carried: Phaser.GameObjects.Text;

  constructor(
    scene: Phaser.Scene,
    private readonly map: LevelMap,
  ) {
    const still = scene.add.graphics();
    const fill = (name: string, x: number, y: number, width = 1, height = 1): unknown =>
      still
        .fillStyle(COLOURS[name] ?? OTHER_COLOUR)
        .fillRect(x * CELL, y * CELL, width * CELL, height * CELL);
    const label = (text: string): Phaser.GameObjects.Text =>
      scene.add
        .text(0, 0, text, { fontSize: 12, align: 'center', backgroundColor: '#0009' })
        .setOrigin(0.5)
        .setDepth(1);
    for (const [y, row] of map.cells.entries()) for (const [x, cell] of row.entries()) fill(cell, x, y);
    for (const { id, type, x, y, width, height } of map.objects) {
      if (['boss', 'waiter', 'dancer', 'drunk', 'marker'].includes(type)) continue;
      fill(type, x, y, width, height);
      this.labels.set(id, label(type).setPosition((x + width / 2) * CELL, (y + height / 2) * CELL));
    }
    this.moving = scene.add.graphics();
    this.carried = label('');
  }

  draw({ player, people, tables, queue, kitchen, cone }: ShiftView): void {
    this.moving.clear().fillStyle(0xffd23f, 0.35);
    for (const { x, y } of cone) this.moving.fillRect(x * CELL, y * CELL, CELL, CELL);
    for (const person of people) this.drawMover(person, person.role);
    const { x, y } = this.drawMover(player, 'player');
    const held = [...(player.leading ? ['guests'] : []), ...player.carrying.map(({ item }) => item)];
    this.carried.setText(held.join(', ')).setPosition(x, y - 0.6 * CELL);
    for (const { id, phase, order, party, waiter, tip } of tables) {
      const sign = phase === 'waiting' ? order.join('\n') : (SIGNS[phase] ?? (tip ? 'tip' : 'free'));
      const patience = party?.patience === undefined ? '' : `\n${Math.ceil(100 * party.patience)}%`;
      this.labels.get(id)!.setText(waiter ? '' : sign + patience);
    }
    const ready = kitchen.filter(({ cooked }) => cooked === 1).length;
    for (const { id, type } of this.map.objects) {
      if (type === 'entrance') this.labels.get(id)!.setText(`queue\n${queue.length}`);
      if (type === 'kitchen') this.labels.get(id)!.setText(ready > 0 ? `${ready} ready` : type);
    }
  }

  private drawMover({ from, to, progress }: Mover, name: string): { x: number; y: number } {
    const [x, y] = (['x', 'y'] as const).map(
      (axis) => (from[axis] + (to[axis] - from[axis]) * progress + 0.5) * CELL,
    );
    this.moving.fillStyle(COLOURS[name] ?? OTHER_COLOUR).fillCircle(x!, y!, 0.38 * CELL);
    return { x: x!, y: y! };
  }
}
