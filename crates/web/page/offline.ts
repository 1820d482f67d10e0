// The service worker, which keeps the page itself. The page keeps the runtimes.

import { PAGE_FILES, RUNTIMES, VERSION } from "#build";
import { CACHE_PREFIX, RUNTIME_CACHE } from "./host/caches";

declare const self: ServiceWorkerGlobalScope;

const PAGE_CACHE = CACHE_PREFIX + VERSION;
const absolute = (url: string) => new URL(url, location.href).href;

async function keepPage(): Promise<void> {
  const requests = ["./", ...PAGE_FILES].map((url) => new Request(url, { cache: "no-cache" }));
  await (await caches.open(PAGE_CACHE)).addAll(requests);
}

async function forgetOlderVersions(): Promise<void> {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  for (const name of ours)
    if (name !== PAGE_CACHE && name !== RUNTIME_CACHE) await caches.delete(name);
  const files = Object.values(RUNTIMES).flatMap((runtime) => Object.values(runtime));
  const wanted = files.map(({ url }) => absolute(url));
  const runtimes = await caches.open(RUNTIME_CACHE);
  for (const kept of await runtimes.keys())
    if (!wanted.includes(kept.url)) await runtimes.delete(kept);
}

async function kept(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: PAGE_CACHE });
}

self.addEventListener("install", (event) => event.waitUntil(keepPage()));
self.addEventListener("activate", (event) => {
  event.waitUntil(forgetOlderVersions().then(() => self.clients.claim()));
});

// The page is asked for anew, so that a new version shows at once. Its files are named by their
// contents, and never change.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (["./", "index.html"].map(absolute).includes(address)) {
    event.respondWith(fetch(request).catch(async () => (await kept("./")) ?? Response.error()));
  } else if (PAGE_FILES.map(absolute).includes(address)) {
    event.respondWith(kept(address).then((response) => response ?? fetch(request)));
  }
});
