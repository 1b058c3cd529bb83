/** Finishes what is in progress on the first signal. A second one ends the process at once. */
export function onShutdown(close: () => Promise<void>): void {
  const signals = ['SIGINT', 'SIGTERM'] as const;
  function shutDown(): void {
    for (const signal of signals) process.off(signal, shutDown);
    void close().then(() => process.exit(0));
  }
  for (const signal of signals) process.on(signal, shutDown);
}
