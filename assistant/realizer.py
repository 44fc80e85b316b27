"""Words a plan: by a template of the model's where that says the same and nothing more, and otherwise plainly."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice, takewhile

from ..dialogue import split_slot
from ..schema.values import match_key
from ..tracking.gazetteer import Gazetteer, Kind
from .database import cells_of, truth_of
from .domain_context import DomainContext
from .morphology import capitalised, inflected, is_plural, with_article
from .policy import Plan
from .reply_patterns import (
    CHOICE,
    PLACEHOLDER,
    confirms_booking,
    denies,
    denies_booking,
    is_question,
    is_uncheckable,
    literal,
    offers_booking,
    placeholders,
    sentences,
)
from .roles import asked_roles, role_of, stems
from .wordings import PLAIN, Act, Reply, Weight, Wordings

_OF_ALL = re.compile(r"\b(?:all|both|each|them|these|those|most|ranging|range from|including)\b|\[choice\]", re.I)
_YES = re.compile(r"(?:yes|yeah|yep|indeed|correct)\b[ ,.!]*", re.IGNORECASE)
_FREE = re.compile(r"(?i)\bfree (?=wi|internet|parking)")
"""A table that says `yes` to a feature does not say that it is free."""
_ECHO = re.compile(r"(?i)^(?:yes|yeah|yep|indeed|correct)\b|\b(?:is|are|does|do|has)(?: indeed)?[.!,]")
"""It leaves it to the user's question to say what it claims."""
_ASKS_FOR_VALUE = re.compile(r"(?i)(?:\w+, |and )?(?:what(?! else| can| about)|which|when|where|how many)\b")
_NAME = re.compile(r"(?<=\w )(?!I\b|ID\b)[A-Z]\w")
_SLOT = re.compile(rf"(\b(?:[Aa]n?|[Tt]he) )?{PLACEHOLDER.pattern}")
_ASKING = "request", "relax", "retry", "confirm", "rebook", "whatchange", "offerbook", "reqmore"


class UngroundedError(Exception):
    """A sentence says something that the plan does not."""


