export function Inspector(): null {
  return null;
}
