import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = join(import.meta.dirname, "../../dist");
const PATH = "/some/other/folder/";
// As few as the plainest of hosts knows.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves the built page on loopback, under a path that it was not told of. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(PATH.length) || "index.html";
    const body =
      pathname.startsWith(PATH) && (await readFile(join(FOLDER, name)).catch(() => null));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body || "");
    if (body) server.emit("served", name, body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, address: `http://127.0.0.1:${server.address().port}${PATH}` };
}
