// The heatmaps of bots and of people over the canvas. A cell's mark grows with its value as well as brightening.
import { observer } from 'mobx-react-lite';
import { type ReactElement, useMemo } from 'react';
import { CYCLES_PER_SECOND } from '../../../../core/kinds/shift/engine/time';
import { BOT_NAMES, type BotName, type BotReport, type HeatName } from '../../../../core/level/difficulty';
import { capitalised, counted } from '../../../../core/wording';
import { type Overlay, useOverlay } from '../../../canvas/overlay';
import type { HeatmapProps } from '../../../difficulty/kind-in-difficulty';
import { makeState } from '../../../studio/observable';
import { Select } from '../../../ui/choices';

const HEATMAPS: Record<HeatName, { label: string; unit: string; inCycles?: boolean }> = {
  walked: { label: 'Where the player walks', unit: 'steps' },
  blocked: { label: 'Where the player is blocked', unit: 's', inCycles: true },
  caught: { label: 'Where the player is caught', unit: 'times' },
  lost: { label: 'Where guests are lost', unit: 'guests' },
  watched: { label: 'What the boss covers', unit: 's', inCycles: true },
};

const HEAT_OPTIONS = Object.entries(HEATMAPS).map(([name, { label }]) => [name as HeatName, label] as const);

/** From the least to the most. `side` is in cells. */
const GRADES = [
  { side: 0.22, colour: '#a78bfa' },
  { side: 0.36, colour: '#e879f9' },
  { side: 0.5, colour: '#fb7185' },
  { side: 0.66, colour: '#fb923c' },
  { side: 0.82, colour: '#fde047' },
] as const;
const OUTLINE = 'rgb(30 10 0 / 0.6)';
/** Dims the level, so that the marks stand out on any floor. */
const VEIL = 'rgb(15 10 30 / 0.5)';
/** Where no more cells than this have any heat, each large mark also shows its figure. */
const MOST_LABELLED = 24;
const LEGEND_CELL = 18;

/** The choice of heatmap, which is kept while the panel is away, as when a failed run is watched. */
class HeatChoice {
  map?: HeatName = undefined;
  /** Without a choice, the runs of all three bots count. */
  who?: BotName | 'people' = undefined;

  constructor() {
    makeState(this);
  }

  choose(choice: Partial<Pick<HeatChoice, 'map' | 'who'>>): void {
    Object.assign(this, choice);
  }
}

/** Each cell's mean over the runs. */
function meansOf(players: readonly Pick<BotReport, 'runs' | 'heat'>[], map: HeatName): number[] {
  const runs = players.reduce((sum, each) => sum + each.runs, 0);
  const divisor = runs * (HEATMAPS[map].inCycles ? CYCLES_PER_SECOND : 1);
  return players[0]!.heat[map].map(
    (_, cell) => players.reduce((sum, { heat }) => sum + (heat[map][cell] ?? 0), 0) / divisor,
  );
}

function figure(mean: number): string {
  return String(Number(mean.toPrecision(2)));
}

/** Grades go by the square root, so that one busy cell does not flatten all the others. */
function overlayOf(means: readonly number[], most: number): Overlay {
  const labelled = means.filter((mean) => mean > 0).length <= MOST_LABELLED;
  return {
    hides: ['guides'],
    draw(pen, { layout: { width, height }, cellSize }) {
      pen.fillStyle = VEIL;
      pen.fillRect(0, 0, width, height);
      pen.lineWidth = 1 / cellSize;
      pen.strokeStyle = OUTLINE;
      pen.globalAlpha = 0.85;
      Object.assign(pen, { font: '600 12px system-ui', textAlign: 'center', textBaseline: 'middle' });
      for (const [cell, mean] of means.entries()) {
        const grade = GRADES[Math.ceil(Math.sqrt(mean / most) * GRADES.length) - 1];
        if (!grade) continue;
        const { side, colour } = grade;
        const [x, y] = [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
        pen.fillStyle = colour;
        pen.beginPath();
        pen.roundRect(x - side / 2, y - side / 2, side, side, side / 5);
        pen.fill();
        pen.stroke();
        if (!labelled || side < 0.6) continue;
        pen.save();
        pen.translate(x, y);
        pen.scale(1 / 32, 1 / 32);
        pen.fillStyle = '#000';
        pen.fillText(figure(mean), 0, 0, side * 30);
        pen.restore();
      }
    },
  };
}

function HeatLegend({ most, unit }: { most: number; unit: string }): ReactElement {
  if (most === 0) return <span className="muted">That never happens in these runs.</span>;
  return (
    <div className="row heat-legend" role="group" aria-label="Heatmap legend">
      <span className="muted">up to</span>
      {GRADES.map(({ side, colour }, index) => (
        <span key={colour} className="row">
          <i style={{ width: side * LEGEND_CELL, height: side * LEGEND_CELL, background: colour }} />
          {figure(most * ((index + 1) / GRADES.length) ** 2)}
        </span>
      ))}
      <span className="muted">{unit} a run</span>
    </div>
  );
}

export default observer(function Heatmap({ session, bots, people }: HeatmapProps) {
  const choice = session.studio.part(HeatChoice);
  const { map } = choice;
  const [runs, peopleHeat] = [people?.runs ?? 0, people?.runs ? people.heat : undefined];
  const who = choice.who === 'people' && !peopleHeat ? undefined : choice.who;
  const heat = useMemo(() => {
    const players =
      who === 'people'
        ? peopleHeat && [{ runs, heat: peopleHeat }]
        : bots && (who ? [who] : BOT_NAMES).map((bot) => bots[bot]);
    if (!players || !map) return undefined;
    const means = meansOf(players, map);
    const most = Math.max(...means);
    return { most, overlay: overlayOf(means, most) };
  }, [bots, runs, peopleHeat, map, who]);
  useOverlay(session, heat?.overlay);
  return (
    <div className="row heat-choice">
      <Select
        aria-label="Heatmap"
        value={map}
        options={[[undefined, 'No heatmap'], ...HEAT_OPTIONS]}
        onChange={(name) => choice.choose({ map: name })}
      />
      {map && (
        <Select
          aria-label="Whose runs"
          value={who}
          options={[
            [undefined, 'All bots'],
            ...BOT_NAMES.map((name) => [name, capitalised(name)] as const),
            ...(peopleHeat ? [['people', `People, ${counted(runs, 'run')}`] as const] : []),
          ]}
          onChange={(name) => choice.choose({ who: name })}
        />
      )}
      {map && heat && <HeatLegend most={heat.most} unit={HEATMAPS[map].unit} />}
    </div>
  );
});
