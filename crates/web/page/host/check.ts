import { proxy, releaseProxy, wrap } from "comlink";
import { CHECKER_SCRIPT } from "#build";
import type { Conclusion, Request } from "#core";
import type { Checker } from "../checker";
import { PageHost, type Watcher } from "./host";

// The script is part of the page, so a check needs no connection even before the page is cached.
const CHECKER = URL.createObjectURL(new Blob([CHECKER_SCRIPT], { type: "text/javascript" }));

/** Makes a check in a worker of its own, which `stop` ends wherever it is. */
export async function check(
  core: WebAssembly.Module,
  request: Request,
  watcher: Watcher,
  stop: AbortSignal,
): Promise<Conclusion> {
  const worker = new Worker(CHECKER);
  const checker = wrap<Checker>(worker);
  const host = new PageHost(watcher, stop);
  try {
    return await new Promise((resolve, reject) => {
      stop.addEventListener("abort", () => reject(stop.reason));
      worker.addEventListener("error", ({ message }) => reject(new Error(message)));
      checker.check(core, request, proxy(host)).then(resolve, reject);
    });
  } finally {
    checker[releaseProxy]();
    worker.terminate();
    void host.abandon();
  }
}
