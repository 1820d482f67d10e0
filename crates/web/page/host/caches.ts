// Caches belong to a whole origin, which other sites may share, so ours are named by our folder.

export const CACHE_PREFIX = `puzzles ${new URL(".", location.href).pathname} `;
export const RUNTIME_CACHE = `${CACHE_PREFIX}runtimes`;

/** There is none without HTTPS, or where the user forbids storage. */
export async function runtimeCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(RUNTIME_CACHE);
  } catch {
    return undefined;
  }
}
