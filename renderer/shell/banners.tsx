// Questions that the designer did not ask for. They take no focus, so no key that is being typed can answer them.
import { TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { pickAndOpenFolder } from '../files/folder-picker';
import { compareWithFile, unseenFile } from '../studio/files/outside-changes';
import type { Studio } from '../studio/studio';
import { Button } from '../ui/button';
import { useStudio } from '../ui/studio-context';

type Banner = { key: string; text: string; label: string; run: () => unknown };

/** The most pressing first. */
function bannersOf(studio: Studio): Banner[] {
  const { project, tabs, questions } = studio;
  const gone: Banner = {
    key: 'folder',
    text: `The folder ${project.name} has been moved or removed. Open it in its new place, and your edits follow.`,
    label: 'Open folder…',
    run: () => pickAndOpenFolder(studio),
  };
  const waiting = questions.open
    .filter(({ isWaiting }) => isWaiting)
    .map((question) => ({
      key: `question ${question.id}`,
      text: `Waiting for your answer: ${question.title}`,
      label: 'Decide…',
      run: () => questions.bringForward(question),
    }));
  const changed = tabs.sessions
    .filter(({ document }) => unseenFile(studio, document))
    .toSorted((a, b) => Number(b === tabs.active) - Number(a === tabs.active))
    .map((session) => ({
      key: session.document.id,
      text: `${session.document.path} was changed by another program. Your edits are kept.`,
      label: 'Compare…',
      run() {
        tabs.show(session);
        return compareWithFile(studio, session.document);
      },
    }));
  return [...(project.isGone ? [gone] : []), ...waiting, ...changed];
}

export const Banners = observer(function Banners() {
  const studio = useStudio();
  const [first, ...rest] = bannersOf(studio);
  return (
    <section className="banners" aria-label="Questions" aria-live="polite">
      {first && (
        <p key={first.key} className="banner row">
          <TriangleAlert aria-hidden className="warn" />
          <span className="grow banner-text" title={first.text}>
            {first.text}
          </span>
          {rest.length > 0 && (
            <span className="badge" title={rest.map(({ text }) => text).join('\n')}>
              {rest.length} more
            </span>
          )}
          <Button onClick={() => studio.notices.attempt(first.run)}>{first.label}</Button>
        </p>
      )}
    </section>
  );
});
