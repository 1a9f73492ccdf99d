const PASSES = 8;

/**
 * Warms `work` up, runs it again on the clock, and prints how much it did and its CPU time.
 * @param {() => number} work
 */
export function timed(work) {
  // V8 optimises on other threads, whose time would count if they were still at it.
  for (let pass = 0; pass < PASSES; pass++) work();
  const started = process.cpuUsage();
  let count = 0;
  for (let pass = 0; pass < PASSES; pass++) count += work();
  const { user, system } = process.cpuUsage(started);
  console.log(JSON.stringify({ count, digest: 0, seconds: (user + system) / 1e6 }));
}
