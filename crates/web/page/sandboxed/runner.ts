// What the two kinds of worker that run programs have in common.

import type { End, Job, Outcome } from "#core";
import { Flood } from "./output";

/** A compiled program. Workers know it again by its id. */
export interface Executable {
  id: number;
  module: Blob;
}

export interface Runner {
  load(): Promise<void>;
  /** Once a runner is `spent`, it must be replaced. */
  run(job: Job, executable?: Executable): Promise<{ outcome: Outcome; spent: boolean }>;
}

/** How a run ended, from what was thrown through it. */
export function endBy(thrown: unknown): End {
  if (thrown instanceof Flood) return "flooded";
  // Browsers word traps alike, but give them no codes.
  const message = String(thrown);
  if (/by zero|integer overflow|unrepresentable/i.test(message)) return "arithmetic";
  if (/unreachable|Aborted/i.test(message)) return "abort";
  const isTooDeep = /call stack|too much recursion/i.test(message);
  if (isTooDeep || thrown instanceof WebAssembly.RuntimeError) return "access";
  throw thrown;
}
