// The Playtest tab of a puzzle: a choice of program, its blocks, and its run.
import './playtest.css';
import { observer } from 'mobx-react-lite';
import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useMemo } from 'react';
import { noWinText } from '../../../../core/par/search';
import { useOverlay } from '../../../canvas/overlay';
import type { ParSearch } from '../../../studio/par-searches';
import type { Session } from '../../../studio/session';
import { Button } from '../../../ui/button';
import { useStudio } from '../../../ui/studio-context';
import { BlockEditor } from '../blocks/block-editor';
import { BlockList, RunContext } from '../blocks/program-view';
import { overlayOf } from './draw-run';
import { CopyButton, OwnProgram, type PlaytestProps, StoreButton } from './own-program';
import { type ProgramSource, PuzzlePlaytest } from './puzzle-playtest';
import { RunStatus } from './run-status';
import { TradeOffList } from './trade-off-list';
import { Transport } from './transport';
import { TrapList } from './trap-list';

/** Each source's tab, and what the status line says of it while nothing runs. */
const SOURCES: Readonly<Record<ProgramSource, { name: string; idle: string }>> = {
  stored: { name: 'Stored', idle: 'The solution that the level stores.' },
  par: { name: 'Par', idle: 'The best program that the search knows.' },
  own: { name: 'My program', idle: 'Click or drag blocks, as a player would.' },
  starters: { name: 'Starters', idle: 'What the player begins with. Press a lock to free its block.' },
  'trade-off': { name: 'Trade-off', idle: 'The fewest cycles for each number of blocks.' },
  traps: { name: 'Traps', idle: 'A short program that falls into each trap.' },
  watched: { name: 'Watched', idle: 'A program from another panel.' },
};

const RunOverlay = observer(function RunOverlay({ playtest }: PlaytestProps): null {
  const { session, playback } = playtest;
  const { tabs } = useStudio();
  const { run } = playback;
  const overlay = useMemo(() => run && overlayOf(run), [run]);
  useOverlay(session, overlay);
  // A run waits while another panel covers this one, and ends when its level is left.
  useEffect(
    () => () => (tabs.active === session ? playback.pause() : playback.reset()),
    [tabs, session, playback],
  );
  return null;
});

function whyEmpty(source: ProgramSource, search: ParSearch | undefined): string {
  if (source === 'stored')
    return 'The level stores no solution yet. Save finds one, or build your own under My program.';
  if (source !== 'par') return 'Choose a program to watch.';
  if (search && !search.isOver) return 'Searching for par…';
  return search?.value ? `No par: ${noWinText(search.value)}.` : 'There is no par yet.';
}

const ShownProgram = observer(function ShownProgram(props: PlaytestProps) {
  const { playtest, level, program } = props;
  const { source, session } = playtest;
  if (source === 'own') return <OwnProgram {...props} />;
  if (source === 'starters') {
    return (
      <BlockEditor
        program={playtest.starters}
        requests={playtest}
        rules={{ role: 'author', allowed: level.allowedActions }}
        onChange={(defaultActions, verb, merge) =>
          session.document.edit(`${verb} starter`, (value) => ({ ...value, defaultActions }), merge)
        }
      />
    );
  }
  return (
    <div className="stack grow program" role="group" aria-label="Program" tabIndex={0}>
      {program.length > 0 ? (
        <BlockList items={program} />
      ) : (
        <p className="empty">{whyEmpty(source, session.parSearch)}</p>
      )}
    </div>
  );
});

function ErrorsNote(): ReactElement {
  const { panels } = useStudio();
  return (
    <>
      <span className="bad">The level cannot be played until its errors are mended.</span>
      <Button onClick={() => panels.showBottomTab('problems')}>Show problems</Button>
    </>
  );
}

export default observer(function PlaytestPanel({ session }: { session: Session }) {
  const playtest = session.part(PuzzlePlaytest);
  const { level, source, playback, program } = playtest;
  const request = session.watched;
  useEffect(() => request && playtest.takeWatched(), [playtest, request]);
  if (!level) {
    return (
      <div className="empty">
        <ErrorsNote />
      </div>
    );
  }
  const { playable } = session.document.checked;
  const { watched } = playtest.picked;
  const props = { playtest, level, program };
  const tabs = Object.entries({
    ...SOURCES,
    watched: watched && { name: watched.label, idle: watched.label },
  });
  return (
    <Tabs.Root
      className="panel playtest"
      value={source}
      onValueChange={(chosen) => playtest.show(chosen as ProgramSource)}
    >
      <RunOverlay {...props} />
      <div className="row wrap playtest-bar">
        <Transport playback={playback} disabled={!playable || program.length === 0} />
        <Tabs.List className="wrap playtest-views" aria-label="Program to play">
          {tabs.map(
            ([one, tab]) =>
              tab && (
                <Tabs.Trigger
                  key={one}
                  value={one}
                  className="ellipsis"
                  title={tab.idle}
                  onClick={({ detail }) => detail > 0 && playtest.askEditor({})}
                >
                  {tab.name}
                </Tabs.Trigger>
              ),
          )}
        </Tabs.List>
      </div>
      <Tabs.Content key={source} value={source} className="grow playtest-body" tabIndex={-1}>
        {playable && source === 'trade-off' && <TradeOffList {...props} />}
        {playable && source === 'traps' && <TrapList {...props} />}
        <RunContext value={playback}>
          <ShownProgram {...props} />
        </RunContext>
      </Tabs.Content>
      <div className="row playtest-status">
        {playable ? (
          <RunStatus
            playback={playback}
            program={program}
            par={session.bestWin}
            idle={SOURCES[source].idle}
          />
        ) : (
          <ErrorsNote />
        )}
        {playable && source === 'own' && <StoreButton {...props} />}
        {!playtest.hasEditor && <CopyButton {...props} />}
      </div>
    </Tabs.Root>
  );
});
