// What both pages use to build elements and to call the server.

const PATIENCE_SECONDS = 30;

export const $ = id => document.getElementById(id);

/** An element. Strings become text nodes, so nothing that a user or a database wrote is read as HTML. */
export function make(name, attributes, ...children) {
  const node = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children.filter(Boolean));
  return node;
}

export function table(headers, rows) {
  const line = (name, cells) => make("tr", {}, ...cells.map(cell => make(name, {}, cell)));
  const lines = [line("th", headers), ...rows.map(cells => line("td", cells))];
  return make("div", { class: "table", tabindex: 0 }, make("table", {}, ...lines));
}

/** The status and the text of the server's answer. A request with a body is a POST. */
export async function request(path, body, signal) {
  const late = new AbortController(), timer = setTimeout(() => late.abort(), 1000 * PATIENCE_SECONDS);
  const post = body === undefined ? {} : { method: "POST", headers: { "content-type": "application/json" }, body };
  try {
    const response = await fetch(path, { ...post, signal: AbortSignal.any([late.signal, signal ?? late.signal]) });
    return { status: response.status, text: await response.text() };
  } catch {
    throw new Error(late.signal.aborted
      ? `The server gave no answer in ${PATIENCE_SECONDS} seconds. Try again.`
      : "The server cannot be reached. Check that turnstate serve is running, and try again.");
  } finally {
    clearTimeout(timer);
  }
}

/** The server's answer as an object. An error is `refused` if the server found fault with the request. */
export async function call(path, body, signal) {
  const { status, text } = await request(path, JSON.stringify(body), signal);
  if (status === 200) return JSON.parse(text);
  if ([413, 422].includes(status) && text.startsWith("{")) {
    throw Object.assign(new Error(JSON.parse(text).detail), { refused: true });
  }
  throw new Error(`The server answered with status ${status}. Its log may say why.`);
}

/** JSON in which an object or a list is on one line if it fits the width. */
export function pretty(value, width, indent = "", taken = 0) {
  const isList = Array.isArray(value), [open, close] = isList ? "[]" : "{}";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const parts = Object.entries(value).map(([key, item]) => {
    const label = isList ? "" : `${JSON.stringify(key)}: `;
    return label + pretty(item, width, `${indent}  `, label.length);
  });
  const line = open + parts.join(", ") + close;
  if (!parts.length || indent.length + taken + line.length < width) return line;
  return `${open}\n${parts.map(part => `${indent}  ${part}`).join(",\n")}\n${indent}${close}`;
}
