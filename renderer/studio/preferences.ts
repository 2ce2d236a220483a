import { dequal } from 'dequal';
import { observable, runInAction } from 'mobx';
import type { Host } from '../../core/host/host';
import type { Notices } from './notices';

/** What the studio remembers between launches. The host keeps it, since a page's own storage changes with its address. */
export class Preferences {
  private readonly values = observable.map<string, unknown>({}, { deep: false });

  constructor(
    private readonly host: Host,
    private readonly notices: Notices,
  ) {}

  load(stored: Record<string, unknown>): void {
    runInAction(() => this.values.replace(stored));
  }

  /** Another version of Parlour may have stored the value, so check its shape. */
  get(key: string): unknown {
    return this.values.get(key);
  }

  set(key: string, value: unknown): void {
    this.notices.attempt(() => this.store(key, value));
  }

  /** `set`, for a caller that waits until the host has the value. */
  async store(key: string, value: unknown): Promise<void> {
    if (dequal(value, this.get(key))) return;
    runInAction(() => this.values.set(key, value));
    await this.host.setPreference(key, value);
  }
}
