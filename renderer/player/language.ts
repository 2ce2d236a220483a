import { type Title, titleLocale } from '../../core/level/level';
import type { LocalText } from '../kinds/player-view';

const RIGHT_TO_LEFT = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** A title's keys are free text, and are often written as pt_BR. */
function localeOf(key: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(key.replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** 0 for another language. Then better in turn: the same language, script (zh-TW is zh-Hant), no other region, same region. */
function likeness(wanted: Intl.Locale | undefined, offered: Intl.Locale | undefined): number {
  if (!wanted || wanted.language !== offered?.language) return 0;
  const script = wanted.maximize().script === offered.maximize().script ? 4 : 0;
  return 1 + script + (offered.region === wanted.region ? 2 : Number(!offered.region));
}

/** The title in the first of the player's languages that it has, or else as the studio shows it. */
export function localText(title: Title, languages: readonly string[]): LocalText {
  const [key = titleLocale(title)] = languages.flatMap((language) => {
    const score = (offered: string): number => likeness(localeOf(language), localeOf(offered));
    return Object.keys(title)
      .filter((offered) => score(offered) > 0)
      .sort((a, b) => score(b) - score(a));
  });
  const locale = localeOf(key);
  const script = locale?.maximize().script;
  const dir = script ? (RIGHT_TO_LEFT.includes(script) ? 'rtl' : 'ltr') : 'auto';
  return { text: title[key] ?? '', language: { lang: locale?.baseName ?? '', dir } };
}
