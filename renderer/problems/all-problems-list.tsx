import './problems.css';
import { CircleCheck, Wrench } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, type ReactNode } from 'react';
import { problemsOf } from '../../core/check/check-level';
import { type Finding, isError, type Problem } from '../../core/level/problem';
import { counted } from '../../core/wording';
import { AllProblems, type FileProblems } from '../studio/all-problems';
import type { Studio } from '../studio/studio';
import { Button } from '../ui/button';
import { LevelHeading } from '../ui/level-heading';
import { SeverityIcon } from '../ui/severity-icon';
import { useStudio } from '../ui/studio-context';
import { VirtualList } from '../ui/virtual-list';
import { mendProject, mendSettings } from './mend-settings';
import { jump, ProblemActions } from './problems-panel';

/** Without a finding, it is the file's heading. */
interface Row {
  file: FileProblems;
  finding?: Finding | Problem;
}

/** A click in the list may move it from under the campaign view into a level's bottom panel. */
class ListScroll {
  top = 0;
}

function show(studio: Studio, { file, finding }: Row): void {
  const { tabs } = studio;
  if (file.of === 'folder') return;
  if (file.of === 'project') return tabs.showProject(undefined, file.folder);
  if (file.of !== 'level') return tabs.showCampaign(file.folder);
  const session = tabs.open(file.path);
  if (!session || !finding) return;
  const { text, unparsed } = session.document.checked;
  const [problem] = problemsOf({ text, unparsed, findings: [finding] });
  if (problem) jump(session, problem);
}

/** A level's problems have their buttons once it is on show, where what they do can be seen and undone. */
const Actions = observer(function Actions({ file, finding }: Required<Row>): ReactNode {
  const studio = useStudio();
  if (file.of === 'level') {
    const session = studio.tabs.active;
    const isIt = ({ code, message }: Finding): boolean =>
      code === finding.code && message === finding.message;
    const problem = session?.document.path === file.path && session.problems.located.find(isIt);
    return problem && <ProblemActions session={session} problem={problem} />;
  }
  if (file.of === 'folder') return null;
  return (finding as Problem).fixes?.map((fix) => (
    <Button
      key={fix.label}
      icon={Wrench}
      onClick={() =>
        studio.notices.attempt(() =>
          file.of === 'project'
            ? mendProject(studio, file.path, fix)
            : mendSettings(studio, file.folder, fix),
        )
      }
    >
      {fix.label}
    </Button>
  ));
});

function ListRow({ file, finding }: Row): ReactElement {
  const studio = useStudio();
  const onClick = (): void => show(studio, { file, finding });
  if (!finding)
    return (
      <button type="button" className="list-row problem-file" onClick={onClick}>
        {file.of === 'level' ? (
          <LevelHeading level={file.level} />
        ) : (
          <strong className="ellipsis">{file.path}</strong>
        )}
      </button>
    );
  return (
    // The key changes with the problem, so that the focus does not stay on a button that now mends another.
    <div key={file.path + finding.message} className="row problem">
      <button type="button" className="list-row grow" onClick={onClick}>
        <SeverityIcon severity={finding.severity} />
        <span className="grow">{finding.message}</span>
        <span className="muted problem-location">
          {finding.code}
          {'line' in finding && ` · ${finding.line}:${finding.column}`}
        </span>
      </button>
      <Actions file={file} finding={finding} />
    </div>
  );
}

/** The counts so far, and what is still being done. */
export const AllProblemsStatus = observer(function AllProblemsStatus() {
  const { files, reading, searching } = useStudio().part(AllProblems);
  const findings = files.flatMap((file): readonly Finding[] => file.findings);
  const errors = findings.filter(isError).length;
  const [verb, { done = 0, total = 0 } = {}] = searching ? ['Searched', searching] : ['Read', reading];
  return (
    <>
      <span className="grow ellipsis muted" role="status">
        {searching && `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}`}
      </span>
      {done < total && (
        <label className="row muted problems-progress">
          {verb} {done} of {total}
          <progress value={done} max={total} />
        </label>
      )}
    </>
  );
});

export const AllProblemsList = observer(function AllProblemsList() {
  const studio = useStudio();
  const all = studio.part(AllProblems);
  const rows = all.files.flatMap((file): Row[] => [
    { file },
    ...file.findings.map((finding) => ({ file, finding })),
  ]);
  if (rows.length > 0)
    return (
      <VirtualList
        label="Problems of all levels"
        className="problems all-problems"
        rows={rows}
        rowHeight={30}
        scroll={studio.part(ListScroll)}
      >
        {(row) => <ListRow {...row} />}
      </VirtualList>
    );
  const { searching } = all;
  if (!searching || searching.done < searching.total) return <p className="empty">No problems so far.</p>;
  return (
    <p className="empty">
      <CircleCheck className="good" aria-hidden /> No problems in any level.
    </p>
  );
});
