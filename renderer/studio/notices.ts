import { messageOf } from '../../core/wording';
import { makeState } from './observable';

export interface Notice {
  id: number;
  tone: 'info' | 'error';
  message: string;
  action?: { label: string; run: () => unknown };
}

const SHOWN_AT_ONCE = 3;

/** Short messages that do not interrupt. */
export class Notices {
  all: readonly Notice[] = [];
  private lastId = 0;

  constructor() {
    makeState(this);
  }

  notify(message: string, action?: Notice['action']): void {
    this.show({ tone: 'info', message, action });
  }

  /** Says what is going on, until that is over. */
  during<Result>(message: string, work: Promise<Result>): Promise<Result> {
    this.notify(message);
    const notice = this.all.at(-1)!;
    return work.finally(() => this.dismiss(notice));
  }

  reportError(error: unknown): void {
    this.show({ tone: 'error', message: messageOf(error) });
  }

  /** Runs something that the designer asked for, and shows them any failure. */
  attempt(action: () => unknown): void {
    new Promise((resolve) => resolve(action())).catch((error: unknown) => this.reportError(error));
  }

  dismiss(notice: Notice): void {
    this.all = this.all.filter((other) => other !== notice);
  }

  private show(notice: Omit<Notice, 'id'>): void {
    const others = this.all.filter(({ message }) => message !== notice.message);
    this.all = [...others, { ...notice, id: ++this.lastId }].slice(-SHOWN_AT_ONCE);
  }
}
