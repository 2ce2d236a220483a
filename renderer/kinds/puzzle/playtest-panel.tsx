// The Playtest tab of a puzzle: a choice of program, its blocks, and its run.
import './playtest.css';
import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useMemo } from 'react';
import { asPuzzle } from '../../../core/kinds/puzzle/kind';
import type { Program, Puzzle } from '../../../core/level/level';
import { noWinText } from '../../../core/par/search';
import { useOverlay } from '../../canvas/overlay';
import { activeDocument, type LevelDocument, useActiveDocument } from '../../state/documents';
import { editLevel } from '../../state/editing';
import { showBottomTab, usePanels } from '../../state/panels';
import { type ParSearch, useParSearch } from '../../state/par';
import { Button } from '../../ui/button';
import { pick, pickedIn, programOf, showView, startersOf, useBenches, type View, viewOf } from './bench';
import { BlockEditor } from './blocks/block-editor';
import { ProgramView } from './blocks/program-view';
import { overlayOf } from './draw-run';
import { CopyButton, OwnProgram, StoreButton } from './own-program';
import { pause, play, usePlayback } from './playback';
import { RunStatus } from './run-status';
import { TradeOffList } from './trade-off-list';
import { Transport } from './transport';
import { TrapList } from './trap-list';

interface ViewProps {
  document: LevelDocument;
  level: Puzzle;
  program: Program;
}

/** Each view's tab, and what the status line says of it while nothing runs. */
const VIEWS: Readonly<Record<View, { name: string; idle: string }>> = {
  stored: { name: 'Stored', idle: 'The solution that the level stores.' },
  par: { name: 'Par', idle: 'The best program that the search knows.' },
  own: { name: 'My program', idle: 'Click or drag blocks, as a player would.' },
  starters: { name: 'Starters', idle: 'What the player begins with. Press a lock to free its block.' },
  'trade-off': { name: 'Trade-off', idle: 'The fewest cycles for each number of blocks.' },
  traps: { name: 'Traps', idle: 'A short program that falls into each trap.' },
  watched: { name: 'Watched', idle: 'A program from another panel.' },
};

function RunOverlay(): null {
  const playback = usePlayback((state) => state.playback);
  useOverlay(useMemo(() => playback && overlayOf(playback), [playback]));
  // Out of sight, a run waits.
  useEffect(() => pause, []);
  return null;
}

function useWatchRequests(): void {
  const watched = usePanels((state) => state.watched);
  useEffect(() => {
    const document = activeDocument();
    if (!watched || !document) return;
    usePanels.setState({ watched: undefined });
    pick(document, 'watched', { label: watched.label, program: watched.solution as Program });
    play();
  }, [watched]);
}

function whyEmpty(view: View, search: ParSearch | undefined): string {
  if (view === 'stored')
    return 'The level stores no solution yet. Save finds one, or build your own under My program.';
  if (view !== 'par') return 'Choose a program to watch.';
  if (search?.state === 'running') return 'Searching for par…';
  return search?.best ? `No par: ${noWinText(search.best)}.` : 'There is no par yet.';
}

function Shown({ document, level, program }: ViewProps): ReactElement {
  const view = viewOf(document);
  const search = useParSearch(document.checked.playable);
  if (view === 'own') return <OwnProgram document={document} level={level} />;
  if (view === 'starters') {
    return (
      <BlockEditor
        program={startersOf(document)}
        rules={{ role: 'author', allowed: level.allowedActions }}
        onChange={(defaultActions, verb, merge) =>
          editLevel(`${verb} starter`, (value) => ({ ...value, defaultActions }), merge)
        }
      />
    );
  }
  return (
    <div className="program" role="group" aria-label="Program" tabIndex={0}>
      {program.length > 0 ? (
        <ProgramView program={program} />
      ) : (
        <p className="empty">{whyEmpty(view, search)}</p>
      )}
    </div>
  );
}

function Mend(): ReactElement {
  return (
    <>
      <span className="bad">The level cannot be played until its errors are mended.</span>
      <Button onClick={() => showBottomTab('problems')}>Show problems</Button>
    </>
  );
}

export default function PlaytestPanel(): ReactElement {
  const document = useActiveDocument();
  // `viewOf` and `programOf` read these two.
  useBenches();
  useParSearch(document?.checked.playable);
  useWatchRequests();
  // A run keeps its program, even if the search finds a better par meanwhile.
  const running = usePlayback(({ playback }) => playback?.program);
  const level = asPuzzle(document?.checked.level);
  if (!document || !level) {
    return (
      <div className="empty">
        <Mend />
      </div>
    );
  }
  const view = viewOf(document);
  const program = running ?? programOf(document);
  const { playable } = document.checked;
  const watched = pickedIn(document, 'watched');
  const views = (Object.keys(VIEWS) as View[]).filter((one) => one !== 'watched' || watched);
  return (
    <Tabs.Root
      className="playtest"
      value={view}
      onValueChange={(chosen) => showView(document, chosen as View)}
    >
      <RunOverlay />
      <div className="row playtest-bar">
        <Transport disabled={!playable || program.length === 0} />
        <Tabs.List className="playtest-views" aria-label="Program to play">
          {views.map((one) => (
            <Tabs.Trigger
              key={one}
              value={one}
              className="ellipsis"
              title={one === 'watched' ? watched?.label : VIEWS[one].idle}
            >
              {one === 'watched' ? watched?.label : VIEWS[one].name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </div>
      <Tabs.Content key={view} value={view} className="playtest-body" tabIndex={-1}>
        {playable && view === 'trade-off' && <TradeOffList document={document} level={level} />}
        {playable && view === 'traps' && <TrapList document={document} level={level} />}
        <Shown document={document} level={level} program={program} />
      </Tabs.Content>
      <div className="row playtest-status">
        {playable ? <RunStatus program={program} idle={VIEWS[view].idle} /> : <Mend />}
        {playable && view === 'own' && <StoreButton document={document} level={level} program={program} />}
        {view !== 'own' && view !== 'starters' && <CopyButton document={document} program={program} />}
      </div>
    </Tabs.Root>
  );
}
