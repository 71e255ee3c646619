import { init } from "primehand";
import moduleAddress from "primehand/primehand.wasm?url";

/** Starts the package on this thread. A worker is handed the result, so it is fetched once. */
export async function loadModule(): Promise<WebAssembly.Module> {
  const response = await fetch(moduleAddress);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Not streamed, since not every static host knows the file's type.
  const source = await WebAssembly.compile(await response.arrayBuffer());
  await init({ source });
  return source;
}
