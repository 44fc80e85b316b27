// Describes each operation of the OpenAPI document, with its example to edit and send.

import { $, call, make, pretty, request, table } from "./shared.js";

const WIDTH = 80;

const api = await call("openapi.json");

const resolved = schema => schema.$ref ? api.components.schemas[schema.$ref.split("/").at(-1)] : schema;
const prose = (text = "") => make("span", {}, ...text.split("`").map((part, n) => n % 2 ? make("code", {}, part) : part));

function typeOf(schema) {
  const { anyOf, type = "any", items, additionalProperties: values } = resolved(schema);
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  if (items) return `[${typeOf(items)}]`;
  return typeof values === "object" ? `{name: ${typeOf(values)}}` : type;
}

function described(title, { schema }) {
  const { properties, required = [] } = resolved(schema);
  const keys = Object.entries(properties ?? {}).sort(([a], [b]) => required.includes(b) - required.includes(a));
  const rows = keys.map(([key, field]) =>
    [make("code", {}, key), typeOf(field) + (required.includes(key) ? "" : ", optional"), prose(field.description)]);
  const body = properties ? table(["Key", "Type", "Meaning"], rows) : make("p", {}, make("code", {}, typeOf(schema)));
  return [make("h3", {}, title), body];
}

function trial(name, path, example) {
  const text = example && pretty(example.value, WIDTH);
  const body = text && make("textarea", { "aria-label": `Body of ${name}`, rows: 1 + text.split("\n").length }, text);
  const button = make("button", { class: "primary" }, `Send ${name}`), answer = make("pre", { role: "status", tabindex: 0 });
  button.onclick = async () => {
    answer.textContent = "Waiting for the server…";
    answer.textContent = await request(`.${path}`, body?.value).then(
      ({ status, text }) => `Status ${status}\n${text.startsWith("{") ? pretty(JSON.parse(text), WIDTH) : text}`,
      error => error.message,
    );
  };
  return [make("h3", {}, "Try it"), body, button, answer];
}

function section(path, method, { description, requestBody, responses }) {
  const name = `${method.toUpperCase()} ${path}`, given = requestBody?.content["application/json"];
  const { 200: success, ...refusals } = responses, refusal = refusals[422]?.content["application/json"];
  const reasons = Object.entries(refusals).map(([status, { description }]) => `Status ${status}: ${description}.`);
  return make("section", { "aria-label": name },
    make("h2", {}, name), make("p", {}, prose(description)),
    ...given ? described("Request", given) : [],
    ...described("Response", success.content["application/json"]),
    ...refusal ? [...described("Refusal", refusal), make("p", {}, reasons.join(" "))] : [],
    ...trial(name, path, given?.examples.example));
}

$("operations").append(
  make("p", {}, api.info.summary),
  ...Object.entries(api.paths).flatMap(([path, methods]) => Object.entries(methods).map(pair => section(path, ...pair))),
);
