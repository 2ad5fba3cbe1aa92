// Lets the game start offline. Each version has its own cache, which is used only once it is whole.
declare const self: ServiceWorkerGlobalScope;
declare const ASSETS: string[];
declare const PAGE: string;

const PREFIX = `scorch ${self.registration.scope} `;
const CACHE = PREFIX + ASSETS.join();
const PATIENCE = 3000; // milliseconds, for a network that is there and does not answer

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(newestPage(request));
  } else if (path.startsWith("assets/")) {
    event.respondWith(kept(request));
  }
});

async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async (path: string) => {
    const response = await kept(new Request(path));
    if (!response.ok) throw new Error(`${path}: the server says ${response.status}`);
    await cache.put(path, response);
  };
  await Promise.all(ASSETS.map(keep));
  await self.skipWaiting();
}

async function dropOthers(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** An asset's name holds its hash, so a copy from any version's cache is the right one. */
async function kept(request: Request): Promise<Response> {
  return (await caches.match(request)) ?? fetch(request);
}

async function newestPage(request: Request): Promise<Response> {
  const options = { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) } as const;
  // A browser shows no page whose redirection it has not followed itself.
  const response = await fetch(request.url, { ...options, redirect: "manual" }).catch(() => {});
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

export {};
