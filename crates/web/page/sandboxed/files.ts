// A sandboxed worker has no network, so the page hands it the files that its runtime would fetch.
// Import this before the runtime, which may keep its own reference to `fetch`.

import { expose } from "comlink";

/** Gzipped files, by name. */
export type Files = Record<string, Blob>;

let files: Files = {};
let page: MessagePort | undefined;

self.fetch = async (url) => {
  const name = String(url).split("/").at(-1) ?? "";
  const file = files[name];
  if (!file) throw new TypeError(`${name} is not among the runtime's files`);
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const bytes = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "Content-Type": type } });
};

/** Tells the page what a run has written so far, in case that it never ends. */
export function sendWritten(written: Map<string, string>): void {
  page?.postMessage({ written });
}

/** Answers the page's calls, once it has sent the files and a port. */
export function serve(api: { load(): Promise<void> }): void {
  self.onmessage = ({ data, ports: [port] }: MessageEvent<Files>) => {
    [files, page] = [data, port];
    expose(api, port);
  };
}
