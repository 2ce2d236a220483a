import './teaching.css';
import { Play, Wrench } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { teachesOf, verdictOn, withTeaches } from '../../../../core/campaign/teaches';
import { folderOf } from '../../../../core/campaign/paths';
import { asPuzzle } from '../../../../core/kinds/puzzle/kind';
import { TEACHABLE, type Teachable } from '../../../../core/kinds/puzzle/teachable';
import { isOffered } from '../../../../core/kinds/puzzle/teaches';
import type { Puzzle } from '../../../../core/level/level';
import { Section } from '../../../inspector/section';
import type { Subject } from '../../../inspector/subject';
import { changeSettings } from '../../../studio/files/campaign-settings';
import { Repairs } from '../../../studio/repairs';
import type { Session } from '../../../studio/session';
import { Button, IconButton } from '../../../ui/button';
import { Checkbox } from '../../../ui/choices';
import { useStudio } from '../../../ui/studio-context';
import { ACTION_NAMES } from '../words';

const NAMES: Readonly<Record<Teachable, string>> = {
  ...ACTION_NAMES,
  else: 'Else arm',
  nesting: 'Nesting',
  ice: 'Ice',
  trap: 'Trap',
};

const BADGES = {
  needed: { text: 'needed', look: 'good' },
  bypassed: { text: 'not needed', look: 'warn' },
  unknown: { text: 'not proven', look: '' },
} as const;

const Verdict = observer(function Verdict({ session, concept }: { session: Session; concept: Teachable }) {
  const findings = session.problems.deepFindings;
  if (!session.document.checked.playable) return <span className="badge">level has errors</span>;
  if (!findings) return <span className="muted">checking…</span>;
  const { verdict, finding } = verdictOn(concept, findings);
  const example = verdict === 'bypassed' && finding?.example;
  return (
    <>
      {example && (
        <IconButton
          label={`Watch a win that does not need ${NAMES[concept]}`}
          icon={Play}
          onClick={() => session.watch({ label: `Without ${NAMES[concept]}`, solution: example })}
        />
      )}
      <span className={`badge ${BADGES[verdict].look}`} title={finding?.message ?? 'Proven'}>
        {BADGES[verdict].text}
      </span>
    </>
  );
});

const Concepts = observer(function Concepts({ session, level }: { session: Session; level: Puzzle }) {
  const studio = useStudio();
  const { teaches } = session.problems.context;
  const set = (concept: Teachable, isTaught: boolean): void =>
    studio.notices.attempt(() =>
      changeSettings(studio, folderOf(session.document.path), (settings) => {
        const now = teachesOf(settings, level);
        return withTeaches(
          settings,
          level,
          TEACHABLE.filter((one) => (one === concept ? isTaught : now.includes(one))),
        );
      }),
    );
  const isAnyBypassed = session.problems.findings.some(({ code }) => code === 'not-taught');
  return (
    <>
      <p className="muted section-help">
        Parlour proves that every program as short as par needs what you tick. It is saved at once, in
        campaign.json.
      </p>
      <ul className="plain-list teaches" aria-label="Teaches">
        {TEACHABLE.filter((concept) => teaches.includes(concept) || isOffered(level, concept)).map(
          (concept) => (
            <li key={concept} className="row">
              <Checkbox checked={teaches.includes(concept)} onChange={(isTaught) => set(concept, isTaught)}>
                {NAMES[concept]}
              </Checkbox>
              {teaches.includes(concept) && <Verdict session={session} concept={concept} />}
            </li>
          ),
        )}
      </ul>
      {isAnyBypassed && (
        <p className="teaches">
          <Button icon={Wrench} onClick={() => session.part(Repairs).open()}>
            Repair…
          </Button>
        </p>
      )}
    </>
  );
});

export const TeachesSection = observer(function TeachesSection({ session }: Subject) {
  const level = asPuzzle(session.document.checked.level);
  const note = session.problems.context.teaches.map((concept) => NAMES[concept]).join(', ');
  return (
    <Section title="Teaches" note={note}>
      {level ? (
        <Concepts session={session} level={level} />
      ) : (
        <p className="muted section-help">Mend the level's errors first.</p>
      )}
    </Section>
  );
});
