// The rule for each part of some maps: the one that is given, or else a guess by its names and its collision data.
import { KINDS } from '../../kinds';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../../level/catalogue';
import type { Cell, Mapping } from '../../level/level';
import { type LevelKind, objectTypesOf } from '../../level/level-kind';
import { whyNotTypeName } from '../../project/names';
import { isCutout } from './backdrop';
import { asCell } from './cells';
import type { CellLayer, Cutout, ForeignMap, ForeignObject, Mark } from './foreign-map';
import { BY_TILE, type Group, GROUPS, IGNORE, isFigure, layerKey, ruleFor } from './mapping';
import { cellForName, figureForName, isCollisionName, isFloorName, wordsOf } from './names';

/** A layer that covers this share of its map lies under everything, or has tiles that look empty. */
const BASE_LAYER_SHARE = 0.95;
const LONGEST_TYPE_NAME = 60;

export interface Rule {
  group: Group;
  key: string;
  use: string;
  /** Whether the designer gave it, now or in an earlier import. */
  isGiven: boolean;
  /** How many cells or objects it is about. */
  count: number;
  /** What else the author calls it. */
  names: readonly string[];
  art?: Cutout | string;
}

/** What the levels will be. */
export interface Setting {
  kind: LevelKind;
  catalogue: Catalogue;
}

function slugOf(name: string): string {
  return wordsOf(name).join('-');
}

export function canHold({ kind, catalogue }: Setting, type: string): boolean {
  return objectTypesOf(kind, catalogue).some(({ name }) => name === type);
}

function canDefine({ catalogue }: Setting, name: string): boolean {
  const isTaken = catalogue.has(name) || catalogue.project?.brokenTypes.has(name);
  return !isTaken && name !== IGNORE && !asCell(name) && !whyNotTypeName(name);
}

/** The type with the class's name, however that is spelt; or else a name for a new one. */
export function typeForClass(className: string, setting: Setting): string {
  const slug = Array.from(slugOf(className)).slice(0, LONGEST_TYPE_NAME).join('') || 'object';
  const letters = (name: string): string => wordsOf(name).join('');
  const types = objectTypesOf(setting.kind, setting.catalogue);
  const known =
    types.find(({ name }) => letters(name) === letters(slug)) ??
    types.find(({ name }) => `${letters(name)}s` === letters(slug));
  if (known) return known.name;
  for (let number = 0; ; number++) {
    const name = number === 0 ? slug : number === 1 ? `my-${slug}` : `my-${slug}-${number}`;
    if (canHold(setting, name) || canDefine(setting, name)) return name;
  }
}

/** A decor type for objects that cannot follow the rules of `type`: one that an earlier import made, or a name for a new one. */
export function decorTypeFor(type: string, setting: Setting): string {
  const stem = `my-${Array.from(type)
    .slice(0, LONGEST_TYPE_NAME / 2)
    .join('')}`;
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    if (setting.catalogue.get(name)?.layer === 'decor' || canDefine(setting, name)) return name;
  }
}

/** The kind that holds most of the classes as built-in types; the first, if that is as good. */
export function kindForClasses(maps: readonly ForeignMap[]): LevelKind {
  const classes = [
    ...new Set(maps.flatMap(({ objects }) => objects.map(({ className }) => slugOf(className)))),
  ];
  // Any game may have a boss or a marker, so only furniture counts.
  const furniture = classes.filter((name) => BUILT_IN_CATALOGUE.get(name)?.layer === 'furniture');
  const fit = (kind: LevelKind): number => {
    const needs = new Set(Object.values(kind.templates)[0]?.objects?.map(({ type }) => type));
    const met = furniture.filter((name) => needs.has(name)).length;
    return met > 1 ? met : 0;
  };
  return KINDS.reduce((best, kind) => (fit(kind) > fit(best) ? kind : best));
}

function cellForNames(names: readonly string[]): Cell | null | undefined {
  const cells = names.map(cellForName);
  return cells.find((cell) => cell && cell !== 'ground') ?? cells.find((cell) => cell !== undefined);
}

function guessLayer({ name, otherNames, solid, isArt, marks }: CellLayer): string {
  if (isArt) return IGNORE;
  const held = marks.filter((mark) => mark !== undefined);
  if (held[0]?.group === 'values' || held.length >= marks.length * BASE_LAYER_SHARE) return BY_TILE;
  const own = cellForName(name);
  const named = own === undefined ? cellForNames(otherNames) : own;
  if (solid) return 'wall';
  // "Ground" is also the usual name of a layer that has the whole map, walls and all.
  if (named === 'ground') return /bridge/i.test(name) ? named : BY_TILE;
  if (named !== 'wall') return named ?? BY_TILE;
  // Where some of its tiles say that they collide, the others do not.
  return solid === false || (held.some((mark) => mark.solid) && !isCollisionName(name)) ? BY_TILE : named;
}

