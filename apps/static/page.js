// Holds the conversation, which the server does not, and keeps it in the tab's storage across reloads.

import { FORMS, examplesFor } from "./examples.js";
import { $, call, make, pretty } from "./shared.js";
import { SlotForm, domainsOf, nameOf, showActs, showNotices, showRows, summaryOf, textOf } from "./state.js";

const OWN = "Your own", SERVED = "The server's", SCHEMA_WIDTH = 48, SHOWN_EXAMPLES = 3, SHOWN_TOPICS = 8;

function giveUp(error) {
  $("error").textContent = error.message;
  return new Promise(() => {}); // Without the server there is nothing to set up.
}

const health = await call("health").catch(giveUp);
const served = health.slots.length ? await call("slots", {}).catch(giveUp) : null;
const replies = health.task === "task-oriented-dialogue";
const storageKey = `turnstate ${location.pathname} ${health.task} ${JSON.stringify(served)}`;

// `log` has the messages and the edits, each with what it led to. `used` is the text of the schema in use, and
// `schema` is that as a request gives it: null for the server's own. `blank` is its result before any message.
const kept = {
  forms: {}, form: null, used: null, schema: null, slots: {}, log: [], blank: null, result: null, rows: {}, draft: "",
  isEditing: !served && matchMedia("(min-width: 64rem)").matches,
};
let slotForm, unanswered = null, queue = Promise.resolve(), queued = 0, stop = new AbortController();

/** What is in the box, after the message that has no answer yet. */
const draft = () => [unanswered?.content, $("text").value].filter(Boolean).join(" ");

function save() {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify({ ...kept, draft: draft() }));
  } catch { /* Storage may be full or forbidden, and the page works without it. */ }
}

function restore() {
  try {
    Object.assign(kept, JSON.parse(sessionStorage.getItem(storageKey)));
  } catch { /* As above. */ }
}

/** Runs requests one after another, as each needs the result of the last. `stop` drops them all. */
function enqueue(work, onError = error => $("error").textContent = error.message) {
  const { signal } = stop;
  queued += 1;
  show();
  queue = queue.then(() => work(signal)).catch(error => signal.aborted || onError(error)).then(() => {
    queued -= 1;
    show();
  });
}

/** The user's own clock, from which "tomorrow" counts. */
const now = () => new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 16);

/** The log and the result of a conversation after one more message, or one more edit of a slot. */
async function advanced({ schema, log, result }, entry, signal) {
  const { role, content, slot, value } = entry;
  const body = role
    ? { messages: [{ role, content }], previous: result, now: entry.now }
    : { messages: [], previous: { ...result, state: { ...result.state, [slot]: value }, changed: [], matches: undefined } };
  const next = await call("turn", { ...body, schema }, signal);
  const changes = (role === "user" ? next.changed : role ? [] : [slot]).map(name => [name, textOf(next.state[name])]);
  return { result: next, log: [...log, { ...entry, changes, reply: role === "user" ? next.content : undefined }] };
}

async function add(entry, signal) {
  Object.assign(kept, await advanced(kept, entry, signal));
  $("error").textContent = "";
  slotForm.forgetErrors();
  if (replies) enqueue(async signal => kept.rows = await call("rows", kept.result, signal));
}

function send(role, content) {
  unanswered = { role, content, now: now() };
  enqueue(async signal => {
    await add(unanswered, signal);
    unanswered = null;
  }, error => {
    [$("text").value, $("role").value, unanswered] = [draft(), role, null];
    $("error").textContent = error.message;
  });
}

function edit(slot, value) {
  const form = slotForm;
  enqueue(async signal => {
    await add({ slot, value }, signal);
    form.settle(slot);
  }, error => form.settle(slot, error.message));
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`This is not JSON: ${error.message}`);
  }
}

/** Takes the editor's schema, and reads the conversation again with it. Nothing changes unless all of that works. */
function useSchema() {
  const text = kept.forms[kept.form], isServed = kept.form === SERVED;
  enqueue(async signal => {
    if (text !== kept.used) {
      const schema = isServed ? null : parsed(text);
      const slots = await call("slots", { schema }, signal), blank = await call("turn", { messages: [], schema }, signal);
      const fresh = { schema, slots, used: text, log: [], blank, result: blank };
      for (const entry of kept.log) {
        Object.assign(fresh, await advanced(fresh, entry, signal).catch(error => {
          if (entry.role || !error.refused) throw error; // An edit may not fit the new schema.
        }));
      }
      Object.assign(kept, fresh);
      showSchema();
    }
    $("schema-error").textContent = "";
  }, error => {
    const remark = kept.result ? "\nThe last schema that worked is still in use." : "";
    $(kept.isEditing ? "schema-error" : "error").textContent = error.message + remark;
  });
}

