import type { BotName } from '../../../level/difficulty';

/** A model of a player. The figures are chosen, not measured on people: good for comparing levels, not for a pass rate. */
export interface Profile {
  /** The time until something new on the screen is noticed. */
  noticeSeconds: number;
  /** The mean pause after each thing done. */
  thinkSeconds: number;
  /** The share of steps that go a random way. */
  misstepPercent: number;
  /** In choosing what to do, what a second of a party's remaining patience counts for against a second's walk. */
  urgencyWeight: number;
  /** The most, in seconds of walking, by which it misjudges a choice. */
  misjudgeSeconds: number;
  /** How far out of its way, in seconds, it goes to fill its other hand; below 0, only if that is nearer. Without this it delivers first. */
  batchSeconds?: number;
  /** Whether it goes ahead to a dish that is cooking or a table that will soon need it. */
  foresees: boolean;
  /** Whether it walks round people, or pushes past. */
  dodges: boolean;
  /** The share of trips on which it runs, and the energy above the low mark that it keeps. */
  runPercent: number;
  reservePercent: number;
  /** Whether it stops, or goes for a snack, once it is tired. */
  rests: boolean;
  /** Whether it also spends its free moments on getting its energy back. */
  restsEarly: boolean;
  /** The share of its stops in which it keeps an eye on the boss. */
  watchPercent: number;
  /** How far beyond the boss's range it starts fake work. Any nearer, and a bot that `paces` keeps moving instead. */
  waryCells: number;
  paces: boolean;
}

export const PROFILES: Readonly<Record<BotName, Profile>> = {
  novice: {
    noticeSeconds: 0.9,
    thinkSeconds: 0.6,
    misstepPercent: 7,
    urgencyWeight: 0,
    misjudgeSeconds: 3,
    foresees: false,
    dodges: false,
    runPercent: 10,
    reservePercent: 0,
    rests: false,
    restsEarly: false,
    watchPercent: 50,
    waryCells: 0,
    paces: false,
  },
  regular: {
    noticeSeconds: 0.5,
    thinkSeconds: 0.4,
    misstepPercent: 3,
    urgencyWeight: 0.05,
    misjudgeSeconds: 1,
    batchSeconds: -0.5,
    foresees: true,
    dodges: true,
    runPercent: 50,
    reservePercent: 5,
    rests: true,
    restsEarly: false,
    watchPercent: 80,
    waryCells: 2,
    paces: false,
  },
  expert: {
    noticeSeconds: 0.25,
    thinkSeconds: 0.12,
    misstepPercent: 1,
    urgencyWeight: 0.15,
    misjudgeSeconds: 0.2,
    batchSeconds: 0.1,
    foresees: true,
    dodges: true,
    runPercent: 100,
    reservePercent: 6,
    rests: true,
    restsEarly: true,
    watchPercent: 98,
    waryCells: 4,
    paces: true,
  },
};
