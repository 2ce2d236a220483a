export default function PlaytestPanel(): null {
  return null;
}
