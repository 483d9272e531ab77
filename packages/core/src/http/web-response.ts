import type { Answer } from "./answer.js";

export function toResponse({ status, headers, body }: Answer): Response {
  return new Response(body || null, { status, headers });
}

export function withStatus(response: Response, status: number): Response {
  if (response.status === status) return response;
  return new Response(status === 204 ? null : response.body, { status, headers: response.headers });
}
