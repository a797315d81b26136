// A child does one job after another, and what one leaves running must not fail the next.

import timers from 'node:timers';

const started = new Set<NodeJS.Timeout>();

for (const name of ['setTimeout', 'setInterval'] as const) {
  const noting = new Proxy(timers[name], {
    apply(start, self, args) {
      const timer: NodeJS.Timeout = Reflect.apply(start, self, args);
      started.add(timer);
      return timer;
    },
  });
  for (const holder of [timers, globalThis]) Reflect.set(holder, name, noting);
}

/** Cancels every timer. False means that something else is still running, such as a server. */
export function stopLeftovers(): boolean {
  started.forEach((timer) => clearTimeout(timer));
  started.clear();
  const running = process.getActiveResourcesInfo();
  return !running.some((kind) => /^(Timeout|TCP|UDP|Process|FSEvent|StatWatcher)/.test(kind));
}
