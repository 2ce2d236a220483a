// A line on what is wrong in a campaign's runs files. It is absent while nothing is.
import './people.css';
import { TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { Cause } from '../../core/formats/export';
import type { Level } from '../../core/level/level';
import { locate } from '../../core/level/problem';
import { faultFinding } from '../../core/runs/admit-runs';
import type { PlayedRun } from '../../core/runs/people';
import { counted } from '../../core/wording';
import { CauseList } from '../export/cause-list';
import { Runs } from '../studio/runs/runs';
import type { Studio } from '../studio/studio';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';

/** The studio keeps no file's text, so the files are read again for the lines of these runs. */
async function causesOf({ host }: Studio, folder: string, faulty: readonly PlayedRun[]): Promise<Cause[]> {
  const files = faulty.length > 0 ? await host.runsFiles(folder) : [];
  return files.flatMap(({ path, text }) => {
    const findings = faulty.filter((run) => run.path === path).map(faultFinding);
    return locate(text, findings).map((problem) => ({ ...problem, file: path }));
  });
}

interface RunsProblemsProps {
  folder: string;
  /** The levels whose runs are being replayed. */
  levels: readonly Level[];
}

export const RunsProblems = observer(function RunsProblems({ folder, levels }: RunsProblemsProps) {
  const studio = useStudio();
  const runs = studio.part(Runs);
  const failure = runs.failureOf(folder, levels);
  const problems = runs.of(folder)?.problems ?? [];
  const faulty = levels.flatMap((level) => runs.peopleOn(folder, level)?.faulty ?? []);
  const count = problems.length + faulty.length;
  const show = async (): Promise<void> => {
    const causes = [...problems, ...(await causesOf(studio, folder, faulty))];
    await showDialog(studio, (close) => (
      <Dialog title="Problems in runs files" wide onCancel={close} cancel="Close">
        <CauseList causes={causes} />
      </Dialog>
    ));
  };
  if (!failure && count === 0) return null;
  return (
    <p className="row runs-problems">
      <TriangleAlert className="warn" aria-hidden />
      {failure
        ? `People's runs cannot be shown: ${failure}`
        : `The runs files have ${counted(count, 'problem')}. Their other runs count.`}
      {failure ? (
        <Button onClick={() => runs.retry(folder, levels)}>Try again</Button>
      ) : (
        <Button onClick={() => studio.notices.attempt(show)}>Show</Button>
      )}
    </p>
  );
});
