// Call this each minute. It runs the retries, and whatever a request's own function did not get to.
import { createHash, timingSafeEqual } from "node:crypto";
import { work } from "../../inbox";

export const maxDuration = 60;

const hash = (text: string): Buffer => createHash("sha256").update(text).digest();

export async function GET(request: Request): Promise<Response> {
  const [secret, given] = [process.env.CRON_SECRET, request.headers.get("authorization") ?? ""];
  if (!secret || !timingSafeEqual(hash(given), hash(`Bearer ${secret}`))) return new Response(null, { status: 401 });
  return Response.json(await work());
}
