// Short messages that do not interrupt.
import { create } from 'zustand';

interface Notice {
  id: number;
  tone: 'info' | 'error';
  message: string;
  action?: { label: string; run: () => void };
}

const SHOWN_AT_ONCE = 3;
const LIFETIME_MS = 7000;
let lastId = 0;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

function show(notice: Omit<Notice, 'id'>): number {
  const id = ++lastId;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ message }) => message !== notice.message), { ...notice, id }].slice(
      -SHOWN_AT_ONCE,
    ),
  }));
  return id;
}

export function notify(message: string, action?: Notice['action']): void {
  const id = show({ tone: 'info', message, action });
  setTimeout(() => dismiss(id), action ? LIFETIME_MS * 2 : LIFETIME_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error stays until it is dismissed. */
export function reportError(error: unknown): void {
  show({ tone: 'error', message: messageOf(error) });
}

/** Runs something that the user asked for, and shows them any failure. */
export function attempt(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch(reportError);
}
