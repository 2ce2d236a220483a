// What an import adds to parlour.json, and the catalogue that its levels then have.
import { isObject, type JsonPath, valueAt } from '../../json/value';
import type { Catalogue } from '../../level/catalogue';
import { fieldsOfType } from '../../level/layout';
import type { TypeDefinition } from '../../level/level';
import { LIMITS } from '../../limits';
import { readDefinitions } from '../../project/read';
import { clipped, counted } from '../../wording';
import type { NewPicture, OpenedImport } from '../open-import';
import { isCutout } from './backdrop';
import type { Cast, Role } from './cast';
import { defineFields, type ProjectEdit, withEdits } from './definitions';
import { type ForeignMap, type ForeignObject, nearestCells } from './foreign-map';
import type { Setting } from './guess';
import { isFigure } from './mapping';
import type { FieldKeys } from './objects';
import { type Note, notice, refuse } from './source-file';

const SPRITE_FOLDER = 'art';

export class ProjectAdditions {
  readonly edits: ProjectEdit[] = [];
  /** By their paths from the project's folder, in base64. */
  pictures: Record<string, string> = {};
  readonly notes: Note[] = [];

  constructor(
    private readonly before: { value: unknown; folder: string },
    private readonly opened: Pick<OpenedImport, 'sprites' | 'art'>,
  ) {}

  /** The value of parlour.json with all that has been added so far. */
  get value(): unknown {
    return withEdits(this.before.value ?? {}, this.edits);
  }

  get catalogue(): Catalogue {
    return readDefinitions(this.value, this.before.folder).catalogue;
  }

  has(path: JsonPath): boolean {
    return (
      valueAt(this.before.value, path) !== undefined ||
      this.edits.some((edit) => String(edit.path) === String(path))
    );
  }

  /** Gives the function that takes back all that is added from now on. */
  checkpoint(): () => void {
    const [edits, notes, pictures] = [this.edits.length, this.notes.length, { ...this.pictures }];
    return () => {
      this.edits.length = edits;
      this.notes.length = notes;
      this.pictures = pictures;
    };
  }

  /** Sets a value or, of an object, each of its keys beside those that are there. */
  remember(path: JsonPath, value: unknown): void {
    const there = valueAt(this.before.value, path);
    this.edits.push({ path, value: isObject(there) && isObject(value) ? { ...there, ...value } : value });
  }

  private typeCount(): number {
    const added = this.edits.filter(({ path }) => path.length === 2 && path[0] === 'objectTypes');
    return Object.keys(valueAt(this.before.value, ['objectTypes']) ?? {}).length + added.length;
  }

  /** Refuses a map whose new types would not all fit into the project. `reserved` holds those of the maps before it. */
  reserve({ map, roles }: Cast, catalogue: Catalogue, reserved: Set<string>): void {
    const fresh = new Set(
      roles
        .map(({ type }) => type)
        .filter((type) => !isFigure(type) && !catalogue.has(type) && !reserved.has(type)),
    );
    if (fresh.size > 0 && this.typeCount() + reserved.size + fresh.size > LIMITS.objectTypes)
      refuse(
        'limit',
        `this map needs ${counted(fresh.size, 'new type')} of object, but a project has at most ${LIMITS.objectTypes}; map several classes to one type`,
        map.at,
      );
    for (const type of fresh) reserved.add(type);
  }

  private spriteOf(objects: readonly ForeignObject[]): NewPicture | undefined {
    return objects.map(({ className }) => this.opened.sprites.get(className)).find(Boolean);
  }

  /** A new type is decor, which may stand wherever the map has it. `given` is a definition that the map carries. */
  addType(name: string, objects: readonly ForeignObject[], map: ForeignMap, given?: TypeDefinition): void {
    const [first] = objects;
    const picture = given && !given.sprite ? undefined : this.spriteOf(objects);
    const sprite = picture && `${SPRITE_FOLDER}/${picture.name}`;
    if (sprite) this.pictures[sprite] = picture.data;
    const { width, height } = first ? nearestCells(first.box, map.cell) : { width: 1, height: 1 };
    const color = typeof first?.art === 'string' && /^#[\da-f]{6}$/i.test(first.art) ? first.art : undefined;
    const size =
      width * height > 1 ? [width, height].map((side) => Math.min(side, LIMITS.mapSide)) : undefined;
    const entries = Object.entries({ ...(given ?? { layer: 'decor', size, color }), sprite });
    this.edits.push({
      path: ['objectTypes', name],
      value: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    });
  }

  private noteOtherLooks(type: string, objects: readonly ForeignObject[]): void {
    const lookOf = ({ art, isFlipped }: ForeignObject): string =>
      JSON.stringify(isCutout(art) && [art.sheet.path, this.opened.art.partOf(art), Boolean(isFlipped)]);
    const drawn = objects.filter(({ art }) => isCutout(art));
    const others = drawn.filter((object) => lookOf(object) !== lookOf({ ...drawn[0]!, isFlipped: false }));
    const message = `a type has one picture, so ${counted(others.length, 'object')} of the type "${clipped(type)}" will not be flipped or have another tile`;
    if (others[0]) this.notes.push(notice('left-out', message, others[0].at));
  }

  /** Defines the types and the fields that the maps need and the project lacks. */
  define(casts: readonly Cast[], setting: Setting): FieldKeys {
    const groups = new Map<string, { map: ForeignMap; roles: Role[] }>();
    for (const { map, roles } of casts)
      for (const role of roles) {
        if (!groups.has(role.type)) groups.set(role.type, { map, roles: [] });
        groups.get(role.type)!.roles.push(role);
      }
    const project = this.value;
    const byType = new Map<string, Map<string, string>>();
    for (const [type, { map, roles }] of groups) {
      const objects = roles.map(({ object }) => object);
      const known = setting.catalogue.get(type);
      if (!isFigure(type) && !known) this.addType(type, objects, map);
      if (!isFigure(type)) this.noteOtherLooks(type, objects);
      const owner = {
        fields: fieldsOfType(setting, type),
        path: isFigure(type) ? undefined : ['objectTypes', type, 'fields'],
      };
      byType.set(
        type,
        defineFields(
          owner,
          objects.flatMap(({ fields }) => fields),
          project,
          this.edits,
        ),
      );
      this.noteRenames(
        byType.get(type)!,
        `the ${isFigure(type) ? type : `type "${clipped(type)}"`}`,
        objects[0]!,
      );
    }
    const owner = {
      fields: setting.catalogue.project?.levelFields ?? [],
      path: ['levelFields'],
      isLevel: true,
    };
    const level = defineFields(
      owner,
      casts.flatMap(({ map }) => map.fields),
      project,
      this.edits,
    );
    if (casts[0]) this.noteRenames(level, 'a level', casts[0].map);
    return { level, byType };
  }

  private noteRenames(
    keys: ReadonlyMap<string, string>,
    owner: string,
    { at }: Pick<ForeignMap, 'at'>,
  ): void {
    for (const [name, key] of keys)
      if (name !== key)
        this.notes.push(
          notice(
            'renamed',
            `"${clipped(name)}" means something else in ${owner}, so that field comes in as "${key}"`,
            at,
          ),
        );
  }
}