@dataclass
class Realizer:
    """Words the plan of one turn.

    Attributes:
        contexts: The domains that the reply can be about, the likeliest first.

    """

    plan: Plan
    contexts: list[DomainContext]
    wordings: Wordings
    gazetteer: Gazetteer

    def write(self, candidates: list[str]) -> Reply:
        """The first template that words the plan in full, or else what holds of the best, completed plainly."""
        fixed = [(act, self.wordings.say(act)) for act in self.plan.acts if act.weight == Weight.FIXED]
        drafts = []
        for template in () if self.plan.is_fixed else candidates:
            parts = sentences(template)
            said = [None if _stutters(part, parts[:n]) else self._sentence(part) for n, part in enumerate(parts)]
            kept = list(dict.fromkeys(filter(None, said)))
            unsaid = self._unsaid([*kept, *((act.domain, reply) for act, reply in fixed)])
            drafts.append((bool(unsaid) or None in said or not said, len(unsaid), kept, unsaid))
            if not drafts[-1][0]:
                break
        _, _, kept, unsaid = min(drafts, key=lambda draft: draft[:2], default=(True, 0, [], self._unsaid([])))
        worded = [reply for _, reply in kept]
        if not fixed and not any(placeholders(reply.template) for reply in worded) and not unsaid:
            unsaid = [act for act in self.plan.acts if act.fields and act.intent != "request"]
        return self._joined(worded, [(act, self.wordings.say(act)) for act in unsaid] + fixed)

    def _joined(self, worded: list[Reply], plain: list[tuple[Act, Reply]]) -> Reply:
        """A row is named before its cells are told, and questions come last. A plain one replaces the model's."""
        plain.sort(key=lambda pair: self.plan.acts.index(pair[0]))
        leads = ("unchecked", "affirm", "negate", "name", "nooffer", "booked", "count")
        first = [
            reply
            for act, reply in plain
            if act.intent in leads or (act.weight == Weight.FIXED and act.intent not in _ASKING)
        ]
        questions = [reply for act, reply in plain if act.intent in _ASKING]
        rest = [reply for _, reply in plain if reply not in first + questions]
        closing = len(worded)
        while closing and worded[closing - 1].template.endswith("?") and "[" not in worded[closing - 1].template:
            closing -= 1
        counts = takewhile(lambda reply: f"[{CHOICE}]" in reply.template, worded[:closing])
        opening, chosen = len(list(counts)), [reply for act, reply in plain if act.intent == "recommend"]
        parts = first + worded[:opening] + chosen + worded[opening:closing] + rest + (questions or worded[closing:])
        if not parts:
            last = next((act for act in self.plan.acts if act.intent in PLAIN and not act.slot), Act("", "reqmore"))
            parts = [self.wordings.say(last)]
        templates, contents = zip(*dict.fromkeys(parts), strict=True)
        return Reply(" ".join(templates), " ".join(contents))

    def _unsaid(self, said: list[tuple[str | None, Reply]]) -> list[Act]:
        """The due acts that some sentences, each with its domain, leave out."""

        def is_said(act: Act) -> bool:
            templates = [reply.template for domain, reply in said if domain == act.domain]
            if act.intent == "request":
                return any(_is_request(reply.template) for _, reply in said)
            if act.intent == "booked":
                return any(map(confirms_booking, templates)) or any("[reference]" in t for t in templates)
            return any(denies(t) if act.intent == "nooffer" else act.slot in placeholders(t) for t in templates)

        return [act for act in self.plan.acts if act.weight == Weight.DUE and not is_said(act)]

    def _sentence(self, sentence: str) -> tuple[str | None, Reply] | None:
        """A sentence of a template, filled, with the domain that it is about; `None` if it may not be said."""
        names, sentence = placeholders(sentence), _FREE.sub("", sentence)
        if names and (yes := _YES.match(sentence)):  # only the plan may say yes to a question
            sentence = capitalised(sentence[yes.end() :])

        def fit(context: DomainContext) -> tuple[bool, bool, int, bool]:
            slots = {act.slot for act in self.plan.acts if act.domain == context.domain}
            books = context.domain in self.plan.facts and (
                confirms_booking(sentence) or bool(names & set(context.fact_names))
            )
            is_named = bool(context.domain) and context.domain in sentence.lower()
            return books, is_named, len(names & slots), context.domain in self.plan.rows

        context = max(self.contexts, key=fit, default=None)
        if context and context.label_key in names:
            sentence = self._with_own_kind(sentence, context)
        try:
            if self._strays(sentence, context) or self._has_literal_fact(sentence, context):
                raise UngroundedError
            if context is None:
                return None, Reply(sentence, sentence)
            return context.domain, Reply(sentence, self._filled(sentence, context))
        except UngroundedError:
            return None

    def _with_own_kind(self, sentence: str, context: DomainContext) -> str:
        """Where `hotel` is one kind of row among others, `is a hotel` takes the row's own kind."""
        cells, domain = cells_of(self.plan.rows.get(context.domain, {})), match_key(context.domain)
        for column, slot in context.slots.items():
            is_kind = role_of(column) == "type" and domain in context.database.schema[slot].values
            if is_kind and match_key(cells.get(column, domain)) != domain:
                return re.sub(rf"(\b(?:is|'s) an? (?:\S+ ){{0,5}}){domain}\b", rf"\1[{column}]", sentence)
        return sentence

    def _strays(self, sentence: str, context: DomainContext | None) -> bool:
        """Whether a sentence does what no act asks for. Beside a fixed act, each placeholder needs its own act."""
        plan, names = self.plan, placeholders(sentence)
        if is_question(sentence) and not names:
            if _ASKS_FOR_VALUE.match(sentence):
                return not plan.has("request", "select")
            return offers_booking(sentence) and not any("facts" in other.rules for other in self.contexts)
        if _ECHO.search(sentence):
            return True
        if not any(act.weight == Weight.FIXED and act.intent not in _ASKING for act in plan.acts):
            return False
        own = {act.slot for act in plan.acts if context and act.domain == context.domain and act.weight < Weight.FIXED}
        own -= {context.label_key} if context and plan.has("has", "lacks") else set()
        return not (names and names <= own) and not (plan.has("booked") and confirms_booking(sentence))

    def _has_literal_fact(self, sentence: str, context: DomainContext | None) -> bool:
        """Whether a sentence's own words claim something: a figure, a name, a value, a feature, a no or a booking."""
        plan, words, names, asks = self.plan, literal(sentence), placeholders(sentence), is_question(sentence)
        domain = context.domain if context else "?"
        if is_uncheckable(sentence) or denies_booking(sentence) or _NAME.search(PLACEHOLDER.sub("x", sentence)):
            return True
        if confirms_booking(sentence) and domain not in plan.facts:
            return True
        if denies(sentence) != (plan.has("nooffer", domain=domain) and (denies(sentence) or bool(names))):
            return True
        if context is None or asks:
            return context is None and bool(names)
        lowered, row = " ".join(re.findall(r"\w+", words.lower())), cells_of(plan.rows.get(domain, {}))
        spoken = {*asked_roles(lowered), *lowered.split()}
        for feature in (c for c in context.columns if {c, role_of(c)} & spoken and context.is_feature(c)):
            if not truth_of((context.shared(feature) if _OF_ALL.search(sentence) else row.get(feature)) or ""):
                return True
        if "free" in spoken:
            return True
        mentions = (
            m for m in self.gazetteer.mentions(words) if m.kind <= Kind.RARER and split_slot(m.slot)[0] == domain
        )
        return any(match_key(mention.value) not in ("yes", "no", match_key(domain)) for mention in mentions)

    def _filled(self, sentence: str, context: DomainContext) -> str:
        names = placeholders(sentence)
        if context.rows == [] and names and not names.issuperset(context.wanted) and context.rows_for(names):
            raise UngroundedError  # "no inns in the east", when it is another wish that none of them meets
        seen: Counter[str] = Counter()

        def fill(match: re.Match[str]) -> str:
            article, name, ending = match[1], match_key(match[2]), match[3] or ""
            value = self._value(sentence, sentence[: match.start()], context, name, seen[name])
            seen[name] += 1
            if name not in context.fact_names:
                value = context.value(name, value).content
            is_adverb = not ending and sentence.startswith(" priced", match.end())
            return with_article(article, inflected(value, "-ly" if is_adverb else ending))

        text = _SLOT.sub(fill, sentence)
        return capitalised(text[:1]) + text[1:]

    def _value(self, sentence: str, lead: str, context: DomainContext, name: str, repeat: int) -> str:
        """What a placeholder stands for after the words `lead`, when it has come up `repeat` times in the sentence."""
        rows, row, facts = context.rows, self.plan.rows.get(context.domain), self.plan.facts.get(context.domain)
        is_listed = sentence.count(f"[{name}]") > 1
        if name in context.fact_names and name not in context.columns:
            return _known((facts or {}).get(name))
        if name == CHOICE:
            return _known(str(len(rows)) if rows and len(rows) > 1 and not is_listed and is_plural(sentence) else None)
        if not rows or name not in context.columns:  # only the user's own wish can be meant
            is_claim = rows and not (name in context.slots and context.is_detail(context.slots[name]))
            is_early = rows and facts is None and not is_question(sentence)
            return _known(None if is_claim or is_early or is_listed else context.wanted.get(name))
        is_of_all = _OF_ALL.search(sentence) or sentence.count(f"[{context.label_key}]") > 1
        if name == context.label_key:
            labels = (cells_of(other).get(name) for other in [row, *rows[:9]] if other) if row else ()
            return _known(next(islice(dict.fromkeys(labels), repeat, None), None))
        if is_listed:
            is_list = (is_of_all or is_question(sentence)) and not re.search(r"\b(?:from|between|one)\b", sentence)
            is_list = is_list and context.label_key not in placeholders(sentence) and not _is_figure(context, name)
            return _known(next(islice(filter(None, context.values(name)), repeat, None), None) if is_list else None)
        if name in context.times and not _fits_time(lead, name):
            raise UngroundedError
        if name in context.times and re.search(
            r"\b(?:after|before) $" if row and not is_of_all else r"\b(?:after|before|by) $", lead
        ):
            limit = context.database.schema[context.slots[name]].compare
            return _known(context.wanted.get(name) if lead.endswith("after ") == (limit == ">=") else None)
        cell = _known(cells_of(row).get(name) if row and not is_of_all else context.shared(name))
        if (
            cell.isdigit()
            and len(cell) < 4
            and not stems(name) & stems(" ".join(re.findall(r"\w+", literal(sentence).lower())))
        ):
            raise UngroundedError  # a bare number needs its unit, or a star rating would pass for a count
        return cell


def _is_request(sentence: str) -> bool:
    """Whether a sentence asks for a wish, and not merely whether to book or to go on."""
    is_routine = "else" in sentence or (
        offers_booking(sentence) and not re.search(r"(?i)\b(?:wh\w+|how many)\b", sentence)
    )
    return sentence.endswith("?") and not is_routine


def _stutters(sentence: str, before: list[str]) -> bool:
    """Whether a question asks again for what it, or one before it, has asked for."""
    asked = re.findall(r"(?:how many|what|which) \w+", " ".join([*before, sentence]).lower())
    return sentence.endswith("?") and len(asked) > len(set(asked))


def _is_figure(context: DomainContext, column: str) -> bool:
    return (next(context.values(column)) or "")[:1].isdigit()


def _fits_time(lead: str, column: str) -> bool:
    """Whether the last verb before a time is the right one, so that an arrival is not told as a departure."""
    verbs = re.findall(r"\b(?:(arriv|get|reach)|leav|depart)", PLACEHOLDER.sub("", lead).lower())
    return bool(verbs and verbs[-1]) == (role_of(column) == "arriveby")


def _known(value: str | None) -> str:
    if value is None:
        raise UngroundedError
    return value
