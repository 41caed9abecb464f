/** Asking the server about the draft. */

import { Refusal } from "../board/connection.js";

export class Unreachable extends Refusal {}

/** @param {string} address @param {object} body @returns {Promise<any>} */
export async function post(address, body) {
  const sending = { method: "POST", body: body instanceof FormData ? body : JSON.stringify(body) };
  const response = await fetch(address, sending).catch(() => {
    throw new Unreachable("The server cannot be reached. Your changes are kept in this browser.");
  });
  const answer = await response.json().catch(() => ({ error: `The server refused that (${response.status}).` }));
  if (answer.error) throw new Refusal(answer.error);
  return answer;
}
