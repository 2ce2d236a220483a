// What is written over the hall before, between and after shifts.
import { DoorOpen, HeartCrack, Hourglass, Medal, Moon, Pause, Trophy } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement, ReactNode } from 'react';
import { resolveStars, tipsGoalOf } from '../../../../core/kinds/shift/defaults';
import type { EndingView } from '../../../../core/kinds/shift/view';
import { counted } from '../../../../core/wording';
import { Heading, StarRow, Tallies } from '../../../ui/play-card';
import { clockText, momentText, tipsText } from '../run/hud';
import { StarThresholds } from '../run/stars';
import { firingText, lessonOf, reasonFor } from './ending-words';
import type { Game } from './game';
import { Legend } from './legend';

function Skipped({ names }: { names: readonly string[] }): ReactNode {
  return names.length > 0 && <p className="warn">Skipped because of errors: {names.join(', ')}.</p>;
}

const Start = observer(function Start({ game: { entry, hall } }: { game: Game }) {
  const { goal, timeLimitSeconds, hearts, service } = hall.rules;
  const [tips, stars] = [tipsGoalOf(hall.rules), resolveStars(entry.level)];
  return (
    <>
      <p className="card-kicker">Level {entry.level.slug}</p>
      <h2 {...entry.language}>{entry.name}</h2>
      <Tallies
        figures={{
          Goal: counted(goal, 'guest'),
          'And in tips': tips > 0 ? counted(tips, 'coin') : undefined,
          Time: clockText(timeLimitSeconds),
          Hearts: hearts,
        }}
      />
      {stars && <StarThresholds stars={stars} />}
      <p>
        {service === 'diner'
          ? 'Seat each party, take its order, bring the food and collect the payment.'
          : 'Bring the numbered tables what they ask for, and last until the time is up.'}{' '}
        Walk up to a guest or a counter, and the rest happens by itself.{' '}
        {hall.hasBoss && firingText(hall.rules.boss!)}
      </p>
      <Legend hall={hall} />
      <Skipped names={entry.skipped} />
    </>
  );
});

const EMBLEMS = { won: Trophy, 'out-of-time': Hourglass, 'out-of-hearts': HeartCrack, fired: DoorOpen };

function moment(cycle: number): ReactElement {
  return (
    <>
      {momentText(cycle)}
      <small>{counted(cycle, 'cycle')}</small>
    </>
  );
}

const Ending = observer(function Ending({ game, ending }: { game: Game; ending: EndingView }) {
  const { hud } = game.view;
  const parCycles = game.entry.parCycles?.();
  const isWin = ending.outcome === 'won';
  const [stars, lesson] = [resolveStars(game.entry.level), lessonOf(ending, hud)];
  return (
    <>
      <Heading icon={ending.isPerfect ? Medal : EMBLEMS[ending.outcome]}>{ending.name}</Heading>
      {ending.stars !== undefined && <StarRow count={ending.stars} of={3} />}
      <p>
        {reasonFor(ending, hud)}
        {lesson && ` ${lesson}`}
      </p>
      <Tallies
        figures={{
          Served: `${hud.served}/${hud.goal}`,
          Lost: hud.lost,
          Tips: tipsText(hud),
          Caught: game.hall.hasBoss ? hud.caught : undefined,
          'Goal met at': isWin && hud.goalAt !== undefined ? moment(hud.goalAt) : undefined,
          Par: isWin && parCycles !== undefined ? moment(parCycles) : undefined,
        }}
      />
      {stars && isWin && <StarThresholds stars={stars} earned={ending.stars} />}
    </>
  );
});

const Victory = observer(function Victory({ game: { wins, playlist } }: { game: Game }) {
  const total = (figure: 'served' | 'lost' | 'tips'): number =>
    wins.reduce((sum, { hud }) => sum + (hud[figure] ?? 0), 0);
  const stars = wins.flatMap(({ ending }) => ending?.stars ?? []);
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
          Stars:
            stars.length > 0 ? `${stars.reduce((sum, each) => sum + each)}/${3 * stars.length}` : undefined,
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
        <p className="muted for-keys">Press any key.</p>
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
