/** The standard form of a tag such as `pt_br`. Undefined where it is malformed, or names no known language. */
function standardTag(text: string): string | undefined {
  try {
    const locale = new Intl.Locale(text.replaceAll('_', '-'));
    const languages = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
    return languages.of(locale.language) && locale.toString();
  } catch {
    return undefined;
  }
}

/** Why a title in this locale cannot be added to those in `taken`. */
export function localeFault(text: string, taken: readonly string[]): string | undefined {
  const tag = standardTag(text);
  if (!tag) return 'This must be a locale, such as fr, pt-BR or sr-Latn.';
  return taken.some((other) => standardTag(other) === tag)
    ? 'The level has a title in this locale.'
    : undefined;
}
