/**
 * npm passes a signal on to the shell that runs a script, and some shells (such as Debian's) die of it
 * without passing it further. Being orphaned therefore means being told to stop.
 */
export function stopWithNpm() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
