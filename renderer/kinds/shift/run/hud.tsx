import { Coffee, Coins, Heart, HeartCrack, Timer, TrendingUp, TriangleAlert, Users, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { CYCLES_PER_SECOND } from '../../../../core/kinds/shift/engine/time';
import type { ShiftView } from '../../../../core/kinds/shift/view';
import { capitalised } from '../../../../core/wording';

const HURRY_SECONDS = 10;
/** More hearts than this are shown as a number alone. */
const HEARTS_DRAWN = 6;

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** Such as 1:05.2. It is rounded as par's seconds are. */
export function momentText(cycle: number): string {
  const tenths = Math.round((cycle * 10) / CYCLES_PER_SECOND);
  return `${clockText(tenths / 10)}.${tenths % 10}`;
}

/** Such as "12" or, with a goal of tips, "12/30". */
export function tipsText({ tips, tipsGoal }: ShiftView['hud']): string | undefined {
  return tipsGoal ? `${tips}/${tipsGoal}` : tips?.toString();
}

function Hearts({ hearts, mostHearts }: ShiftView['hud']): ReactElement {
  return (
    <span role="img" aria-label={`${hearts} of ${mostHearts} hearts`} className="hud-hearts">
      {mostHearts > HEARTS_DRAWN ? (
        <>
          <Heart className="full" /> {hearts}
        </>
      ) : (
        Array.from({ length: mostHearts }, (_, index) =>
          index < hearts ? <Heart key={index} className="full" /> : <HeartCrack key={index} />,
        )
      )}
    </span>
  );
}

export function Hud({ view: { hud, player } }: { view: ShiftView }): ReactElement {
  return (
    <div className="wrap hud" role="group" aria-label="Score">
      <span className={hud.served >= hud.goal ? 'good' : undefined}>
        <Users aria-hidden /> <small>Served</small> {hud.served}/{hud.goal}
      </span>
      <span className={hud.secondsLeft <= HURRY_SECONDS ? 'bad' : undefined}>
        <Timer aria-hidden /> <small>Time</small> {clockText(hud.secondsLeft)}
      </span>
      <Hearts {...hud} />
      {hud.tips !== undefined && (
        <span className={hud.tipsGoal && hud.tips >= hud.tipsGoal ? 'good' : undefined}>
          <Coins aria-hidden /> <small>Tips</small> {tipsText(hud)}
        </span>
      )}
      {hud.energy !== undefined && (
        <span className={player.isTired ? 'bad' : undefined}>
          <Zap aria-hidden /> <small>{player.isTired ? 'Tired' : 'Energy'}</small>
          <progress aria-label="Energy" value={hud.energy} />
        </span>
      )}
      {hud.warnings > 0 && (
        <span className="warn">
          <TriangleAlert aria-hidden /> <small>Warnings</small> {hud.warnings}
        </span>
      )}
      {hud.pacing && (
        <span className={hud.pacing === 'wave' ? 'warn' : undefined}>
          {hud.pacing === 'wave' ? <TrendingUp aria-hidden /> : <Coffee aria-hidden />}{' '}
          {capitalised(hud.pacing)}
        </span>
      )}
    </div>
  );
}
