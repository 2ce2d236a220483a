import type { Layout } from '../../core/level/layout';

export function Thumbnail({ width }: { layout: Layout; width: number; height: number }): number {
  return width;
}
