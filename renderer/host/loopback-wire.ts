// The page's own address holds the host's token, so every address here is relative to it.
import type { HostEvent, Project } from '../../core/host/host';
import type { Reply, Wire } from '../../core/host/wire';

/** Browsers let 64 KB of requests outlive their page. A character takes up to three bytes. */
const KEEPALIVE_CHARACTERS = 20_000;
const RECONNECT_MS = 500;

const STOPPED =
  'Parlour has stopped running in the terminal, so nothing can be read or saved. Start it again on the same folder, wherever that is now, and this tab goes on with its edits.';

/** What a page leaves for the one that follows it in its tab. A duplicated tab finds none, since it is written on leaving. */
function handoverKey(): string {
  return `parlour:${location.pathname}`;
}

function readHandover(): string {
  try {
    const handover = sessionStorage.getItem(handoverKey()) ?? '';
    sessionStorage.removeItem(handoverKey());
    return handover;
  } catch {
    // A browser that blocks cookies blocks this storage too.
    return '';
  }
}

/** Once `signal` is aborted, no call is sent and no event is heard. */
export function loopbackWire(signal: AbortSignal): Wire {
  const page = crypto.randomUUID();
  const listeners = new Set<(event: HostEvent) => void>();
  /** The folder that this tab shows. Every call names it, since the host may have been restarted on another. */
  let folder: string | undefined;
  /** Requests may overtake each other, and a recovery copy must not be kept after it was dropped. */
  let last: Promise<unknown>;
  let events: EventSource;

  function emit(event: HostEvent, isForThisFolder = (): boolean => true): void {
    // An event waits for the replies that are on their way, since they describe an earlier state.
    void last.then(() => {
      if (isForThisFolder()) for (const listener of listeners) listener(event);
    });
  }

  function connect(query: string): EventSource {
    const source = new EventSource(`events?page=${page}&${query}`);
    source.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const pushed = JSON.parse(data) as { folder: string; event: HostEvent };
      emit(pushed.event, () => pushed.folder === folder);
    });
    // The browser's own retries are slow, and end for good at the first refusal.
    source.addEventListener('error', () => {
      source.close();
      setTimeout(reconnect, RECONNECT_MS);
    });
    return source;
  }

  function reconnect(): void {
    events.close();
    if (signal.aborted) return;
    events = connect(new URLSearchParams({ folder: folder ?? '' }).toString());
    events.addEventListener('open', () => emit({ type: 'reconnected' }));
  }

  async function send(name: string, args: unknown[]): Promise<Reply> {
    const body = JSON.stringify({ name, args, page, folder });
    const response = await fetch('call', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      signal,
      keepalive: name === 'keepDraft' && body.length < KEEPALIVE_CHARACTERS,
    });
    if (!response.ok) return { error: await response.text() };
    const reply = (await response.json()) as Reply;
    if (reply.error === undefined && (name === 'project' || name === 'openFolder'))
      folder = (reply.value as Project).folder;
    return reply;
  }

  events = connect(readHandover());
  // The first call waits for the stream, without which the page would miss events and hold no recovery copies.
  last = new Promise((resolve) => {
    for (const outcome of ['open', 'error']) events.addEventListener(outcome, resolve);
  });
  signal.addEventListener('abort', () => events.close());
  addEventListener(
    'pagehide',
    () => {
      events.close();
      try {
        sessionStorage.setItem(
          handoverKey(),
          new URLSearchParams({ replaces: page, folder: folder ?? '' }).toString(),
        );
      } catch {
        // The host still sees the stream close.
      }
    },
    { signal },
  );
  addEventListener(
    'pageshow',
    ({ persisted }) => {
      if (!persisted) return;
      readHandover();
      reconnect();
    },
    { signal },
  );

  return {
    call(name, args) {
      const reply = last.then(() => send(name, args)).catch(() => ({ error: STOPPED }));
      last = reply;
      return reply;
    },
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
