/** The least that declares a sender to `hmacProvider`. */
export const ACME = { name: "acme", headers: { "X-Sig": "{signature}" }, signedText: "{body}" };
