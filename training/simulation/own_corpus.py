"""More training dialogues for a corpus with a fixed schema: its own, varied, and simulated ones."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ...dialogue import DONTCARE, NONE, Dialogue, domains_of, is_spoken, split_slot, words_of
from ...schema.slots import Schema, Slot
from .bank import WRITTEN_AT, Field, Form
from .labels import changes, spans, values_of
from .simulator import simulate
from .variation import vary_style, vary_values
from .wording import PHRASES, POOLS, fill

MOST_READ = 3000
"""How many dialogues are read for the ways in which people talk."""
_PREPOSITION = r"(?:(?:leav|arriv|depart)\w* )?(?:for|at|on|in|to|from|by|after|before|under|with|until)(?: the| a)? "


class Augmentation:
    """Draws on labelled dialogues, and changes none. What it returns has the `schema` inline, and a `now`."""

    def __init__(self, schema: Schema, dialogues: Sequence[Dialogue]) -> None:
        self.schema, self.dialogues = schema, dialogues
        self.forms = forms_of(schema, dialogues)
        self.fields = {name: field for form in self.forms for name, field in form.fields.items()}

    def varied(self, dialogue: Dialogue, rng: random.Random) -> Dialogue:
        """A dialogue with other values, in another style. It keeps its spoken messages, one for one."""
        return vary_style(vary_values(_prepared(dialogue, self.schema), self.fields, rng), rng)

    def simulated(self, rng: random.Random) -> tuple[Dialogue, int]:
        """A simulated dialogue, and how many of its first messages are the start of a real one."""
        form, real = rng.choice(self.forms), _prepared(rng.choice(self.dialogues), self.schema)
        ends = {index: name for index, name, _, after in changes(real) if after}
        start = None
        if ends and rng.random() < 0.6:
            end = rng.choice(list(ends))
            state = real["messages"][end]["state"]
            # It goes on with the topic at hand, or with one that has not come up.
            if form.domain in domains_of(list(state)) or rng.random() < 0.6:
                form = next(form for form in self.forms if ends[end] in form.fields)
            if all(_is_plain(self.schema[name], state[name]) for name in state if name in form.fields):
                start = real | {"messages": real["messages"][: end + 1]}
        dialogue = simulate(form, rng, start) | {"schema": self.schema}
        return vary_style(dialogue, rng), len(start["messages"]) if start else 0


def forms_of(schema: Schema, dialogues: Sequence[Dialogue]) -> list[Form]:
    """A form for each domain. The dialogues give its values, its questions, and the words that go with a value."""
    read = [_prepared(dialogue, schema) for dialogue in dialogues[:: len(dialogues) // MOST_READ + 1]]
    text = "\n".join(message["content"] for dialogue in read for message in dialogue["messages"]).lower()
    forms, held = [], [(dialogue["now"], values_of(dialogue)) for dialogue in read]
    questions, fragments = _distinctive(_questions(read)), _distinctive(_fragments(read))
    for domain in domains_of(list(schema)):
        fields = {}
        for name in (name for name in schema if split_slot(name)[0] == domain):
            labels = [(now, value) for now, values in held for value in values.get(name, [])]
            field = fields[name] = _field(name, schema[name], labels, text)
            asking = re.compile(rf"(?i)\b(what|wh(ere|en|ich|o)|how m|{re.escape(field.called[0])})")
            asked = list(filter(asking.search, questions[name]))
            field.ask = asked if len(asked) > 2 else field.ask
            field.say = field.add = [] if field.type == "boolean" else fragments[name]
        openers = [fill(way, words_of(domain), "{domain}") for way in PHRASES["domain_opener"] if domain]
        forms.append(Form(domain or "form", openers, fields))
    return forms


def _prepared(dialogue: Dialogue, schema: Schema) -> Dialogue:
    """A dialogue with its schema, a moment, only its spoken messages, and no label that says `none`."""
    messages = [
        m | {"state": {name: value for name, value in m["state"].items() if name in schema and value not in (NONE, [])}}
        if "state" in m
        else m
        for m in filter(is_spoken, dialogue["messages"])
    ]
    return dialogue | {"schema": schema, "now": dialogue.get("now") or WRITTEN_AT, "messages": messages}


def _is_plain(slot: Slot, label: str | list[str]) -> bool:
    """Whether a label has one spelling, in the normal form, so that it can be put into words."""
    if isinstance(label, list):
        return slot.multiple and all(_is_plain(slot, item) for item in label)
    return label == DONTCARE or ("|" not in label and slot.type.normalize(label) == label)


def _field(name: str, slot: Slot, labels: list[tuple[str, str]], text: str) -> Field:
    """A slot with its values, where `labels` pairs each of them with the moment of its dialogue."""
    if not slot.open and set(slot.values) == {"yes", "no"}:
        slot = Slot(form="boolean")
    words = _spaced(words_of(split_slot(name)[1]), text)
    field = Field(name, slot, [words])
    counts = Counter(value for _, value in labels)
    # In a large corpus, the rarest labels are mostly mistakes.
    known = [
        v for v in dict.fromkeys([*slot.values, *counts]) if counts[v] >= len(labels) // 200 and _is_plain(slot, v)
    ]
    if field.type == "boolean":
        field.ask = [way.format(slot=words) for way in PHRASES["ask_whether"]]
        field.implied = {
            value: [way.format(slot=words) for way in PHRASES[f"whether_{value}"]] for value in slot.values
        }
    elif field.type == "date" and slot.open:
        field.looks = "back" if 2 * sum(value < now[:10] for now, value in labels) > len(labels) else "ahead"
    elif field.type not in ("phone", "email") or not slot.open:
        aliases = slot.aliases.items()
        field.values = {value: [alias for alias, meant in aliases if meant == value] for value in known}
    if field.type in ("integer", "number"):
        low = 1 if slot.minimum is None else slot.minimum
        numbers = list(map(float, known)) or [low, low + 10 if slot.maximum is None else slot.maximum]
        field.bounds = min(numbers), max(numbers)
    elif field.type == "time":
        field.bounds = 7, 21
    elif field.type == "text" and 2 * sum(value.title().split()[0] in POOLS["first_name"] for value in known) > len(
        known
    ):
        field.pool = "person"
    return field


def _spaced(words: str, text: str) -> str:
    """A name as people say it: `pricerange` gives `price range`, and `bookday` gives `day`."""
    if text.count(f" {words}") > text.count("\n") / 500 or " " in words:
        return words
    cuts = [(words[:cut], words[cut:]) for cut in range(3, len(words) - 1)]
    for head, tail in (cut for cut in cuts if all(f" {part} " in text for part in cut)):
        return f"{head} {tail}" if text.count(f" {head} {tail}") > 20 else tail
    return words


def _questions(dialogues: Iterable[Dialogue]) -> Iterator[tuple[str, str, list[str]]]:
    """Each short question whose answer changed one slot, with that slot and the question's words."""
    for dialogue in dialogues:
        steps, messages = list(changes(dialogue)), dialogue["messages"]
        counts, values = Counter(index for index, *_ in steps), [v for vs in values_of(dialogue).values() for v in vs]
        for index, name, _, _ in steps:
            reply = messages[index - 1]
            if index and counts[index] == 1 and reply["role"] == "assistant" and reply["content"].endswith("?"):
                question = re.split(r"[.?!] +", reply["content"])[-1]
                if (
                    len(question) < 60
                    and not re.search(r"\d| or | and ", question)
                    and not any(spans(v, question) for v in values)
                ):
                    words = re.findall(r"\w+", question.lower())
                    yield name, question, [*words, *map(" ".join, pairwise(words))]


