import '../difficulty/curve.css';
import { observer } from 'mobx-react-lite';
import { useEffect, useMemo } from 'react';
import type { CampaignLevel } from '../../core/campaign/campaign';
import { figureRows } from '../../core/compare/figures';
import { BOTS_ARE_MODELS } from '../../core/difficulty/curve';
import { Measurements } from '../difficulty/measurements';
import { useStudio } from '../ui/studio-context';
import { LevelFigures } from './level-figures';

const VERDICT_HELP = {
  'within noise': 'Chance alone could give a difference of this size.',
  'beyond noise': 'Chance alone would give a difference of this size less than once in twenty.',
  'not proven': 'These are the best runs found. A longer search might lower either.',
};

/** Measures the level for as long as the component shows it. */
function useFigures({ path, checked }: CampaignLevel): LevelFigures | undefined {
  const studio = useStudio();
  const figures = useMemo(
    () => checked.playable && new LevelFigures(studio, { path, checked }, checked.playable),
    [studio, path, checked],
  );
  useEffect(() => figures?.measureInBackground(), [figures]);
  return figures;
}

export const FigureTable = observer(function FigureTable(props: Record<'before' | 'after', CampaignLevel>) {
  const [before, after] = [useFigures(props.before), useFigures(props.after)];
  const { runs } = useStudio().part(Measurements);
  const rows = figureRows(before?.figures, after?.figures);
  const isBusy = before?.isBusy === true || after?.isBusy === true;
  const hasBots = [before, after].some((side) => side?.figures.rating?.bots);
  const gaps = Object.entries({ Left: before, Right: after }).flatMap(([name, side]) => {
    const gap = side ? side.gap : 'it has no figures until its errors are mended';
    return gap ? `${name}: ${gap}.` : [];
  });
  return (
    <section className="compare-figures" aria-label="Figures" aria-busy={isBusy} tabIndex={0}>
      {rows.length > 0 && (
        <table className="figures">
          <thead>
            <tr>
              <td>{isBusy && <progress className="measuring" aria-label="Measuring" />}</td>
              <th>Left</th>
              <th>Right</th>
              <th colSpan={2}>Change</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, change, verdict, ...sides }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{sides.before ?? (before?.isBusy ? '…' : '–')}</td>
                <td>{sides.after ?? (after?.isBusy ? '…' : '–')}</td>
                <td>{verdict === 'within noise' || change?.startsWith('±') ? change : <b>{change}</b>}</td>
                <td title={verdict && VERDICT_HELP[verdict]}>
                  <small>{verdict}</small>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {gaps.map((gap) => (
        <p key={gap} className="warn">
          {gap}
        </p>
      ))}
      {hasBots && (
        <p className="muted" title={BOTS_ARE_MODELS}>
          Bots play the same {runs} seeds. They are models.
        </p>
      )}
    </section>
  );
});
