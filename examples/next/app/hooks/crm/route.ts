import { webhook } from "hooklatch/fetch";
import { after } from "next/server";
import { crm, work } from "../../../inbox";

export const maxDuration = 60;

// The secret is a function because `next build` loads this file, often without it.
const receive = webhook({ inbox: crm, secret: () => process.env.DESKCOMM_SECRET });

export async function POST(request: Request): Promise<Response> {
  const response = await receive(request);
  if (response.ok) after(work);
  return response;
}
