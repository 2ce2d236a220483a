// The screens after a level, and after the last.
import { Download, Flag, Trophy } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { counted } from '../../core/wording';
import type { LocalText } from '../kinds/player-view';
import { PLAYER_VIEWS } from '../kinds/player-views';
import { Button } from '../ui/button';
import { Heading, Tallies } from '../ui/play-card';
import { Card } from './card';
import type { Player } from './player';

const FELT = ['Very easy', 'Easy', 'Middling', 'Hard', 'Very hard'];

export function RatingScreen({
  title,
  answer,
}: {
  title: LocalText;
  answer: (felt?: number) => void;
}): ReactElement {
  return (
    <Card keys={Object.fromEntries(FELT.map((_, index) => [index + 1, () => answer(index + 1)]))}>
      <p className="card-kicker" {...title.language}>
        {title.text}
      </p>
      <h2>How hard did it feel?</h2>
      <div className="felt-scale" role="group" aria-label="How hard it felt">
        {FELT.map((label, index) => (
          <Button key={label} onClick={() => answer(index + 1)}>
            <strong>{index + 1}</strong> {label}
          </Button>
        ))}
      </div>
      <Button look="quiet" onClick={() => answer()} data-back>
        Skip the question
      </Button>
    </Card>
  );
}

export const EndScreen = observer(function EndScreen({ player }: { player: Player }) {
  const { data, journal, unwon } = player;
  const isVictory = unwon.length === 0;
  const stars = data.levels
    .filter(({ kind, level }) => PLAYER_VIEWS.find((view) => view.kind === kind)?.hasStars?.(level as never))
    .map((level) => journal.progressOf(level).stars ?? 0);
  return (
    <Card>
      <Heading icon={isVictory ? Trophy : Flag}>{isVictory ? 'Victory!' : 'That was the last level'}</Heading>
      <p>
        {isVictory
          ? 'You have won every level.'
          : `You can go back to the ${counted(unwon.length, 'level')} that you have not won.`}{' '}
        Thank you for playing.
        {journal.hasUnsaved && ' Now save your runs, and send the file to the designer.'}
      </p>
      <Tallies
        figures={{
          'Levels won': `${data.levels.length - unwon.length}/${data.levels.length}`,
          Attempts: journal.runs.length,
          Stars:
            stars.length > 0 ? `${stars.reduce((sum, each) => sum + each)}/${3 * stars.length}` : undefined,
        }}
      />
      <div className="row play-choices">
        {journal.runs.length > 0 && (
          <Button look="primary" icon={Download} onClick={() => player.show('save')}>
            Save my runs
          </Button>
        )}
        <Button onClick={() => player.show('levels')} data-back>
          Levels
        </Button>
      </div>
    </Card>
  );
});
