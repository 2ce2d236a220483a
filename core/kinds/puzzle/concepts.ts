// What a level can teach: the blocks of its palette and the hazards of its map.
import { CELL_KINDS, CELLS } from '../../level/cell-kinds';
import type { Action, Cell, Puzzle } from '../../level/level';

export type Concept = Action | Cell;

/** How a title would put a concept, and the looser wording that also counts as naming it. */
interface ConceptName {
  name: string;
  wording: RegExp;
}

const ACTION_NAMES: Readonly<Record<Action, ConceptName>> = {
  'move-forward': { name: 'Move Forward', wording: /\b(mov(e|es|ing)|forwards?)\b/i },
  'turn-left': { name: 'Turn Left', wording: /\b(lefts?|turns|turning)\b/i },
  'turn-right': { name: 'Turn Right', wording: /\b(rights?|turns|turning)\b/i },
  for: { name: 'For', wording: /\bfor\b/i },
  while: { name: 'While', wording: /\bwhile\b/i },
  if: { name: 'If', wording: /\bifs?\b/i },
  switch: { name: 'Switch', wording: /\bswitch(es|ing)?\b/i },
};

export function isAction(concept: Concept): concept is Action {
  return concept in ACTION_NAMES;
}

/** For a concept that `conceptsOf` gave. */
export function conceptName(concept: Concept): ConceptName {
  return isAction(concept) ? ACTION_NAMES[concept] : CELL_KINDS[concept].hazard!;
}

export function conceptsOf({ allowedActions, map }: Puzzle): Concept[] {
  const hazards = CELLS.filter((cell) => CELL_KINDS[cell].hazard && map.some((row) => row.includes(cell)));
  return [...allowedActions, ...hazards];
}
