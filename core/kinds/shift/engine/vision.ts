import type { Floor } from './floor';

/** A cone of vision in whole numbers, so that every machine agrees on its edge. */
export class Vision {
  /** The signed square of the cosine of half the angle, in millionths. */
  private readonly edge: number;

  constructor(
    private readonly floor: Floor,
    readonly range: number,
    angleDegrees: number,
  ) {
    const cosine = Math.cos((angleDegrees * Math.PI) / 360);
    this.edge = Math.round(cosine * Math.abs(cosine) * 1e6);
  }

  sees(eye: number, facing: number, cell: number): boolean {
    const { stride } = this.floor;
    const dx = (cell % stride) - (eye % stride);
    const dy = Math.floor(cell / stride) - Math.floor(eye / stride);
    const distance = dx * dx + dy * dy;
    if (distance === 0 || distance > this.range * this.range) return false;
    const ahead = facing === 0 ? -dy : facing === 1 ? dx : facing === 2 ? dy : -dx;
    return ahead * Math.abs(ahead) * 1e6 >= this.edge * distance && this.isClear(eye, dx, dy);
  }

  cone(eye: number, facing: number): number[] {
    const { floor, range } = this;
    const { x, y } = floor.pointOf(eye);
    const side = 2 * range + 1;
    return floor
      .under({ x: x - range, y: y - range, width: side, height: side })
      .filter((cell) => this.sees(eye, facing, cell));
  }

  /** Follows the line between two cells' centres. Through a corner, one open side is enough. */
  private isClear(eye: number, dx: number, dy: number): boolean {
    const { walls, stride } = this.floor;
    const across = Math.sign(dx);
    const down = Math.sign(dy) * stride;
    const width = Math.abs(dx);
    const height = Math.abs(dy);
    let cell = eye;
    for (let x = 0, y = 0; x < width || y < height; ) {
      const lead = (1 + 2 * x) * height - (1 + 2 * y) * width;
      if (lead === 0 && walls[cell + across] && walls[cell + down]) return false;
      if (lead <= 0) {
        cell += across;
        x++;
      }
      if (lead >= 0) {
        cell += down;
        y++;
      }
      if (walls[cell]) return false;
    }
    return true;
  }
}
