import type { Run, Table } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';

/** The tip falls from the most to the least as the party's patience is used up. It adds to one still on the table. */
export function leaveTip(run: Run, table: Table): void {
  const { tips } = run.hall.rules;
  if (!tips) return;
  const { size, type } = table.party!;
  const { leastCoins, mostCoins, vipPercent, delaySeconds, expirySeconds } = tips;
  const each = mostCoins - ((mostCoins - leastCoins) * table.waited) / table.patience;
  const appearsAt = run.cycle + cyclesOf(delaySeconds);
  if (table.tip === 0) table.tipAt = appearsAt;
  table.tip += Math.round((size * each * (type === 'vip' ? vipPercent : 100)) / 100);
  table.tipUntil = appearsAt + cyclesOf(expirySeconds);
}

export function showsTip(run: Run, table: Table): boolean {
  return table.tip > 0 && run.cycle >= table.tipAt;
}

/** Removes expired tips. Returns the cycle at which the next tip appears or expires. */
export function fadeTips(run: Run): number {
  let due = NEVER;
  for (let index = 0; index < run.tables.length; index++) {
    const table = run.tables[index]!;
    if (table.tip === 0) continue;
    if (run.cycle < table.tipUntil)
      due = Math.min(due, run.cycle < table.tipAt ? table.tipAt : table.tipUntil);
    else {
      const { id, cell } = run.hall.tables[index]!;
      run.log?.add(run, 'tips', `The tip of ${table.tip} on ${id} expires.`, cell);
      clearTip(table);
    }
  }
  return due;
}

export function collectTip(run: Run, index: number): boolean {
  const table = run.tables[index]!;
  if (!showsTip(run, table)) return false;
  const { id, cell } = run.hall.tables[index]!;
  run.log?.add(run, 'tips', `The player picks up a tip of ${table.tip} from ${id}.`, cell);
  run.coins += table.tip;
  clearTip(table);
  return true;
}

function clearTip(table: Table): void {
  table.tip = table.tipAt = table.tipUntil = 0;
}