function guessMark({ group, key, names, solid }: Mark, layer: CellLayer): string {
  const figure = names.map(figureForName).find(Boolean);
  if (figure) return figure;
  const named = cellForNames(names);
  if (solid) return 'wall';
  if (named !== undefined) return named === null || (named === 'wall' && solid === false) ? IGNORE : named;
  if (group === 'tiles') return IGNORE;
  const ofLayer = cellForName(layer.name);
  if (ofLayer !== undefined) return ofLayer ?? IGNORE;
  // An IntGrid starts with one value, which has no name and is nearly always used for walls.
  return names.length === 0 && key.endsWith(':1') ? 'wall' : IGNORE;
}

function guessClass({ className, art }: ForeignObject, setting: Setting): string {
  if (isCollisionName(className) && !isCutout(art)) return 'wall';
  return figureForName(className) ?? typeForClass(className, setting);
}

/** A rule may come from an import of another kind of level, which had a target or other types. */
function usable(use: string, className: string, setting: Setting): string {
  const isPlain =
    use === IGNORE || use === 'player' || (use === 'target' && setting.kind.hasTarget) || asCell(use);
  return isPlain || canHold(setting, use) || canDefine(setting, use) ? use : typeForClass(className, setting);
}

export function rulesFor(maps: readonly ForeignMap[], given: Mapping, setting: Setting): Rule[] {
  const rules = new Map<string, Rule>();
  function add(
    group: Group,
    key: string,
    count: number,
    guess: () => string,
    more: Partial<Rule> = {},
  ): Rule {
    let rule = rules.get(`${group} ${key}`);
    if (!rule) {
      const own = ruleFor(given, group, key);
      rule = { group, key, use: own ?? guess(), isGiven: own !== undefined, count: 0, names: [], ...more };
      if (group === 'classes' || group === 'names') rule.use = usable(rule.use, key, setting);
      rules.set(`${group} ${key}`, rule);
    }
    rule.count += count;
    return rule;
  }

  for (const map of maps) {
    const { layers, objects } = map;
    for (const layer of layers) {
      const counts = new Map<Mark, number>();
      for (const mark of layer.marks) if (mark) counts.set(mark, (counts.get(mark) ?? 0) + 1);
      const cells = [...counts.values()].reduce((sum, count) => sum + count, 0);
      // "Collisions" may be all wall in one map, and hold ladders and water too in the next.
      const [guess, ownKey] = [guessLayer(layer), layerKey(map, layer)];
      const shared = rules.get(`layers ${layer.name}`);
      const isApart = ruleFor(given, 'layers', ownKey) || (shared && !shared.isGiven && shared.use !== guess);
      if (add('layers', isApart ? ownKey : layer.name, cells, () => guess).use !== BY_TILE) continue;
      for (const [mark, count] of counts)
        add(mark.group, mark.key, count, () => guessMark(mark, layer), { names: mark.names, art: mark.art });
    }
    const byClass = new Set(
      objects.map(({ className }) => ruleFor(given, 'classes', className) ?? figureForName(className)),
    );
    for (const object of objects) {
      const { name, className, art } = object;
      const figure = figureForName(name);
      const isByName = figure && !byClass.has(figure) && usable(figure, name, setting) === figure;
      if (isByName || ruleFor(given, 'names', name))
        add('names', name, 1, () => figure!, { names: [className], art });
      else add('classes', className, 1, () => guessClass(object, setting), { art });
    }
  }
  return [...rules.values()];
}

/** Where only the floor is drawn, the rest is wall. */
export function guessEmpty(rules: readonly Rule[]): Cell {
  const inUse = rules.filter(({ group, use }) => use !== IGNORE && !isFigure(use) && group !== 'names');
  const hasFloor = inUse.some(({ group, key, names }) =>
    (group === 'layers' ? [key] : group === 'values' ? names : []).some(isFloorName),
  );
  return hasFloor && !inUse.some(({ use }) => use === 'wall') ? 'wall' : 'ground';
}

/** Without the many tiles that are guessed to be only art or plain ground. */
export function mappingOf(rules: readonly Rule[], empty?: Cell): Mapping {
  const telling = rules.filter(
    ({ group, use, isGiven }) => isGiven || group !== 'tiles' || (use !== IGNORE && use !== 'ground'),
  );
  const groups = GROUPS.flatMap((group) => {
    const entries = telling.filter((rule) => rule.group === group).map(({ key, use }) => [key, use] as const);
    if (group === 'tiles') entries.sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
    return entries.length > 0 ? [[group, Object.fromEntries(entries)] as const] : [];
  });
  return { ...Object.fromEntries(groups), ...(empty && { empty }) };
}
