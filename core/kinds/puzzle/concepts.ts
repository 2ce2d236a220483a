// What a level can teach: the blocks of its palette and the hazards of its map.
import type { Action, Puzzle } from '../../level/level';

const HAZARDS = ['ice', 'lava', 'hole'] as const;

export type Concept = Action | (typeof HAZARDS)[number];

/** How a title would put each, and the looser wording that also counts as naming it. */
export const CONCEPT_NAMES: Readonly<Record<Concept, { name: string; wording: RegExp }>> = {
  'move-forward': { name: 'Move Forward', wording: /\b(mov(e|es|ing)|forwards?)\b/i },
  'turn-left': { name: 'Turn Left', wording: /\b(lefts?|turns|turning)\b/i },
  'turn-right': { name: 'Turn Right', wording: /\b(rights?|turns|turning)\b/i },
  for: { name: 'For', wording: /\bfor\b/i },
  while: { name: 'While', wording: /\bwhile\b/i },
  if: { name: 'If', wording: /\bifs?\b/i },
  switch: { name: 'Switch', wording: /\bswitch(es|ing)?\b/i },
  ice: { name: 'Ice', wording: /\bic[ey]\b/i },
  lava: { name: 'Lava', wording: /\blava\b/i },
  hole: { name: 'Holes', wording: /\bholes?\b/i },
};

export function conceptsOf({ allowedActions, map }: Puzzle): Concept[] {
  return [...allowedActions, ...HAZARDS.filter((hazard) => map.some((row) => row.includes(hazard)))];
}
