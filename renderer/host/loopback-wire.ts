// The page's own address holds the launch's token, so every address here is relative to it.
import type { HostEvent, Project } from '../../core/host/host';
import type { Reply, Wire } from '../../core/host/wire';

/** Browsers let 64 KB of requests outlive their page. A character takes up to three bytes. */
const KEEPALIVE_CHARACTERS = 20_000;

const STOPPED =
  'Parlour has stopped running in the terminal, so nothing can be read or saved. Copy any edits that you need from the JSON pane, and start Parlour again.';

export function loopbackWire(): Wire {
  /** The folder that this tab shows. The host refuses to apply its paths to one that another tab has opened since. */
  let folder: string | undefined;
  /** Requests may overtake each other, and a recovery copy must not be kept after it was dropped. */
  let last: Promise<unknown> = Promise.resolve();

  async function send(name: string, args: unknown[]): Promise<Reply> {
    const body = JSON.stringify({ name, args, folder });
    const response = await fetch('call', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      keepalive: name === 'keepDraft' && body.length < KEEPALIVE_CHARACTERS,
    });
    if (!response.ok) return { error: await response.text() };
    const reply = (await response.json()) as Reply;
    if (reply.error === undefined && (name === 'project' || name === 'openFolder'))
      folder = (reply.value as Project).folder;
    return reply;
  }

  return {
    call(name, args) {
      const reply = last.then(() => send(name, args)).catch(() => ({ error: STOPPED }));
      last = reply;
      return reply;
    },
    listen(listener) {
      const events = new EventSource('events');
      events.addEventListener('message', ({ data }: MessageEvent<string>) => {
        const pushed = JSON.parse(data) as { folder: string; event: HostEvent };
        // An event waits for the replies that are on their way, since they describe an earlier state.
        void last.then(() => pushed.folder === folder && listener(pushed.event));
      });
      return () => events.close();
    },
  };
}
