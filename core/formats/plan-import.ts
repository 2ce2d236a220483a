// The second half of an import: from the files that were read to the levels for one folder. It is done again at each change of the mapping.
import { type Campaign, campaignsOf, UNIQUE_KEYS } from '../campaign/campaign';
import { TEMPLATES, usualTemplate } from '../campaign/new-level';
import { isCampaignFile } from '../campaign/paths';
import { checkFile } from '../check/check-level';
import type { StoredFile } from '../host/host';
import { kindOf } from '../kinds/kind-of';
import type { Catalogue } from '../level/catalogue';
import type { Cell, Level, Mapping } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import { fileProblem } from '../level/problem';
import { memoizeLast } from '../memoize';
import type { Project } from '../project/read';
import type { Cause } from './format';
import { type Imported, isLevelText, type LevelText, readOwn } from './import';
import { type Cast, castOf } from './maps/cast';
import { checkedLevel } from './maps/checked-level';
import type { ForeignMap } from './maps/foreign-map';
import { guessEmpty, kindForClasses, mappingOf, type Rule, rulesFor, type Setting } from './maps/guess';
import type { LevelOrder } from './maps/level';
import { identify, idStartOf } from './maps/level-ids';
import { MAPPING_KEY, overlaid, rememberedIn } from './maps/mapping';
import { withoutMisfits } from './maps/misfits';
import { ProjectAdditions } from './maps/new-types';
import { causesOf, type Note, notesOf } from './maps/source-file';
import type { OpenedImport } from './open-import';
import { Slugs } from './slugs';
import { defineCarried } from './tiled/carried';

const BACKDROP_FOLDER = 'backdrops';

export interface ImportOptions {
  kind?: LevelKind;
  /** It counts before what the project remembers, and that before the guess. */
  mapping?: Mapping;
  ignoreHashes?: boolean;
  /** Whether each map becomes a new level, even where an earlier import made one of a map of its name. */
  keepBoth?: boolean;
}

/** How the foreign maps were read. */
export interface Mapped {
  /** Without the new types. */
  setting: Setting;
  rules: Rule[];
  empty: Cell;
  /** Given back as an option, it makes the same levels. */
  mapping: Mapping;
  /** With the new types. */
  catalogue: Catalogue;
  levels: Map<ForeignMap, Level>;
  /** Whether the folder has a level that came from a map with the name of one of these. */
  hasNamesakes: boolean;
}

export interface ImportPlan {
  /** All that comes in. Its own `problems` are empty. */
  imported: Imported;
  /** An error here has kept a file or a map out. */
  causes: Cause[];
  mapped?: Mapped;
}

/** The kind that an earlier import made of these maps, or else the campaign's, or else the one that the classes suggest. */
function usualKind(
  maps: readonly ForeignMap[],
  earlier: Level | undefined,
  campaign: Campaign | undefined,
): LevelKind {
  if (earlier) return kindOf(earlier);
  return campaign?.levels.length
    ? kindOf(TEMPLATES[usualTemplate([campaign], campaign.folder)])
    : kindForClasses(maps);
}

