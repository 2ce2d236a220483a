// Questions that the designer did not ask for. They take no focus, so no key that is being typed can answer them.
import { TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { compareWithFile, unseenFile } from '../studio/files/outside-changes';
import { Button } from '../ui/button';
import { useStudio } from '../ui/studio-context';

function Banner({
  text,
  label,
  onClick,
}: {
  text: string;
  label: string;
  onClick: () => void;
}): ReactElement {
  return (
    <p className="banner row">
      <TriangleAlert aria-hidden className="warn" />
      <span className="grow">{text}</span>
      <Button onClick={onClick}>{label}</Button>
    </p>
  );
}

export const Banners = observer(function Banners() {
  const studio = useStudio();
  const { tabs, questions, notices } = studio;
  const changed = tabs.sessions.filter(({ document }) => unseenFile(studio, document));
  const waiting = questions.open.filter(({ isWaiting }) => isWaiting);
  return (
    <section className="banners" aria-label="Questions" aria-live="polite">
      {changed.map((session) => (
        <Banner
          key={session.document.id}
          text={`${session.document.path} was changed by another program. Your edits are kept.`}
          label="Compare…"
          onClick={() => {
            tabs.show(session);
            notices.attempt(() => compareWithFile(studio, session.document));
          }}
        />
      ))}
      {waiting.map((question) => (
        <Banner
          key={question.id}
          text={`Save is waiting for you: ${question.title}`}
          label="Decide…"
          onClick={() => questions.bringForward(question)}
        />
      ))}
    </section>
  );
});
