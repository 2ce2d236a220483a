// What an export format and an import reader each declare.
import type { Pen } from '../art/pen';
import type { Pictures } from '../art/pictures';
import type { OutputFile } from '../host/host';
import type { JsonObject, JsonPath } from '../json/value';
import type { Catalogue } from '../level/catalogue';
import type { Size } from '../level/grid';
import type { Layout } from '../level/layout';
import type { CampaignFile, Level, ProjectFile } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import type { Finding, Problem } from '../level/problem';

/** A problem, and the file that it is in. */
export interface Cause extends Problem {
  file: string;
}

/** Each host turns it into a PNG with its own canvas. The size, and the pen's units, are pixels. */
export interface Picture {
  width: number;
  height: number;
  draw: (pen: Pen, pictures?: Pictures) => void;
  /** The path of the backdrop that it draws, which is decoded only for it. */
  backdrop?: string;
}

/** A project's picture, or a backdrop. */
export interface PictureData extends Size {
  /** As the host and a `Sprite` have it. */
  path: string;
  /** From the folder of the file that names it. */
  name: string;
  version: string;
  isBackdrop?: boolean;
  /** The file, in base64. */
  data: string;
}

/** A playable page. Each host reads the built template for it. */
export interface Page {
  fill: (template: string) => string;
}

export interface Output {
  /** Below the export's folder. Never made of a title, or of any other free text. */
  path: string;
  content: string | Picture | Page;
}

/** `level` is as written. Its `layout` is computed when it is first read, which only the formats that draw do. */
export type ValidLevel<Held extends Level = Level> = {
  level: Held;
  played: Held;
  layout: Layout;
  text: string;
};

/** A campaign in which every level is valid, and every par has been replayed. */
export interface ValidCampaign<Held extends Level = Level> {
  folderName: string;
  settings: CampaignFile;
  levels: ValidLevel<Held>[];
  /** What the levels use of parlour.json. */
  project?: ProjectFile;
  /** Those that `project` and the levels name, for a format that `drawsPictures`. */
  pictures?: PictureData[];
  backdrops?: PictureData[];
}

/** The methods are only given levels of `kinds`. */
export interface ExportFormat<Held extends Level = Level> {
  name: string;
  label: string;
  /** What it writes, and what it leaves out: a sentence each. */
  writes: string;
  leavesOut: string;
  /** The kinds of level that it can hold; all, where this is left out. */
  kinds?: readonly LevelKind<Held>[];
  /** Whether it draws or carries the project's pictures and the backdrops. A missing one then refuses the export. */
  drawsPictures?: boolean;
  /** What the format cannot hold of this level. */
  objections?(level: Held): Finding[];
  outputs(campaign: ValidCampaign<Held>): Output[];
  /** What the designer should know of the files that were written, if anything. */
  caution?(files: readonly OutputFile[]): string | undefined;
}

/** A level in a file that is being imported. It has not been checked. */
export interface IncomingLevel {
  value: JsonObject;
  /** Where the value at a path in the level stands in that file. */
  pathInFile: (path: JsonPath) => JsonPath;
  /** Whether the level may play differently from the one that its par was found for. */
  changed: boolean;
}

/** The findings' paths are in the file that was read. */
export interface Reading {
  levels: IncomingLevel[];
  settings?: CampaignFile;
  /** The definitions that come with the levels, and the catalogue in which the levels are then checked. */
  project?: ProjectFile;
  catalogue?: Catalogue;
  /** Files in base64, by their paths below parlour.json and below the levels' folder. */
  pictures?: Record<string, string>;
  backdrops?: Record<string, string>;
  findings: Finding[];
}
