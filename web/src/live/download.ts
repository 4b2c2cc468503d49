import { openCache } from "./runtime";

const network = fetch.bind(globalThis);

async function receive(url: string, onBytes: (bytes: number) => void): Promise<Blob> {
  const response = await network(url, { referrerPolicy: "no-referrer" });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  return new Blob([bytes], {
    type: url.endsWith(".wasm") ? "application/wasm" : "text/javascript",
  });
}

/** A file of the runtime: from the cache, or else counted as it arrives, checked and kept. */
export async function download(
  url: string,
  onBytes: (bytes: number) => void,
  integrity?: string,
): Promise<Response> {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) {
    onBytes((await kept.clone().blob()).size);
    return kept;
  }
  const blob = await receive(url, onBytes);
  // Asking the network for integrity would hold back every byte until the last, and show no progress.
  const address = URL.createObjectURL(blob);
  await network(address, { integrity }).finally(() => URL.revokeObjectURL(address));
  // A full disk costs only a later download.
  await cache?.put(url, new Response(blob)).catch(() => undefined);
  return new Response(blob);
}
