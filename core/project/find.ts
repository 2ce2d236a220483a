import { folderOf } from '../campaign/paths';
import type { StoredFile } from '../host/host';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../level/catalogue';
import { memoizeWeak } from '../memoize';
import { type Project, readProject } from './read';

const projectOf = memoizeWeak(readProject<StoredFile>);

/** The parlour.json files that govern a folder and those below it. One that lies above it has a path such as `../parlour.json`. */
export class Projects {
  readonly all: readonly Project<StoredFile>[];
  private readonly catalogues = new Map<string, Catalogue>();

  constructor(files: readonly StoredFile[]) {
    this.all = files.map(projectOf);
  }

  /** The one in `folder`, or else the nearest above it. */
  at(folder: string): Project<StoredFile> | undefined {
    const here = this.all.find((project) => project.folder === folder);
    if (here) return here;
    return folder
      ? this.at(folderOf(folder))
      : this.all.find((project) => /^\.\.(\/|$)/.test(project.folder));
  }

  /** For the levels of `folder`. It is the very same each time. */
  catalogueAt(folder: string): Catalogue {
    const source = this.at(folder)?.catalogue ?? BUILT_IN_CATALOGUE;
    if (folder === (source.folder ?? '')) return source;
    const catalogue =
      this.catalogues.get(folder) ?? Object.assign(new Map(source), { project: source.project, folder });
    this.catalogues.set(folder, catalogue);
    return catalogue;
  }
}
