// What the core asks of the page during a check: runtimes, compilations and runs.

import type { Remote } from "comlink";
import type { Compilation, Host, Job, Outcome, Runtime, Update } from "#core";
import type { Compiler } from "../sandboxed/clang";
import type { Executable, Runner } from "../sandboxed/runner";
import { download, script } from "./downloads";
import { Pool } from "./pool";
import { Sandbox } from "./sandbox";

/** Hears how a check is getting on. */
export interface Watcher {
  downloading(runtime: Runtime, doneBytes: number, totalBytes: number): void;
  starting(runtime: Runtime): void;
  update(update: Update): void;
}

// These outlive a check, so that the next one begins at once.
const pools: Partial<Record<Runtime, Pool>> = {};
let compiler: Sandbox<Compiler> | undefined;
let executables = 0;

export class PageHost implements Host {
  #pool: Pool | undefined;

  constructor(
    private readonly watcher: Watcher,
    private readonly stop: AbortSignal,
  ) {}

  async load(runtime: Runtime): Promise<void> {
    if (!pools[runtime] || (runtime === "clang" && !compiler)) {
      const files = await download(runtime, this.stop, (...bytes) => {
        this.watcher.downloading(runtime, ...bytes);
      });
      const runner = await script(files, "runner.js");
      const compilers = runtime === "clang" && (await script(files, "compiler.js"));
      this.stop.throwIfAborted();
      this.watcher.starting(runtime);
      pools[runtime] ??= new Pool(() => new Sandbox<Runner>(runner, files));
      if (compilers) {
        compiler = new Sandbox<Compiler>(compilers, files);
        await this.#useCompiler((clang) => clang.load());
      }
    }
    this.#pool = pools[runtime];
    await this.#pool.fill();
  }

  async compile(compilation: Compilation): Promise<[string, Executable | undefined]> {
    const { message, module } = await this.#useCompiler((clang) => clang.compile(compilation));
    return [message, module && { id: ++executables, module }];
  }

  async run(job: Job, executable: Executable | undefined): Promise<Outcome> {
    this.stop.throwIfAborted();
    if (!this.#pool) throw new Error("no runtime is loaded");
    return this.#pool.run(job, executable);
  }

  async abandon(): Promise<void> {
    await this.#pool?.abandon();
  }

  show(update: Update): void {
    if (!this.stop.aborted) this.watcher.update(update);
  }

  /** A compiler that is stopped or fails is ended, and the next check starts another. */
  async #useCompiler<T>(call: (clang: Remote<Compiler>) => Promise<T>): Promise<T> {
    const used = compiler;
    if (!used) throw new Error("no compiler is loaded");
    const end = () => {
      if (compiler === used) compiler = undefined;
      used.end();
    };
    this.stop.addEventListener("abort", end);
    try {
      return await used.call(call);
    } catch (error) {
      end();
      throw error;
    } finally {
      this.stop.removeEventListener("abort", end);
    }
  }
}
