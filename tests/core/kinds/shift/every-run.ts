// A plain search over inputs, cycle by cycle, that shares nothing with the planner but the engine.
import { Hall } from '../../../../core/kinds/shift/engine/hall';
import { copyRun } from '../../../../core/kinds/shift/engine/copy-run';
import { startRun, step } from '../../../../core/kinds/shift/engine/step';

function keyOf({ player, tables, queue, parties, served, hearts, arrivalAt, cycle }) {
  const stepping = player.freeAt > cycle ? [player.freeAt, player.facing, player.activity] : [];
  const seats = tables.map((table) => [
    table.phase,
    table.party?.number,
    table.until,
    table.cooking,
    table.timedOrders,
    table.wants,
    table.wantsNext,
    table.dishesDue,
    table.dishesInKitchen,
    table.cookedAt,
  ]);
  const line = queue.map(({ party, until }) => [party.number, until]);
  return [
    player.cell,
    stepping,
    player.hands,
    player.isLeading,
    seats,
    line,
    parties,
    served,
    hearts,
    arrivalAt,
  ].join('|');
}

/** The par of a hall without people, energy, tips or running, where nobody's patience can end a banquet after its goal. */
export function optimumOf(level) {
  let runs = [startRun(new Hall(level), level.seed)];
  while (runs.length > 0) {
    const next = new Map();
    for (const from of runs) {
      for (const input of from.cycle < from.player.freeAt ? [0] : [0, 1, 2, 3, 4]) {
        const run = copyRun(from);
        step(run, input);
        if (run.cycle === from.cycle || (run.outcome && run.outcome !== 'won')) continue;
        const key = keyOf(run);
        if (!next.has(key) || run.actions < next.get(key).actions) next.set(key, run);
      }
    }
    runs = [...next.values()];
    const met = runs.filter((run) => run.served >= level.rules.goal);
    if (met.length > 0) return { cycles: met[0].cycle, actions: Math.min(...met.map((run) => run.actions)) };
  }
  return undefined;
}
