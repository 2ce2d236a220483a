import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { folderOf } from '../../core/campaign/paths';
import { valueAt } from '../../core/json/value';
import { bare } from '../../core/level/near-miss';
import type { Finding } from '../../core/level/problem';
import { whyNotName } from '../../core/project/names';
import { addDefinitions } from '../studio/project/edits';
import { editProject } from '../studio/project/apply-edit';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { useStudio } from '../ui/studio-context';

/** Defines the theme, where `finding` is about one that nothing defines. A mere respelling is no new theme. */
export function ThemeButton({
  session,
  finding,
}: {
  session: Session;
  finding: Finding;
}): ReactElement | null {
  const studio = useStudio();
  const { path, code, meant = '' } = finding;
  const isOfTheme = code === 'schema' && path[0] === 'looks' && path[2] === 'terrain';
  const name = isOfTheme && valueAt(session.document.checked.value, path);
  if (typeof name !== 'string' || whyNotName(name) || bare(name) === bare(String(meant))) return null;
  const [folder, definition] = [folderOf(session.document.path), { what: 'theme', name } as const];
  const define = async (): Promise<void> => {
    if (!(await editProject(studio, folder, addDefinitions([[definition, {}]])))) return;
    studio.notices.notify(`Defined ${name}. It looks like the default theme until it has pictures.`, {
      label: 'Edit theme',
      run: () => studio.tabs.showProject(definition, folder),
    });
  };
  return (
    <Button icon={Wrench} onClick={() => studio.notices.attempt(define)}>
      Define theme
    </Button>
  );
}
