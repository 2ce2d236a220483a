import type { CampaignLevel } from '../campaign/campaign';
import { freeSlugAndPath } from '../campaign/new-level';
import type { Level } from '../level/level';

/** Hands out the slugs after those of the folder's levels and of the levels that come in with theirs. */
export class Slugs {
  private last: bigint;
  private readonly paths: Set<string>;

  constructor(folder: string, present: readonly CampaignLevel[]) {
    this.last = BigInt(freeSlugAndPath(folder, present).slug) - 1n;
    this.paths = new Set(present.map(({ path }) => path.toLowerCase().replace(/.*\//, '')));
  }

  pass({ slug }: Pick<Level, 'slug'>): void {
    if (BigInt(slug) > this.last) this.last = BigInt(slug);
  }

  free(): string {
    let slug = this.last + 1n;
    while (this.paths.has(`level${slug}.json`)) slug++;
    return String(slug);
  }

  next(): string {
    const slug = this.free();
    this.pass({ slug });
    return slug;
  }
}
