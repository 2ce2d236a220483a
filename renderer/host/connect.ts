import type { Desktop, Host, HostCalls } from '../../core/host/host';
import { BRIDGE, CALL_NAMES, DESKTOP_CALL_NAMES, type Wire } from '../../core/host/wire';
import { loopbackWire } from './loopback-wire';

function callsOver<Calls>(wire: Wire, names: (keyof Calls & string)[]): Calls {
  const caller =
    (name: string) =>
    async (...args: unknown[]) => {
      // An optional argument that is `undefined` would arrive as null.
      const reply = await wire.call(
        name,
        name === 'dropDraft' ? args.filter((arg) => arg !== undefined) : args,
      );
      if (reply.error !== undefined) throw new Error(reply.error);
      return reply.value;
    };
  return Object.fromEntries(names.map((name) => [name, caller(name)])) as Calls;
}

export function hostOver(wire: Wire): Host {
  return { ...callsOver<HostCalls>(wire, CALL_NAMES), listen: wire.listen };
}

/** The host that served this page: Electron if its preload has run, and otherwise `parlour open`. */
export function connectHost(signal: AbortSignal): Host {
  const bridge = (window as { [BRIDGE.global]?: Wire })[BRIDGE.global];
  if (!bridge) return hostOver(loopbackWire(signal));
  return { ...hostOver(bridge), desktop: callsOver<Desktop>(bridge, DESKTOP_CALL_NAMES) };
}
