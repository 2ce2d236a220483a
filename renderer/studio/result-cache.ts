import { RULES_HASH } from '../../schemas/generated/rules-hash';
import type { Services } from './services';

/** The host answers one call at a time, and a Save must not wait long behind the results of a large campaign. */
const MOST_IN_CALL = 200;

/** Makes one call for all that is asked together, or while the last call is under way. */
function batched<Ask, Answer>(
  call: (asks: Ask[]) => Promise<readonly Answer[] | void>,
): (ask: Ask) => Promise<Answer | undefined> {
  const waiting: { ask: Ask; resolve: (answer?: Answer) => void }[] = [];
  let last = Promise.resolve();
  async function callNext(): Promise<void> {
    const batch = waiting.splice(0, MOST_IN_CALL);
    if (batch.length === 0) return;
    // A host that has stopped keeps nothing, and the work goes on without it.
    const answers = await call(batch.map(({ ask }) => ask)).catch(() => {});
    batch.forEach(({ resolve }, index) => resolve(answers?.[index]));
  }
  return (ask) =>
    new Promise((resolve) => {
      waiting.push({ ask, resolve });
      last = last.then(callNext);
    });
}

/** Results that last across restarts, in the host's data folder. Only a build with the same rules and bots finds them. */
export class ResultCache {
  private readonly readOne: (key: string) => Promise<unknown>;
  private readonly writeOne: (entry: { key: string; value: unknown }) => Promise<unknown>;

  constructor({ host }: Services) {
    this.readOne = batched((keys) => host.readCache(keys));
    this.writeOne = batched((entries) => host.writeCache(entries));
  }

  async recall<Value>(key: string): Promise<Value | undefined> {
    return ((await this.readOne(`${RULES_HASH} ${key}`)) as Value | null) ?? undefined;
  }

  /** What is kept for the key, or else the result of `work`, which is then kept. It must survive being written as JSON. */
  async remember<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    return (await this.recall<Value>(key)) ?? this.keep(key, await work());
  }

  keep<Value>(key: string, value: Value): Value {
    void this.writeOne({ key: `${RULES_HASH} ${key}`, value });
    return value;
  }
}