function withNewSlug(level: Level | LevelText, slug: string): Level | LevelText {
  if (!isLevelText(level)) return { ...level, slug };
  // The text is in the form of a new file, where only the level's own keys stand two spaces in.
  return { ...level, slug, text: level.text.replace(/(?<=\n {2}"slug": ")\d+/, slug) };
}

class Planner {
  readonly imported: Imported = { levels: [], problems: [] };
  readonly causes: Cause[] = [];
  readonly backdrops: Record<string, string> = {};
  readonly additions: ProjectAdditions;
  /** The folder's levels are parsed only when they are asked for, which a bundle by itself never does. */
  private readonly readCampaign: () => Campaign | undefined;
  private madeSlugs?: Slugs;

  constructor(
    private readonly opened: OpenedImport,
    private readonly folder: string,
    present: readonly StoredFile[],
    private readonly project: Project | undefined,
    private readonly options: ImportOptions,
  ) {
    this.additions = new ProjectAdditions(
      { value: project?.value, folder: project?.folder ?? folder },
      opened,
    );
    const catalogue = this.catalogue();
    const levels = present.filter(({ path }) => !isCampaignFile(path));
    this.readCampaign = memoizeLast(() => campaignsOf(levels, (file) => checkFile(file, catalogue))[0]);
  }

  private get slugs(): Slugs {
    if (this.madeSlugs) return this.madeSlugs;
    const slugs = new Slugs(this.folder, this.readCampaign()?.levels ?? []);
    for (const level of this.imported.levels) slugs.pass(level);
    return (this.madeSlugs = slugs);
  }

  private catalogue(): Catalogue {
    return Object.assign(this.additions.catalogue, { folder: this.folder });
  }

  private presentLevels(): Level[] {
    return this.readCampaign()?.levels.flatMap(({ checked }) => checked.level ?? []) ?? [];
  }

  /** A level whose slug an earlier file of this import has goes after the others. */
  private take(file: string, { levels, settings, project, pictures, backdrops }: Imported): void {
    const { imported } = this;
    const firstHeld = (keyOf: (level: unknown) => unknown): Level | LevelText | undefined => {
      const held = new Set(imported.levels.map(keyOf));
      return levels.find((level) => held.has(keyOf(level)));
    };
    const twin = firstHeld(UNIQUE_KEYS.id);
    const cause = twin
      ? `level ${twin.slug} has the id of a level in an earlier file`
      : project && imported.project && 'an earlier bundle brings definitions too; import this one by itself';
    if (cause)
      return void this.causes.push({ ...fileProblem(twin ? 'duplicate-id' : 'unsupported', cause), file });
    const isMoved = firstHeld(UNIQUE_KEYS.slug) !== undefined;
    const slugs = isMoved ? this.slugs : this.madeSlugs;
    for (const level of levels) slugs?.pass(level);
    const present = new Map((isMoved ? this.presentLevels() : []).map(({ id, slug }) => [id, slug]));
    const moved = (level: Level | LevelText): Level | LevelText =>
      withNewSlug(level, present.get(level.id) ?? this.slugs.next());
    if (isMoved)
      this.causes.push({
        ...fileProblem(
          'duplicate-slug',
          'an earlier file has a level with the same slug, so the levels of this one get new slugs',
        ),
        severity: 'warning',
        file,
      });
    if (settings && imported.settings)
      this.causes.push({
        ...fileProblem('left-out', "the campaign takes the first bundle's title and settings"),
        severity: 'warning',
        file,
      });
    imported.levels = [...imported.levels, ...(isMoved ? levels.map(moved) : levels)];
    imported.settings ??= settings;
    imported.project ??= project;
    imported.pictures = { ...pictures, ...imported.pictures };
    imported.backdrops = { ...backdrops, ...imported.backdrops };
  }

  addOwnFiles(): void {
    for (const { file, bundle, flat, strangers } of this.opened.own) {
      const undo = this.additions.checkpoint();
      if (flat && strangers) defineCarried(flat, strangers, this.additions);
      const one = bundle ?? readOwn(file, this.catalogue(), { ...this.options, flat });
      this.causes.push(
        ...causesOf(flat?.notes ?? []),
        ...one.problems.map((problem) => ({ ...problem, file: file.path })),
      );
      if (one.levels.length > 0 || one.settings) this.take(file.path, one);
      else undo();
    }
  }

  addMaps(maps: readonly ForeignMap[]): Mapped {
    const { additions, options, imported, opened } = this;
    const starts = maps.map(idStartOf);
    const namesakes = this.presentLevels().filter(({ id }) => starts.some((start) => id.startsWith(start)));
    const kind = options.kind ?? usualKind(maps, namesakes[0], this.readCampaign());
    const before = { kind, catalogue: this.catalogue() };
    const remembered = rememberedIn(this.project?.value);
    const given = overlaid(remembered, options.mapping ?? {});
    const rules = rulesFor(maps, given, before);
    const empty = given.empty ?? guessEmpty(rules);
    const mapping = mappingOf(
      rules.map((rule) => ({ ...rule, isGiven: true })),
      empty,
    );

    const notes: Note[] = [];
    /** Each map that `step` does not refuse. */
    const each = <From, To>(list: readonly From[], step: (from: From) => To): To[] =>
      list.flatMap((from) => {
        try {
          return [step(from)];
        } catch (thrown) {
          notes.push(...notesOf(thrown));
          return [];
        }
      });
    const backdropOf = (map: ForeignMap): string | undefined => {
      const picture = opened.backdrops.get(map);
      return picture && `${BACKDROP_FOLDER}/${picture.name}`;
    };
    const identities = identify(maps, namesakes, { ...options, mapping }, backdropOf);
    const orderOf = (cast: Cast): Omit<LevelOrder, keyof Setting | 'keys'> => {
      const { id, earlier } = identities.get(cast.map)!;
      return {
        cast,
        mapping,
        id,
        slug: earlier?.slug ?? this.slugs.free(),
        backdrop: backdropOf(cast.map),
        earlier: earlier && kindOf(earlier) === kind ? earlier : undefined,
      };
    };
    const reserved = new Set<string>();
    const casts = each(maps, (map): Cast => {
      const cast = withoutMisfits(orderOf(castOf(map, mapping, before)), before, additions);
      additions.reserve(cast, before.catalogue, reserved);
      return cast;
    });
    const undo = additions.checkpoint();
    const keys = additions.define(casts, before);
    const catalogue = this.catalogue();
    const levels = new Map(
      each(casts, (cast) => {
        const order = { ...orderOf(cast), kind, catalogue, keys };
        const level = checkedLevel(order, notes);
        this.slugs.pass(level);
        if (order.backdrop) this.backdrops[order.backdrop] = opened.backdrops.get(cast.map)!.data;
        return [cast.map, level] as const;
      }),
    );
    // A guess of a layer or of the empty cells goes by what these maps hold, and may be wrong for the next ones.
    const lasting = mappingOf(
      rules.filter(({ group, isGiven }) => isGiven || group !== 'layers'),
      given.empty,
    );
    if (levels.size === 0) undo();
    else
      for (const [group, value] of Object.entries(lasting)) additions.remember([MAPPING_KEY, group], value);
    imported.levels = [...imported.levels, ...levels.values()];
    this.causes.push(...causesOf(notes));
    return {
      setting: before,
      rules,
      empty,
      mapping: mappingOf(rules, empty),
      catalogue,
      levels,
      hasNamesakes: namesakes.length > 0,
    };
  }
}

/** `present` are the levels and the campaign.json in `folder`, and `project` governs it. */
export function planImport(
  opened: OpenedImport,
  folder: string,
  present: readonly StoredFile[],
  project: Project | undefined,
  options: ImportOptions = {},
): ImportPlan {
  const planner = new Planner(opened, folder, present, project, options);
  planner.addOwnFiles();
  const mapped = opened.maps.length > 0 ? planner.addMaps(opened.maps) : undefined;
  const { imported, additions, causes, backdrops } = planner;
  return {
    imported: {
      ...imported,
      projectEdits: additions.edits,
      drawn: { pictures: additions.pictures, backdrops },
    },
    causes: [...opened.causes, ...causes, ...causesOf(additions.notes)],
    mapped,
  };
}
