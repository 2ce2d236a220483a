// Files that are dropped anywhere on the window. A browser would otherwise leave the studio to show them.
import { type ReactElement, useEffect, useState } from 'react';
import { droppedFiles } from '../export/pick-files';
import { useStudio } from '../ui/studio-context';

/** A browser follows a link that is dropped anywhere but in a field. */
function ignoreLink(event: DragEvent): void {
  const isInField = event.target instanceof HTMLInputElement;
  if (!isInField && event.dataTransfer?.types.includes('text/uri-list')) event.preventDefault();
}

export function FileDrop(): ReactElement | null {
  const studio = useStudio();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer, target, relatedTarget } = event;
      if (!dataTransfer?.types.includes('Files')) return ignoreLink(event);
      // A field for choosing a file takes a drop by itself, and so does a place for pictures if these are pictures.
      const arePictures = Array.from(dataTransfer.items).every(
        (item) => item.kind !== 'file' || item.type.startsWith('image/'),
      );
      const takers = arePictures ? 'input[type="file"], [data-takes-files]' : 'input[type="file"]';
      const isForField = target instanceof Element && target.closest(takers) !== null;
      setOver(!isForField && (type === 'dragleave' ? relatedTarget !== null : type !== 'drop'));
      if (isForField) return;
      event.preventDefault();
      // The JSON pane would paste the file's name.
      event.stopPropagation();
      if (type !== 'drop') return;
      const files = droppedFiles(dataTransfer);
      studio.notices.attempt(async () => {
        const [{ receiveFiles }, dropped] = await Promise.all([import('./receive-files'), files]);
        await receiveFiles(studio, dropped);
      });
    };
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [studio]);
  if (!isOver) return null;
  // No pointer event comes during a drag, so one means that the drag has ended unseen.
  return (
    <div className="file-drop" onPointerMove={() => setOver(false)}>
      <p>
        Drop testers' runs to add them; maps, their folder or a bundle to import them; a picture for the
        level's backdrop; or several to make object types
      </p>
    </div>
  );
}
