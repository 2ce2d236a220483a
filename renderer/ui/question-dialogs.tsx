import './question-dialogs.css';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import type { OpenQuestion } from '../studio/questions';
import { FileRows } from './boxed-list';
import { Button } from './button';
import { Dialog } from './dialog';
import { DiffView } from './diff-view';
import { useStudio } from './studio-context';

function QuestionDialog({ question }: { question: OpenQuestion }): ReactElement {
  const { title, paragraphs, diff, solutions, files, choices, cancel = 'Cancel', answer } = question;
  const buttons = Object.entries(choices).map(([choice, label], index, all) => {
    const isDefault = index === all.length - 1;
    return (
      <Button
        key={choice}
        look={isDefault ? 'primary' : undefined}
        autoFocus={isDefault && !question.hasNoDefault}
        onClick={() => answer(choice)}
      >
        {label}
      </Button>
    );
  });
  return (
    <Dialog title={title} wide={diff !== undefined} onCancel={answer} cancel={cancel} actions={buttons}>
      {solutions && (
        <div className="solution-pair">
          {solutions.map((solution) => (
            <section key={solution.title} className="solution-card box" aria-label={solution.title}>
              <h3>{solution.title}</h3>
              <p className="muted">{solution.counts}</p>
              <pre tabIndex={0}>{solution.lines.join('\n')}</pre>
            </section>
          ))}
        </div>
      )}
      {paragraphs?.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {diff && <DiffView {...diff} isConflict={question.isConflict} />}
      {files && files.length > 0 && (
        <FileRows files={files.map((file) => (typeof file === 'string' ? { path: file } : file))} />
      )}
    </Dialog>
  );
}

export const QuestionDialogs = observer(function QuestionDialogs() {
  return useStudio()
    .questions.open.filter(({ isWaiting }) => !isWaiting)
    .map((question) => <QuestionDialog key={question.id} question={question} />);
});
