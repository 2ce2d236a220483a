// A level's saves and reloads take turns, so that each starts from what the last one left.

const lastTurns = new Map<number, Promise<unknown>>();

export function inTurn<Result>(key: number, work: () => Promise<Result>): Promise<Result> {
  const turn = (lastTurns.get(key) ?? Promise.resolve()).then(work);
  lastTurns.set(
    key,
    turn.catch(() => {}),
  );
  return turn;
}
