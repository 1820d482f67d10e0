// Workers that share the runs. One that must be stopped is ended, and another takes its place.

import type { Job, Outcome } from "#core";
import type { Executable, Runner } from "../sandboxed/runner";
import type { Sandbox } from "./sandbox";

/** Each worker may hold a whole interpreter. */
export const WORKERS = Math.min(navigator.hardwareConcurrency || 1, 4);
/** How long an unwanted run may go on. Starting its worker anew could take longer. */
const GRACE_MS = 1000;

interface Task {
  job: Job;
  executable: Executable | undefined;
  result: PromiseWithResolvers<Outcome>;
}

function outOfTime(milliseconds: number, files = new Map<string, string>()): Outcome {
  return { end: "time", milliseconds, stdout: "", stderr: "", files, readStdin: true };
}

export class Pool {
  readonly #idle: Sandbox<Runner>[] = [];
  readonly #busy = new Map<Task, () => void>();
  readonly #waiting: Task[] = [];
  readonly #starting = new Set<Promise<void>>();

  constructor(private readonly create: () => Sandbox<Runner>) {}

  /** Starts the workers that are missing, and waits until one is ready. */
  async fill(): Promise<void> {
    while (this.#idle.length + this.#busy.size + this.#starting.size < WORKERS) {
      const start = this.#start().finally(() => this.#starting.delete(start));
      start.catch(() => {});
      this.#starting.add(start);
    }
    if (this.#idle.length + this.#busy.size === 0) await Promise.race(this.#starting);
  }

  run(job: Job, executable?: Executable): Promise<Outcome> {
    const result = Promise.withResolvers<Outcome>();
    this.#waiting.push({ job, executable, result });
    this.#dispatch();
    return result.promise;
  }

  /** Drops the runs that have not begun, and waits for the others to end. */
  async abandon(): Promise<void> {
    for (const { result } of this.#waiting.splice(0)) result.resolve(outOfTime(0));
    const busy = [...this.#busy];
    const timer = setTimeout(() => busy.forEach(([, cut]) => cut()), GRACE_MS);
    await Promise.allSettled(busy.map(([task]) => task.result.promise));
    clearTimeout(timer);
  }

  async #start(): Promise<void> {
    const worker = this.create();
    try {
      await worker.call((runner) => runner.load());
    } catch (error) {
      worker.end();
      for (const { result } of this.#waiting.splice(0)) result.reject(error);
      throw error;
    }
    this.#idle.push(worker);
    this.#dispatch();
  }

  #dispatch(): void {
    while (this.#idle.length > 0 && this.#waiting.length > 0) {
      const [worker, task] = [this.#idle.pop(), this.#waiting.shift()];
      if (worker && task) this.#perform(worker, task).then(task.result.resolve, task.result.reject);
    }
  }

  async #perform(worker: Sandbox<Runner>, task: Task): Promise<Outcome> {
    const limit = task.job.limits.milliseconds;
    const late = Promise.withResolvers<{ outcome: Outcome; spent: boolean }>();
    const cut = () => late.resolve({ outcome: outOfTime(limit, worker.written), spent: true });
    const timer = setTimeout(cut, limit);
    let isFit = false;
    this.#busy.set(task, cut);
    try {
      const run = worker.call((runner) => runner.run(task.job, task.executable));
      const { outcome, spent } = await Promise.race([run, late.promise]);
      isFit = !spent;
      return outcome;
    } finally {
      clearTimeout(timer);
      this.#busy.delete(task);
      if (isFit) this.#idle.push(worker);
      else worker.end();
      this.fill().catch(() => {});
      this.#dispatch();
    }
  }
}
