const unsaid = (): undefined => undefined;

/** dnd-kit announces a drag by its own ids, which mean nothing to a designer. */
export const SILENT_DRAGS = {
  onDragStart: unsaid,
  onDragOver: unsaid,
  onDragEnd: unsaid,
  onDragCancel: unsaid,
};
