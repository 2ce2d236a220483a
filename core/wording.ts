/** Such as "1 block" or "3 blocks". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a label within a sentence. One that starts with several capitals, such as "VIP", stays as it is. */
export function uncapitalised(label: string): string {
  return label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
}

/** A user's text, cut to a length that a message can hold. */
export function clipped(text: string, most = 60): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** The first few of a user's names, such as `"soup", "tea"`. */
export function someNames(names: readonly string[], most = 8): string {
  const shown = names.slice(0, most).map((name) => `"${clipped(name)}"`);
  return shown.join(', ') + (names.length > most ? ', …' : '');
}

export function escapeHtml(text: string): string {
  return text.replaceAll(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** "a, b and c", or with "or". */
export function inWords(
  items: readonly string[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

/** The first few of a list that may be long, such as "a, b and 28 more". */
export function someOf(items: readonly string[], most = 5): string {
  return inWords(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
