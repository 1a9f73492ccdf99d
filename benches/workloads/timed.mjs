/**
 * Warms `work` up, runs it again on the clock, and prints how much it did and its CPU time.
 * @param {() => number} work
 */
export function timed(work) {
  work();
  const started = process.cpuUsage();
  const count = work();
  const { user, system } = process.cpuUsage(started);
  console.log(JSON.stringify({ count, digest: 0, seconds: (user + system) / 1e6 }));
}
