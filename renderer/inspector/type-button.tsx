import { Shapes, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { defineTypes } from '../studio/project/define-type';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { useStudio } from '../ui/studio-context';

/** Opens a type's definition or, where the project has none, defines it. */
export function TypeButton({ session, name }: { session: Session; name: string }): ReactElement {
  const studio = useStudio();
  const { catalogue } = session.document.checked;
  return catalogue.has(name) || catalogue.project?.brokenTypes.has(name) ? (
    <Button icon={Shapes} onClick={() => studio.tabs.showProject({ what: 'type', name })}>
      Edit type
    </Button>
  ) : (
    <Button icon={Wrench} onClick={() => studio.notices.attempt(() => defineTypes(studio, session, [name]))}>
      Define type
    </Button>
  );
}