def _fragments(dialogues: Iterable[Dialogue]) -> Iterator[tuple[str, str, list[str]]]:
    """The words around each new value, such as `for {} nights`, with its slot."""
    for dialogue in dialogues:
        for index, name, _, after in changes(dialogue):
            said = dialogue["messages"][index]["content"].lower()
            for start, end in spans(after[0], said)[:1] if after else ():
                head = re.search(rf"\b{_PREPOSITION}$", said[:start])
                tail = re.match(r" (?!and|for|the|please|with|that|from|but|starting)[a-z]{3,}\b", said[end:])
                is_counted = tail and after[0].isdigit()
                if head or is_counted:
                    fragment = f"{head[0] if head else ''}{{}}{tail[0] if tail and is_counted else ''}"
                    yield name, fragment, [fragment]


def _distinctive(uses: Iterable[tuple[str, str, list[str]]]) -> dict[str, list[str]]:
    """By slot, the texts that have a cue which is common for that slot, and rare for the others of its domain."""
    uses = list(uses)
    own = Counter((name, cue) for name, _, cues in uses for cue in set(cues))
    everyone = Counter((split_slot(name)[0], cue) for name, _, cues in uses for cue in set(cues))
    totals, texts = Counter(name for name, _, _ in uses), defaultdict(list)
    for name, text, cues in uses:
        least = max(3, 0.05 * totals[name])
        if any(own[name, cue] >= max(least, 0.8 * everyone[split_slot(name)[0], cue]) for cue in cues):
            texts[name].append(text)
    return texts
