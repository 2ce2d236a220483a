// Files that are dropped anywhere on the window. A browser would otherwise leave the studio to show them.
import { type ReactElement, useEffect, useState } from 'react';
import { isPictureName } from '../../core/level/sprite';
import { showImportDialog } from '../export/import-dialog';
import { receiveRuns } from '../people/receive-runs';
import { setBackdrop } from '../studio/project/backdrop';
import type { Studio } from '../studio/studio';
import { useStudio } from '../ui/studio-context';

/** A bundle's list of levels begins within this, after its titles and settings. */
const HEAD_BYTES = 20_000;

async function isImport(file: File): Promise<boolean> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => '');
  return /\.tmj$/i.test(file.name) || (/"levels"\s*:\s*\[/.test(head) && !/"runs"/.test(head));
}

async function receive(studio: Studio, files: readonly File[]): Promise<void> {
  const { active } = studio.tabs;
  if (active && files.length === 1 && isPictureName(files[0]!.name)) await setBackdrop(active, files[0]!);
  else if (files.length === 1 && (await isImport(files[0]!))) await showImportDialog(studio, files[0]);
  else if (files.length > 0) await receiveRuns(studio, files);
}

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
      // A field for choosing a file, or a place for a picture, takes a drop by itself.
      const isForField =
        target instanceof Element && target.closest('input[type="file"], [data-takes-files]') !== null;
      setOver(!isForField && (type === 'dragleave' ? relatedTarget !== null : type !== 'drop'));
      if (isForField) return;
      event.preventDefault();
      // The JSON pane would paste the file's name.
      event.stopPropagation();
      const files = Array.from(dataTransfer.files);
      if (type === 'drop') studio.notices.attempt(() => receive(studio, files));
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
      <p>Drop testers' runs to add them, a bundle or a map to import it, or a picture for the backdrop</p>
    </div>
  );
}
