// Saving the runs as a file, and clearing them for another tester.
import { Download, UserPlus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { runsText } from '../../core/runs/runs-text';
import { counted } from '../../core/wording';
import { Button } from '../ui/button';
import { TextField } from '../ui/choices';
import { Heading, Tallies } from '../ui/play-card';
import { Card } from './card';
import { runsFileName } from './file-name';
import type { Player } from './player';

const LONGEST_NAME = 60;

export const NOT_LASTING =
  "This browser's storage is full or turned off, so your runs last only until this page is closed. Save them before you leave.";

export const StorageNote = observer(function StorageNote({ player }: { player: Player }) {
  return !player.journal.isLasting && <p className="storage-note">{NOT_LASTING}</p>;
});

export function BackButton({ player, label = 'Back' }: { player: Player; label?: string }): ReactElement {
  return (
    <Button onClick={() => player.show('levels')} data-back>
      {label}
    </Button>
  );
}

/** Returns the file's name. The address is never revoked: a browser may ask where to save long after the click. */
function download({ journal, title }: Player): string {
  const file = journal.takeFile();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([runsText(file)], { type: 'application/json' }));
  link.download = runsFileName(title.text, file.tester);
  link.click();
  return link.download;
}

export const SaveScreen = observer(function SaveScreen({ player }: { player: Player }) {
  const { journal } = player;
  const { runs, ratings } = journal;
  const [savedAs, setSavedAs] = useState<string>();
  const status = useRef<HTMLParagraphElement>(null);
  // On a phone, what to do with the file is below the card's edge.
  useEffect(() => {
    if (savedAs) status.current?.scrollIntoView({ block: 'nearest' });
  }, [savedAs]);
  return (
    <Card>
      <h2>Save my runs</h2>
      <Tallies
        figures={{
          Attempts: runs.length,
          Levels: new Set(runs.map(({ level }) => level)).size,
          Ratings: ratings.length,
        }}
      />
      <p>
        The file holds your moves or blocks in each attempt, how long it took, how hard you said each level
        felt, the name below and a random id. It holds nothing else about you or this device.{' '}
        <strong>Nothing is sent anywhere:</strong> you pass the file on yourself.
      </p>
      <form
        className="column"
        onSubmit={(event) => {
          event.preventDefault();
          setSavedAs(download(player));
        }}
      >
        <TextField
          label="Your name or a nickname (optional)"
          dir="auto"
          autoComplete="off"
          maxLength={LONGEST_NAME}
          value={journal.name}
          onChange={(name) => journal.setName(name)}
        />
        <div className="row play-choices">
          <Button look="primary" type="submit" icon={Download}>
            Save the file
          </Button>
          <BackButton player={player} />
        </div>
      </form>
      <p ref={status} role="status" className="good">
        {savedAs && (
          <>
            Look for <bdi>{savedAs}</bdi> in your downloads, and send it to the designer. You can play on and
            save again: no run is counted twice.
          </>
        )}
      </p>
      <StorageNote player={player} />
    </Card>
  );
});

export const AfreshScreen = observer(function AfreshScreen({ player }: { player: Player }) {
  const { journal } = player;
  const { hasUnsaved, unsaved } = journal;
  const lost = [
    unsaved.runs > 0 && counted(unsaved.runs, 'attempt'),
    unsaved.ratings > 0 && counted(unsaved.ratings, 'rating'),
  ];
  const erase = (): void => {
    journal.startAfresh();
    player.show('levels');
  };
  return (
    <Card>
      <Heading icon={UserPlus}>New tester</Heading>
      <p>
        This erases the last tester's name, progress and {counted(journal.runs.length, 'attempt')} from this
        browser.
      </p>
      {hasUnsaved ? (
        <p className="storage-note">Not saved to a file yet: {lost.filter(Boolean).join(' and ')}.</p>
      ) : (
        journal.runs.length > 0 && (
          <p className="muted">All of them have been saved. Make sure that you still have the file.</p>
        )
      )}
      <div className="row play-choices">
        {hasUnsaved && (
          <Button look="primary" icon={Download} onClick={() => player.show('save')}>
            Save them first
          </Button>
        )}
        <Button className="bad" onClick={erase}>
          {hasUnsaved ? 'Erase without saving' : 'Erase and start afresh'}
        </Button>
        <BackButton player={player} label="Cancel" />
      </div>
    </Card>
  );
});
