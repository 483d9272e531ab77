/** An answer of hooklatch's own, which an adapter sends as it is. */
export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

export function jsonAnswer(status: number, value: unknown, headers?: Record<string, string>): Answer {
  return { status, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(value) };
}

export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}
