import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { gunzipSync } from "node:zlib";
import { onTestFinished } from "vitest";

/** Starts a request, for tests that write the body themselves or hang up. */
export function open(url, { method = "POST", headers } = {}) {
  const request = httpRequest(url, { method, headers, agent: false });
  const answer = new Promise((resolve, reject) => {
    request.on("error", reject);
    request.on("response", (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("error", reject);
      response.on("end", () => {
        const body = Buffer.concat(chunks);
        const text = String(body.toString("hex", 0, 2) === "1f8b" ? gunzipSync(body) : body);
        resolve({ status: response.statusCode, headers: response.headers, text });
      });
    });
  });
  answer.catch(() => {});
  return { request, answer };
}

export function post(url, sent) {
  const { request, answer } = open(url, sent);
  // A Buffer keeps Node from writing the headers in the body's encoding.
  request.end(sent.body === undefined ? undefined : Buffer.from(sent.body));
  return answer;
}

/** Serves on a free loopback port until the test ends. Takes a server or a request listener. */
export async function listen(target, whenFinished = onTestFinished) {
  const server = typeof target === "function" ? createServer(target) : target;
  // After a slow step, a client could reuse a connection just as the server closes it for being idle.
  server.keepAliveTimeout = 0;
  const sockets = new Set();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  whenFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { origin: `http://127.0.0.1:${server.address().port}`, sockets };
}

export const refusal = (status, code) => ({ status, text: JSON.stringify({ error: code }) });
export const DUPLICATE = { status: 200, text: '{"status":"duplicate"}' };
export const HANDLED = { status: 200, text: "handled" };
