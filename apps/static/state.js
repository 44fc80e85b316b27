// Shows a result: its slots as a form that can be corrected, and what an assistant is about.

import { $, make, table } from "./shared.js";

const FEW_SLOTS = 12; // With more, a domain is folded until something in it is filled.
const UNSURE = 0.8;
const HINTS = { date: "a date", time: "a time", time12: "a time", integer: "a number", number: "a number",
                phone: "a phone number", email: "an email address" };

export const nameOf = slot => slot.replaceAll(/[-_]/g, " ");
export const textOf = value => [value ?? []].flat().join(", ");

const split = slot => slot.match(/^(?:([^-]*)-)?(.*)$/s).slice(1).map(part => part ?? "");

/** Pairs of a slot and its value in one line, which names a domain only where it differs from the last. */
export function summaryOf(pairs) {
  return pairs.map(([slot, text], n) => {
    const [domain, name] = split(slot), isNamed = n > 0 && split(pairs[n - 1][0])[0] === domain;
    return `${nameOf(isNamed ? name : slot)}: ${text || "cleared"}`;
  }).join(" · ");
}

/** The slots of each domain, as pairs of a whole name and the name within the domain. */
export function domainsOf(slots) {
  const domains = new Map();
  for (const slot of Object.keys(slots)) {
    const [domain, name] = split(slot);
    domains.set(domain, [...domains.get(domain) ?? [], [slot, nameOf(name)]]);
  }
  return domains;
}

/** The inputs are made once for a schema, so that a new result takes neither the focus nor what is being typed. */
export class SlotForm {
  #rows = new Map();

  constructor(slots, onEdit) {
    const isShort = Object.keys(slots).length <= FEW_SLOTS, domains = domainsOf(slots);
    $("state").replaceChildren(...[...domains].map(([domain, members]) => {
      const rows = members.map(([slot, name]) => this.#row(slot, name, slots[slot], onEdit));
      const group = domain ? make("details", {}, make("summary", {}, nameOf(domain)), ...rows) : make("div", {}, ...rows);
      return Object.assign(group, { open: isShort || domains.size === 1 });
    }));
  }

  #row(slot, name, { values = [], form, multiple, description }, onEdit) {
    const id = `slot-${this.#rows.size}`;
    const placeholder = values.join(" / ") || (multiple ? "a list, with commas" : HINTS[form] ?? "");
    const input = make("input", { id, list: `${id}-values`, placeholder, "aria-label": nameOf(slot), autocomplete: "off" });
    const clear = make("button", { class: "clear", "aria-label": `Clear ${nameOf(slot)}` }, "×");
    const sure = make("span", { class: "confidence" }), error = make("p", { class: "error", role: "alert" });
    input.onchange = () => onEdit(slot, multiple ? input.value.split(",").map(item => item.trim()) : input.value.trim());
    clear.onclick = () => {
      input.value = "";
      input.onchange();
      input.focus();
    };
    const label = make("label", { for: id, title: description ?? "" }, name);
    const options = make("datalist", { id: `${id}-values` }, ...values.map(value => make("option", { value })));
    const row = make("div", { class: "slot" }, label, input, clear, sure, options, error);
    this.#rows.set(slot, { row, input, clear, sure, error });
    return row;
  }

  show({ state, confidence, changed }, isRated) {
    for (const [slot, { row, input, clear, sure }] of this.#rows) {
      const text = Object.hasOwn(state, slot) ? textOf(state[slot]) : "";
      if (input !== document.activeElement || input.value === input.defaultValue) input.value = text;
      if (text && text !== input.defaultValue) row.parentElement.open = true;
      input.defaultValue = input.title = text;
      clear.hidden = !text;
      sure.textContent = isRated ? `${Math.round(100 * confidence[slot])}%` : "";
      sure.classList.toggle("unsure", confidence[slot] < UNSURE);
      row.classList.toggle("changed", changed.includes(slot));
    }
  }

  /** Says why an edit failed. Without a reason it was taken, and the next result may put it in its normal form. */
  settle(slot, reason = "") {
    const { input, error } = this.#rows.get(slot);
    input.defaultValue = input.value;
    error.textContent = reason;
  }

  forgetErrors() {
    for (const { error } of this.#rows.values()) error.textContent = "";
  }
}

export function showNotices({ missing, pending, handover, error }, slots) {
  const notice = (kind, title, text) => make("p", { class: `notice ${kind}` }, make("b", {}, title), text && ` ${text}`);
  const isDone = !missing.length && Object.values(slots).some(slot => slot.required && !slot.optional_depth);
  const notices = [
    missing.length && notice("missing", "Still missing:", missing.map(nameOf).join(", ")),
    isDone && notice("done", "Nothing that is required is missing."),
    pending && notice("pending", `Waiting for your yes to ${pending.action}:`,
                      [pending.row?.name, summaryOf(Object.entries(pending.details))].filter(Boolean).join(" · ")),
    handover && notice("handover", "A person should take over.", "The assistant cannot help with that."),
    error && notice("failure", "The back end failed:", error),
  ].filter(Boolean);
  if (notices.map(node => node.textContent).join("") !== $("notices").textContent) $("notices").replaceChildren(...notices);
}

export function showActs({ acts = [], user_acts }) {
  const listed = (title, hint, names) => names.length ? [
    make("h3", {}, title), make("p", { class: "hint" }, hint), make("p", {}, ...names.map(name => make("code", {}, name))),
  ] : [];
  $("acts").replaceChildren(
    ...listed("The user's acts", "What the last message did, besides giving values.", user_acts),
    ...listed("The assistant's acts", "What it chose to do in its reply, as topic-action-slot.", acts),
  );
}

export function showRows(rows, matches = {}) {
  $("rows").replaceChildren(...Object.keys({ ...matches, ...rows }).flatMap(domain => {
    const found = rows[domain] ?? [], columns = [...new Set(found.flatMap(Object.keys))];
    const title = `Matching rows in ${nameOf(domain) || "the table"}${domain in matches ? `: ${matches[domain]}` : ""}`;
    return [make("h3", {}, title), ...found.length ? [table(columns, found.map(row => columns.map(c => row[c])))] : []];
  }));
}
