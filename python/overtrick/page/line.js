// The line from a page to the routes. Here it is HTTP; the static site puts its own module in this one's place.

/** The address of the page that leads to all the others, which only the site has. */
export const FRONT_PAGE = null;

/**
 * The `status` and `content` of a route's reply: to a GET, or to a POST if there is a `body`. It rejects if there
 * is no reply. Aborting `signal` hangs up, which stops the work.
 */
export async function exchange(path, body, signal) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { ...post, signal });
  return { status: response.status, content: await response.json() };
}
