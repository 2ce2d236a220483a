// What is written over the hall before, between and after shifts.
import { DoorOpen, HeartCrack, Hourglass, type LucideIcon, Moon, Pause, Star, Trophy } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement, ReactNode } from 'react';
import type { EndingView, ShiftView } from '../../../../core/kinds/shift/view';
import { counted } from '../../../../core/wording';
import { clockText, momentText } from '../run/hud';
import type { Game } from './game';
import { Legend } from './legend';

function Heading({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactElement {
  return (
    <>
      <Icon aria-hidden className="card-emblem" />
      <h2>{children}</h2>
    </>
  );
}

/** A figure that is undefined does not apply, and is left out. */
function Tallies({ figures }: { figures: Record<string, string | number | undefined> }): ReactElement {
  const rows = Object.entries(figures).filter(([, figure]) => figure !== undefined);
  return (
    <dl className="wrap tallies">
      {rows.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Skipped({ names }: { names: readonly string[] }): ReactNode {
  return names.length > 0 && <p className="warn">Skipped because of errors: {names.join(', ')}.</p>;
}

const Start = observer(function Start({ game: { entry, hall } }: { game: Game }) {
  const { goal, timeLimitSeconds, hearts, service } = hall.rules;
  return (
    <>
      <p className="card-kicker">Level {entry.level.slug}</p>
      <h2>{entry.name}</h2>
      <Tallies
        figures={{ Goal: counted(goal, 'guest'), Time: clockText(timeLimitSeconds), Hearts: hearts }}
      />
      <p>
        {service === 'diner'
          ? 'Seat each party, take its order, bring the food and collect the payment.'
          : 'Bring the numbered tables what they ask for, and last until the time is up.'}{' '}
        Walk up to a guest or a counter, and the rest happens by itself.
      </p>
      <Legend hall={hall} />
      <Skipped names={entry.skipped} />
    </>
  );
});

const EMBLEMS = { won: Trophy, 'out-of-time': Hourglass, 'out-of-hearts': HeartCrack, fired: DoorOpen };

function reasonFor({ outcome, firedFor, isPerfect }: EndingView, { goal, served }: ShiftView['hud']): string {
  if (outcome === 'fired') return `The boss fired you for ${firedFor}.`;
  if (outcome === 'out-of-hearts') return 'Too many guests left angry.';
  if (outcome === 'out-of-time')
    return `The time ran out, ${counted(goal - served, 'guest')} short of the goal.`;
  return isPerfect ? 'Nobody left angry, and you were never caught.' : 'You met the goal.';
}

const Ending = observer(function Ending({ game, ending }: { game: Game; ending: EndingView }) {
  const { hud } = game.view;
  const parCycles = game.entry.parCycles?.();
  const isWin = ending.outcome === 'won';
  return (
    <>
      <Heading icon={ending.isPerfect ? Star : EMBLEMS[ending.outcome]}>{ending.name}</Heading>
      <p>{reasonFor(ending, hud)}</p>
      <Tallies
        figures={{
          Served: `${hud.served}/${hud.goal}`,
          Lost: hud.lost,
          Tips: hud.tips,
          Caught: game.hall.hasBoss ? hud.caught : undefined,
          'Goal met at': isWin && hud.goalAt !== undefined ? momentText(hud.goalAt) : undefined,
          Par: isWin && parCycles !== undefined ? momentText(parCycles) : undefined,
        }}
      />
    </>
  );
});

const Victory = observer(function Victory({ game: { wins, playlist } }: { game: Game }) {
  const total = (figure: 'served' | 'lost' | 'tips'): number =>
    wins.reduce((sum, { hud }) => sum + (hud[figure] ?? 0), 0);
  return (
    <>
      <Heading icon={Trophy}>Victory!</Heading>
      <p>That was the campaign's last shift.</p>
      <Tallies
        figures={{
          'Shifts won': wins.length,
          Served: total('served'),
          Lost: total('lost'),
          Tips: total('tips') || undefined,
        }}
      />
      <Skipped names={playlist.skipped} />
      <p className="muted">Press any key.</p>
    </>
  );
});

export const CardText = observer(function CardText({ game }: { game: Game }) {
  const { phase, entry, hall } = game;
  const { ending } = game.view;
  if (phase === 'start') return <Start game={game} />;
  if (phase === 'victory') return <Victory game={game} />;
  if (phase === 'game-over')
    return (
      <>
        <Heading icon={Moon}>Game over</Heading>
        <p>You got as far as level {entry.level.slug}.</p>
        <p className="muted">Press any key.</p>
      </>
    );
  if (ending) return <Ending game={game} ending={ending} />;
  return (
    <>
      <Heading icon={Pause}>Paused</Heading>
      <Legend hall={hall} />
    </>
  );
});
