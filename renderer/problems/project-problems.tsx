import { observer } from 'mobx-react-lite';
import { isError, type Problem } from '../../core/level/problem';
import type { Project } from '../../core/project/read';
import { counted } from '../../core/wording';
import { PictureFiles } from '../studio/picture-files';
import type { Studio } from '../studio/studio';
import { SeverityIcon } from '../ui/severity-icon';
import { useStudio } from '../ui/studio-context';
import { FileProblems } from './file-problems';
import { mendProject } from './mend-settings';

/** Of the definitions and the pictures of the parlour.json at `path`. */
export function problemsOfProject(studio: Studio, path: string): readonly Problem[] {
  const project = studio.project.projects.all.find(({ file }) => file.path === path);
  return project ? studio.part(PictureFiles).problemsOf(project) : [];
}

export const ProjectProblems = observer(function ProjectProblems({ path }: { path: string }) {
  const studio = useStudio();
  const problems = problemsOfProject(studio, path);
  if (problems.length === 0) return null;
  return (
    <div className="project-problems" role="group" aria-label={`Problems of ${path}`} tabIndex={0}>
      <FileProblems path={path} problems={problems} onFix={(fix) => mendProject(studio, path, fix)} />
    </div>
  );
});

/** A row for the list of levels and the Problems tab, which leads to the Project view. */
export const ProjectProblemCount = observer(function ProjectProblemCount({ project }: { project: Project }) {
  const studio = useStudio();
  const { path } = project.file;
  const problems = problemsOfProject(studio, path);
  if (problems.length === 0) return null;
  const folder = path.startsWith('../') ? '' : project.folder;
  return (
    <button
      type="button"
      className="list-row project-problem-count"
      onClick={() => studio.tabs.showProject(undefined, folder)}
    >
      <SeverityIcon severity={problems.some(isError) ? 'error' : 'warning'} />
      {path} has {counted(problems.length, 'problem')}
    </button>
  );
});
