export function CanvasPanel(): null {
  return null;
}
