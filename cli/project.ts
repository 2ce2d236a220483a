// The parlour.json of a folder on the command line.
import { join } from 'node:path';
import type { StoredFile } from '../core/host/host';
import { Projects } from '../core/project/find';
import { type LookUpPicture, pictureProblems } from '../core/project/picture-problems';
import type { Project } from '../core/project/read';
import { nearestProject, pictureReader } from '../workspace/pictures';
import { type FileProblem, inFile } from './print';

/** The parlour.json that governs the real path `folder`, if any does. Paths in it start from `folder`. */
export function projectsOf(folder: string): Projects {
  const file = nearestProject(folder);
  return new Projects(file ? [file] : []);
}

/** For an export from the real path `folder`, or an import into it. */
export function projectAndPictures(folder: string): { project?: Project<StoredFile>; lookUp: LookUpPicture } {
  return { project: projectsOf(folder).at(''), lookUp: pictureReader(folder, true) };
}

/** What is wrong with the projects of these folders, and with their pictures, each project once. `typed` is how the user would name the folder. */
export function projectProblems(folders: readonly { folder: string; typed: string }[]): FileProblem[] {
  const seen = new Set<string>();
  return folders.flatMap(({ folder, typed }) => {
    const project = projectsOf(folder).at('');
    if (!project || seen.size === seen.add(join(folder, project.file.path)).size) return [];
    const problems = [...project.problems, ...pictureProblems(project, pictureReader(folder))];
    return inFile(join(typed, project.file.path), problems);
  });
}
