export default function PlayPanel(): null {
  return null;
}
