// Hosts that speak Request and Response also let a handler fail by returning a value of their own. Taking one for success would
// acknowledge a delivery that failed. A value counts only if it has nothing but that host's fields, so a saved row does not.

const SHAPES = [
  // Azure Functions, SvelteKit's fail(), and a ResponseInit.
  {
    status: "status",
    others: ["statusText", "headers", "body", "jsonBody", "cookies", "enableContentNegotiation", "data"],
  },
  // AWS Lambda, and Netlify's older functions.
  { status: "statusCode", others: ["headers", "multiValueHeaders", "body", "cookies", "isBase64Encoded"] },
  // Elysia's status().
  { status: "code", others: ["response"] },
];

/** The error that a handler's result stands for, or `undefined` if it is a success. The result is not a `Response`. */
export function failureIn(result: unknown): Error | undefined {
  if (result instanceof Error) return result;
  if (typeof result !== "object" || result === null) return undefined;
  const status = statusIn(result as Record<string, unknown>);
  if (typeof status !== "number" || status < 300 || status > 599) return undefined;
  return new Error(
    `The handler returned an object that stands for the status ${status}, so the delivery counts as failed. To choose the answer, return a Response.`,
  );
}

function statusIn(result: Record<string, unknown>): unknown {
  // React Router's data().
  if (result.type === "DataWithResponseInit") return (result.init as ResponseInit | null)?.status;
  const shape = SHAPES.find(
    ({ status, others }) =>
      status in result && Object.keys(result).every((name) => name === status || others.includes(name)),
  );
  return shape && result[shape.status];
}
