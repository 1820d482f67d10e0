// Fetches a runtime when it is first needed, and keeps it for use offline.

import { type Download, RUNTIMES } from "#build";
import type { Files } from "../sandboxed/files";
import { runtimeCache } from "./caches";

export type RuntimeName = keyof typeof RUNTIMES;
export type OnProgress = (doneBytes: number, totalBytes: number) => void;

export class DownloadFailed extends Error {
  override name = "DownloadFailed";
}

async function fetched(
  { url, bytes }: Download,
  signal: AbortSignal,
  onBytes: (count: number) => void,
) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob();
  // A login page or a cut download must not be kept in its place.
  if (file.size !== bytes) throw new Error(`${url}: ${file.size} of ${bytes} bytes`);
  return file;
}

export async function download(
  runtime: RuntimeName,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Files> {
  const cache = await runtimeCache();
  const downloads = Object.entries(RUNTIMES[runtime]);
  const total = downloads.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  const files: Files = {};
  let done = 0;
  try {
    for (const [name, file] of downloads) {
      const kept = await (await cache?.match(file.url))?.blob();
      if (kept) done += kept.size;
      else onProgress(done, total);
      files[name] =
        kept ?? (await fetched(file, signal, (count) => onProgress((done += count), total)));
      // With no room to keep it, the check still goes on.
      if (!kept) await cache?.put(file.url, new Response(files[name])).catch(() => {});
    }
  } catch (cause) {
    signal.throwIfAborted();
    throw new DownloadFailed(String(cause));
  }
  return files;
}

/** The text of one of a runtime's scripts. */
export function script(files: Files, name: string): Promise<string> {
  return new Response(files[name]?.stream().pipeThrough(new DecompressionStream("gzip"))).text();
}
