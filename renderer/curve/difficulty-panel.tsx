export default function DifficultyPanel(): null {
  return null;
}
