// Takes pictures: dropped on it, or picked with the system's file chooser.
import { ImagePlus } from 'lucide-react';
import { type ComponentProps, type DragEvent, type ReactElement, useRef, useState } from 'react';
import { Button } from './button';
import { useFeedback } from './feedback-context';

type OnFiles = { onFiles: (files: [File, ...File[]]) => unknown };

function useReceiver(onFiles: OnFiles['onFiles']): (files: FileList | null) => void {
  const { notices, typing } = useFeedback();
  return (files) => {
    const [first, ...rest] = Array.from(files ?? []);
    typing.finish();
    if (first) notices.attempt(() => onFiles([first, ...rest]));
  };
}

/** The window leaves a drop on an element with `data-takes-files` to that element. The innermost one takes it. */
export function PictureDrop({ onFiles, ...rest }: OnFiles & ComponentProps<'div'>): ReactElement {
  const receive = useReceiver(onFiles);
  const [isOver, setOver] = useState(false);
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    const isMine = (event.target as Element).closest('[data-takes-files]') === event.currentTarget;
    setOver(isMine && event.type === 'dragover');
    if (isMine && event.type === 'drop') receive(event.dataTransfer.files);
  };
  return (
    <div
      {...rest}
      data-takes-files={isOver ? 'over' : ''}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    />
  );
}

export function ChoosePicture({ onFiles, ...rest }: OnFiles & ComponentProps<typeof Button>): ReactElement {
  const receive = useReceiver(onFiles);
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={ImagePlus} {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hidden
        onChange={({ target }) => {
          receive(target.files);
          // Otherwise the same file could not be chosen twice.
          target.value = '';
        }}
      />
    </>
  );
}
