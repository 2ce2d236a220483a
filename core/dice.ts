import { draw } from './draw';

const FINEST = 1 << 20;

/** Random choices that follow from a seed and a stream's number. */
export class Dice {
  private drawn = 0;

  constructor(
    private readonly seed: number,
    private readonly stream: number,
  ) {}

  below(count: number): number {
    return draw(this.seed, this.stream, this.drawn++, count);
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + this.below(Math.max(0, most - least) + 1);
  }

  /** From 0 up to 1. */
  share(): number {
    return this.below(FINEST) / FINEST;
  }

  chance(share: number): boolean {
    return this.share() < share;
  }

  /** The list must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]!);
  }
}
