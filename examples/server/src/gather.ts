// A trip to another thread or to PostgreSQL costs more than the work that it carries.

interface Job<Input, Output> {
  input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

/**
 * Makes a function of one input from `run`, which takes many and gives an output for each. An input goes at once if
 * fewer than `trips` are under way. Those that have had to wait go together, up to `most` of them.
 */
export function gathered<Input, Output>(
  { trips, most }: { trips: number; most: number },
  run: (inputs: Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const waiting: Job<Input, Output>[] = [];
  let underWay = 0;

  async function travel(): Promise<void> {
    underWay += 1;
    while (waiting.length > 0) {
      const jobs = waiting.splice(0, most);
      try {
        for (const [index, output] of (await run(jobs.map(({ input }) => input))).entries())
          jobs[index]?.resolve(output);
      } catch (error) {
        for (const job of jobs) job.reject(error);
      }
    }
    underWay -= 1;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (underWay < trips) void travel();
    });
}
