// The engine behind `overtrick explore`. Aborting a question hangs up, which stops the server's work on it.

const UNREACHABLE = "the server is not answering. Start it again with “overtrick explore”; your work is kept";
const LARGEST_FILE = 2_900_000; // bytes; in base 64 they fit the server's limit on a request
const FORBIDDEN = 403;

async function request(path, options) {
  const lost = (error) => Promise.reject(options?.signal?.aborted ? error : new Error(UNREACHABLE));
  const response = await fetch(path, options).catch(lost);
  const content = await response.json().catch(lost);
  if (!response.ok) throw Object.assign(new Error(content.error), { status: response.status });
  return content;
}

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.replace(/^data:[^,]*,?/, ""));
    reader.onerror = () => reject(new Error("the file could not be read"));
    reader.readAsDataURL(blob);
  });
}

export async function serverEngine() {
  let { token, systems, opened } = await request("/api/explore/start");

  function post(question, signal) {
    const headers = { "Content-Type": "application/json", "X-Overtrick-Token": token };
    return request("/api/explore/ask", { method: "POST", headers, body: JSON.stringify(question), signal });
  }

  async function ask(question, signal) {
    try {
      return await post(question, signal);
    } catch (error) {
      if (error.status !== FORBIDDEN) throw error;
      ({ token } = await request("/api/explore/start", { signal })); // the server has been restarted
      return post(question, signal);
    }
  }

  return {
    opened,
    systems,
    ask,
    reads: "a deal, a Bridge Base link, or the text of a PBN, LIN or other file",
    values: (positions, signal) => ask({ type: "values", positions }, signal),
    table: (deal, signal) => ask({ type: "table", deal }, signal),
    par: (table, dealer, vulnerable, signal) => ask({ type: "par", table, dealer, vulnerable }, signal),
    scores: (contract, vulnerable, signal) => ask({ type: "scores", contract, vulnerable }, signal),
    async read(blob, name) {
      if (blob.size > LARGEST_FILE)
        throw new Error(`${name} has more than 2,900,000 bytes; open it with “overtrick explore FILE”`);
      return ask({ type: "read", name, content: await base64(blob) });
    },
    write: (boards, format) => ask({ type: "write", boards, format }),
  };
}
