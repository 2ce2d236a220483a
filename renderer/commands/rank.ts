export interface Searchable {
  label: string;
  /** Shown at the right, and searched too. */
  detail: string;
  /** Other whole names, such as a level's title without its slug. */
  names?: readonly string[];
}

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll(/[\s…]+/g, ' ')
    .trim();

/** The entries that have every word of the search. An exact name comes first, then names that start with it or hold it. */
export function ranked<Entry extends Searchable>(entries: readonly Entry[], search: string): Entry[] {
  const wanted = plain(search);
  const hasWords = (text: string): boolean => wanted.split(' ').every((word) => text.includes(word));
  const rankOf = ({ label, detail, names = [] }: Entry): number => {
    const all = [label, ...names].map(plain);
    return [
      !wanted || all.includes(wanted),
      all.some((name) => name.startsWith(wanted)),
      all.some((name) => name.includes(wanted)),
      hasWords(plain(label)),
      hasWords([...all, plain(detail)].join(' ')),
    ].indexOf(true);
  };
  return entries
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
