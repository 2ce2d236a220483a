import { messageOf } from '../../core/wording';
import { makeState } from './observable';

export interface Notice {
  id: number;
  tone: 'info' | 'error';
  message: string;
  action?: { label: string; run: () => unknown };
  /** It tells of work that is going on, and stays until that is over or cancelled. */
  isLasting?: boolean;
}

export interface ProgressNotice {
  say: (message: string) => void;
  end: () => void;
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

  /** The same for work that can be cancelled, and tells how far it has come. */
  progress(message: string, cancel: () => void): ProgressNotice {
    this.show({ tone: 'info', message, action: { label: 'Cancel', run: cancel }, isLasting: true });
    const notice = this.all.at(-1)!;
    return { say: (text) => this.reword(notice, text), end: () => this.dismiss(notice) };
  }

  reportError(error: unknown): void {
    this.show({ tone: 'error', message: messageOf(error) });
  }

  /** Runs something that the designer asked for, and shows them any failure. */
  attempt(action: () => unknown): void {
    new Promise((resolve) => resolve(action())).catch((error: unknown) => this.reportError(error));
  }

  dismiss({ id }: Notice): void {
    this.all = this.all.filter((other) => other.id !== id);
  }

  private reword({ id }: Notice, message: string): void {
    this.all = this.all.map((each) => (each.id === id ? { ...each, message } : each));
  }

  private show(notice: Omit<Notice, 'id'>): void {
    const others = this.all.filter(({ message }) => message !== notice.message);
    const all = [...others, { ...notice, id: ++this.lastId }];
    this.all = all.filter(({ isLasting = false }, index) => isLasting || index >= all.length - SHOWN_AT_ONCE);
  }
}
