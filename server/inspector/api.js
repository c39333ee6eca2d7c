// Requests to the server that the page came from, with its token if it has one.

export class Refusal extends Error {
  /** @param {number} status 0 if there was no answer. @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

const patienceMs = 10_000;

export const connection = { isLost: false, needsToken: false };

export function hasToken() {
  return sessionStorage.getItem("token") !== null;
}

/**
 * It is kept for as long as the tab is open.
 * @param {string} token
 */
export function useToken(token) {
  sessionStorage.setItem("token", token);
  connection.needsToken = false;
}

export function forgetToken() {
  sessionStorage.removeItem("token");
  connection.needsToken = true;
}

/** Takes `?token=` out of the address, so that a link that is copied from there does not give it away. */
export function takeTokenFromAddress() {
  const token = new URLSearchParams(location.search).get("token");
  if (token === null) return;
  useToken(token);
  history.replaceState(null, "", location.pathname + location.hash);
}

/**
 * A header can hold only plain ASCII.
 * @param {string} path
 * @param {RequestInit} init
 */
function fetchWithToken(path, init) {
  const token = sessionStorage.getItem("token");
  if (token === null) return fetch(path, init);
  if (/^[!-~]*$/.test(token)) return fetch(path, { ...init, headers: { Authorization: `Bearer ${token}` } });
  return fetch(`${path}${path.includes("?") ? "&" : "?"}token=${encodeURIComponent(token)}`, init);
}

/** @param {string} text @returns {string | undefined} Nothing if it is a proxy that answered. */
function messageIn(text) {
  try {
    return JSON.parse(text).error.message;
  } catch {
    return undefined;
  }
}

/**
 * A GET, or with a body a POST. Throws a Refusal.
 * @param {string} path Relative to the page, so that a proxy may serve both under a prefix.
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<string>}
 */
export async function ask(path, body, method = body ? "POST" : "GET") {
  let status = 0;
  let text = "";
  try {
    const reply = await fetchWithToken(path, {
      method,
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(patienceMs),
    });
    text = await reply.text();
    status = reply.status;
  } catch {
    // No answer.
  }
  const message = status === 200 ? "" : messageIn(text);
  connection.isLost = message === undefined;
  if (status === 401) connection.needsToken = true;
  if (status === 200) return text;
  throw message === undefined ? new Refusal(0, "the server does not answer") : new Refusal(status, message);
}
