const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Runs `work` and then `cleanUp`, even if a signal or an exit ends the process first. */
export function withCleanUp<Result>(work: () => Promise<Result>, cleanUp: () => void): Promise<Result> {
  function finish(): void {
    cleanUp();
    process.off('exit', finish);
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
  function stop(signal: NodeJS.Signals): void {
    finish();
    // Dying of the signal, and not by an exit code, tells a shell's loop to stop too.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  process.on('exit', finish);
  for (const signal of STOP_SIGNALS) process.prependListener(signal, stop);
  return work().finally(finish);
}
