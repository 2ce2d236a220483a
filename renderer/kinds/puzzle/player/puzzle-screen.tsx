// A puzzle on the playable page: its map, and the studio's block editor.
import { ArrowRight, ChevronLeft, Pause, Play, RotateCcw, SkipForward, StepForward } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState } from 'react';
import type { Puzzle } from '../../../../core/level/level';
import { Button, IconButton } from '../../../ui/button';
import { Select } from '../../../ui/choices';
import { usePageHidden } from '../../../ui/use-page-hidden';
import type { Visit } from '../../player-view';
import { BlockEditor } from '../blocks/block-editor';
import { RunContext } from '../blocks/program-view';
import { SPEEDS } from '../playtest/playback';
import { RunStatus } from '../playtest/run-status';
import { EditorTools } from './editor-tools';
import { PuzzleCanvas } from './puzzle-canvas';
import { PuzzlePlay } from './puzzle-play';
import { PAD_HINT, usePuzzleControls } from './use-puzzle-controls';
import './puzzle-screen.css';

const RunButtons = observer(function RunButtons({ play }: { play: PuzzlePlay }) {
  const { playback, speed, program } = play;
  const isPlaying = playback.run?.playing === true;
  const isEmpty = program.length === 0;
  return (
    <div className="row puzzle-run">
      <Button
        look="primary"
        icon={isPlaying ? Pause : Play}
        aria-disabled={isEmpty}
        onClick={() => playback.toggle()}
      >
        {isPlaying ? 'Pause' : 'Run'} <kbd className="for-keys">Enter</kbd>
      </Button>
      <IconButton
        label="One step"
        icon={StepForward}
        aria-disabled={isEmpty}
        onClick={() => playback.stepOnce()}
      />
      <IconButton
        label="To the outcome"
        icon={SkipForward}
        aria-disabled={isEmpty}
        onClick={() => playback.skipToEnd()}
      />
      <IconButton
        label="Reset"
        icon={RotateCcw}
        aria-disabled={!playback.run}
        onClick={() => playback.reset()}
      />
      <Select
        aria-label="Speed"
        value={speed.value}
        options={SPEEDS.map((value) => [value, `${value}×`])}
        onChange={(value) => speed.set(value)}
      />
    </div>
  );
});

export const PuzzleScreen = observer(function PuzzleScreen({ visit }: { visit: Visit<Puzzle> }) {
  const { level, title, isLastLevel, goOn, leave } = visit;
  const [play] = useState(() => new PuzzlePlay(visit));
  const screen = useRef<HTMLElement>(null);
  const { playback, isWon } = play;
  const hasJustWon = playback.run?.result?.outcome === 'won';
  useEffect(() => play.start(), [play]);
  useEffect(() => screen.current?.querySelector<HTMLElement>('[data-cursor]')?.focus(), []);
  usePageHidden((isHidden) => play.setHidden(isHidden));
  usePuzzleControls(play, visit);
  const onward = isLastLevel ? 'Finish' : 'Next level';
  return (
    <main ref={screen} className="puzzle-screen">
      <header className="row">
        <Button look="quiet" icon={ChevronLeft} onClick={leave} data-back>
          Levels <kbd className="for-keys">Q</kbd>
        </Button>
        <h1 className="grow ellipsis">
          <span className="muted">Level {level.slug}</span> <bdi {...title.language}>{title.text}</bdi>
        </h1>
        {!hasJustWon && (
          <Button look={isWon ? undefined : 'quiet'} onClick={goOn}>
            {isWon ? onward : 'Skip level'} <kbd className="for-keys">N</kbd>
          </Button>
        )}
      </header>
      <div className="puzzle-map">
        <PuzzleCanvas level={level} catalogue={visit.catalogue} playback={playback} />
      </div>
      <section className="stack puzzle-program" aria-label="Your program">
        <RunContext value={playback}>
          <BlockEditor
            program={play.blocks}
            rules={{ role: 'player', allowed: level.allowedActions }}
            onChange={(blocks, verb, merge) => play.edit(verb, blocks, merge)}
            tools={<EditorTools play={play} />}
          />
        </RunContext>
        <p className="muted for-pad pad-hint">{PAD_HINT}</p>
        <div className="row wrap puzzle-status" data-won={hasJustWon || undefined}>
          <RunStatus
            playback={playback}
            program={play.program}
            par={play.par}
            idle="Add blocks that lead to the target, then run them."
          />
          {hasJustWon && (
            <Button look="primary" icon={ArrowRight} autoFocus onClick={goOn}>
              {onward}
            </Button>
          )}
        </div>
        <RunButtons play={play} />
      </section>
    </main>
  );
});
