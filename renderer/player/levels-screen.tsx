// The page's first screen: the campaign's levels, any of which can be played.
import { CircleCheck, Download, Play } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { PageLevel } from '../../core/formats/page-data';
import { counted } from '../../core/wording';
import { Button } from '../ui/button';
import { StarRow } from '../ui/play-card';
import { Card } from './card';
import type { Player } from './player';
import { StorageNote } from './save-screens';

const LevelRow = observer(function LevelRow({ player, entry }: { player: Player; entry: PageLevel }) {
  const { attempts, isWon, stars } = player.journal.progressOf(entry);
  const { text, language } = player.titleOf(entry);
  return (
    <li>
      <button
        type="button"
        className="row"
        data-next={entry === player.nextLevel || undefined}
        onClick={() => player.open(entry)}
      >
        <span className="level-number">{entry.level.slug}</span>
        <span className="grow">
          <bdi {...language}>{text}</bdi>
        </span>
        {attempts > 0 && !isWon && <small className="muted">{counted(attempts, 'attempt')}</small>}
        {stars !== undefined && <StarRow count={stars} of={3} />}
        {isWon && <CircleCheck className="good" role="img" aria-label="Won" />}
      </button>
    </li>
  );
});

export const LevelsScreen = observer(function LevelsScreen({ player }: { player: Player }) {
  const { title, data, journal, nextLevel, unwon } = player;
  const { runs, unsaved } = journal;
  return (
    <Card className="levels">
      <p className="card-kicker">
        {runs.length > 0
          ? `${data.levels.length - unwon.length} of ${data.levels.length} won`
          : counted(data.levels.length, 'level')}
      </p>
      <h1 {...title.language}>{title.text}</h1>
      <div className="row play-choices">
        {nextLevel && (
          <Button look="primary" icon={Play} onClick={() => player.open(nextLevel)}>
            {runs.length > 0 ? 'Continue' : 'Play'}
          </Button>
        )}
        {runs.length > 0 && (
          <Button
            look={nextLevel ? undefined : 'primary'}
            icon={Download}
            onClick={() => player.show('save')}
          >
            Save my runs {unsaved.runs > 0 && <span className="badge">{unsaved.runs} new</span>}
          </Button>
        )}
      </div>
      <ol className="plain-list level-list" aria-label="Levels">
        {data.levels.map((entry) => (
          <LevelRow key={entry.level.id} player={player} entry={entry} />
        ))}
      </ol>
      <StorageNote player={player} />
      <p className="muted small-print">
        Your attempts stay in this browser, and nothing is sent anywhere. When you have played, save them as a
        file for the designer.
      </p>
      <div className="row play-choices small-print">
        {!journal.isEmpty && (
          <Button look="quiet" onClick={() => player.show('afresh')}>
            New tester…
          </Button>
        )}
        <Button look="quiet" onClick={() => player.show('licences')}>
          Licences
        </Button>
      </div>
    </Card>
  );
});