function startAgain() {
  stop.abort();
  [stop, unanswered, $("error").textContent] = [new AbortController(), null, ""];
  Object.assign(kept, { log: [], result: kept.blank, rows: {} });
  showSchema();
  useSchema();
}

function showSchema() {
  slotForm = new SlotForm(kept.slots, edit);
  const topics = [...domainsOf(kept.slots)].slice(0, SHOWN_TOPICS);
  $("topics").replaceChildren(...topics.map(([domain, slots]) =>
    make("li", {}, domain && make("b", {}, `${nameOf(domain)}: `), slots.map(([, name]) => name).join(", "))));
  $("chat").replaceChildren();
}

function showEditor() {
  $("editor").hidden = !kept.isEditing;
  $("toggle").ariaExpanded = kept.isEditing;
  $("forms").replaceChildren(...Object.keys(kept.forms).map(name => new Option(name, name, false, name === kept.form)));
}

function bubbles({ role, content, changes, reply }) {
  const summary = summaryOf(changes);
  return make("div", {},
    role && make("p", { class: role }, make("span", { class: "unseen" }, `${role}: `), content),
    summary && make("p", { class: "changes" }, role ? summary : `By hand, ${summary}`),
    reply && make("p", { class: "assistant" }, make("span", { class: "unseen" }, "assistant: "), reply));
}

function showExamples() {
  const said = new Set([...kept.log, unanswered].map(entry => entry?.content));
  const texts = kept.result?.pending ? ["Yes, please", "No, thank you"] : examplesFor(kept.slots).filter(t => !said.has(t));
  const shown = texts.slice(0, SHOWN_EXAMPLES);
  if (shown.join("") === $("examples").textContent) return;
  $("examples").replaceChildren(...shown.map(text => Object.assign(make("button", {}, text), {
    onclick(event) {
      if (unanswered) return;
      send("user", text);
      if (event.pointerType !== "touch") $("text").focus(); // On a phone, the keyboard would hide the answer.
    },
  })));
}

function show() {
  const fresh = kept.log.slice($("chat").childElementCount); // A screen reader reads out all that is added.
  $("chat").append(...fresh.map(bubbles));
  $("welcome").hidden = Boolean(kept.log.length || unanswered);
  $("unanswered").textContent = unanswered?.content ?? "";
  $("unanswered").className = unanswered?.role ?? "";
  $("waiting").textContent = queued ? "Waiting for the model…" : "";
  $("send").ariaDisabled = Boolean(unanswered); // A disabled button would lose the focus.
  showExamples();
  const result = kept.result ?? { state: {}, confidence: {}, changed: [], missing: [], user_acts: [] };
  slotForm.show(result, kept.log.length > 0);
  showNotices(result, kept.result ? kept.slots : {});
  showActs(result);
  showRows(kept.rows, result.matches);
  if (fresh.length || unanswered) $("scroll").scrollTop = $("scroll").scrollHeight;
  save();
}

$("composer").onsubmit = event => {
  event.preventDefault();
  const content = $("text").value.trim(), role = $("role").value;
  if (content && !unanswered) {
    [$("text").value, $("role").value] = ["", "user"];
    send(role, content);
  }
  $("text").focus();
};
$("text").oninput = save;
$("reset").onclick = startAgain;
$("toggle").onclick = () => {
  kept.isEditing = !kept.isEditing;
  showEditor();
  save();
};
$("forms").onchange = () => {
  kept.form = $("forms").value;
  $("schema").value = kept.forms[kept.form];
  startAgain();
};
$("schema").oninput = () => {
  kept.forms[kept.form = OWN] = $("schema").value;
  showEditor();
  save();
};
$("schema").onchange = $("apply").onclick = useSchema;

$("about").textContent = replies
  ? "This assistant searches its tables and books. A reference that starts with DEMO is no real booking. Ask it about:"
  : "This model reads a chat and fills in the state. It does not reply, so you can type either side. It listens for:";
$("role").hidden = replies;
$("send").disabled = false;
$("toggle").hidden = !health.takes_schema;
restore();
if (!kept.form) {
  const forms = { ...served && { [SERVED]: served }, ...FORMS };
  for (const [name, schema] of Object.entries(forms)) kept.forms[name] = pretty(schema, SCHEMA_WIDTH);
  kept.form = Object.keys(forms)[0];
}
$("schema").value = kept.forms[kept.form];
$("text").value ||= kept.draft;
showEditor();
showSchema();
useSchema();
