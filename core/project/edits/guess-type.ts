// A definition for a type that levels use and the project lacks, guessed from its objects.
import { numberText } from '../../json/number-texts';
import { isList, type JsonObject } from '../../json/value';
import { canStandOn } from '../../level/cell-kinds';
import { fitsOnMap, overlaps, pointsIn, rectOf } from '../../level/grid';
import { isPoint, type Layout, type PlacedObject } from '../../level/layout';
import { whyNotFieldName } from '../names';
import { onMap } from '../../edit/shapes';
import { thingsOf } from '../../edit/things';

interface Found {
  layout: Layout;
  object: PlacedObject;
}

/** A value, and whether it was written with a fraction, as 1.0 is. */
interface Sample extends Found {
  value: unknown;
  hasFraction: boolean;
}

const GUESSES: readonly (readonly [type: string, fits: (sample: Sample) => boolean])[] = [
  ['boolean', ({ value }) => typeof value === 'boolean'],
  ['integer', ({ value, hasFraction }) => Number.isSafeInteger(value) && !hasFraction],
  ['number', ({ value }) => typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER],
  ['color', ({ value }) => typeof value === 'string' && /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(value)],
  [
    'reference',
    ({ value, layout, object }) => layout.objects.some(({ id }) => id === value && id !== object.id),
  ],
  ['string', ({ value }) => typeof value === 'string'],
  ['cell', ({ value, layout }) => isPoint(value) && fitsOnMap(rectOf(value), layout)],
];

function sampleAt(found: Found, holder: object, key: string | number): Sample {
  const value = (holder as Record<string | number, unknown>)[key];
  return { ...found, value, hasFraction: numberText(holder, key)?.includes('.') ?? false };
}

function plainField(samples: readonly Sample[]): JsonObject | undefined {
  const [type] = GUESSES.find(([, fits]) => samples.every(fits)) ?? [];
  return type && samples.length > 0 ? { type } : undefined;
}

/** Undefined where no field fits all the values. Such a key stays the user's own. */
function fieldFor(samples: readonly Sample[]): JsonObject | undefined {
  if (!samples.every(({ value }) => isList(value))) return plainField(samples);
  const entries = samples.flatMap((sample) => {
    const list = sample.value as readonly unknown[];
    return list.map((_, index) => sampleAt(sample, list, index));
  });
  const items = plainField(entries);
  return items && { type: 'array', items };
}

function couldBeFurniture({ layout, object }: Found): boolean {
  const { furnitureOnWall } = layout.kind.map;
  const suits = pointsIn(onMap(object, layout)).every(({ x, y }) => {
    const cell = layout.cells[y]?.[x];
    return furnitureOnWall ? cell === 'wall' : cell !== undefined && canStandOn(cell);
  });
  const isInTheWay = thingsOf(layout).some(
    (other) =>
      other.id !== object.id &&
      (other.type === object.type || other.layer === 'furniture' || other.layer === 'person') &&
      overlaps(other, object),
  );
  return suits && !isInTheWay;
}

/** It is furniture if all its objects stand where furniture may, and otherwise decor, which may stand anywhere. */
export function guessType(name: string, layouts: readonly Layout[]): JsonObject {
  const all = layouts.flatMap((layout) =>
    layout.objects.filter(({ type }) => type === name).map((object) => ({ layout, object })),
  );
  const sizes = new Map<string, number>();
  const samples = new Map<string, Sample[]>();
  for (const found of all) {
    const { width, height, fields } = found.object;
    sizes.set(`${width} ${height}`, (sizes.get(`${width} ${height}`) ?? 0) + 1);
    for (const key of Object.keys(fields).filter((each) => !whyNotFieldName(each, {}))) {
      if (!samples.has(key)) samples.set(key, []);
      samples.get(key)?.push(sampleAt(found, fields, key));
    }
  }
  const [[commonest] = ['1 1']] = [...sizes].sort((a, b) => b[1] - a[1]);
  const fields = [...samples]
    .map(([key, values]) => [key, fieldFor(values)] as const)
    .filter(([, field]) => field);
  return {
    layer: all.every(couldBeFurniture) ? 'furniture' : 'decor',
    size: commonest.split(' ').map(Number),
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
  };
}
