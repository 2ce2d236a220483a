import { untracked } from 'mobx';

/**
 * The state that panels and kinds keep with the studio or with a tab, so that the owner need not import them.
 * A part is a class: it is made when first asked for, and disposed with its owner.
 */
export class Parts<Owner> {
  private readonly made = new Map<unknown, object & { dispose?: () => void }>();

  constructor(private readonly owner: Owner) {}

  get<Part extends object>(Class: new (owner: Owner) => Part): Part {
    const part = this.made.get(Class) ?? untracked(() => new Class(this.owner));
    this.made.set(Class, part);
    return part as Part;
  }

  dispose(): void {
    for (const part of this.made.values()) part.dispose?.();
    this.made.clear();
  }
}
