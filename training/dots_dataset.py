"""What an assistant learns from a corpus's replies: their sayable part, a vocabulary, and the rules of booking."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

from ..assistant.database import Database, column_of
from ..assistant.domain_context import label_column
from ..assistant.policy_state import PolicyState, tokens_class
from ..assistant.reply_patterns import (
    CHOICE,
    PLACEHOLDER,
    REFERENCE,
    confirms_booking,
    denies_booking,
    is_question,
    is_uncheckable,
    offers_booking,
    placeholders,
    sentences,
)
from ..assistant.user_acts import UserActs
from ..assistant.vocabulary import TOKEN, act_text
from ..corpora.privacy import is_identifier, shared, text_key
from ..corpora.replies import turns_of, with_templates
from ..dialogue import Dialogue, InputError, Message, State, changed_slots, domains_of, exchanges, spellings, split_slot
from ..schema.values import match_key
from .simulation.customers import simulate_customers

USUALLY = 0.8
"""A booking needs the slots that are filled in this share of the corpus's bookings."""


@dataclass(frozen=True)
class ResponseTarget:
    """The right acts and template in a policy_state."""

    policy_state: PolicyState
    acts: list[str]
    template: str


def _names(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _checkable(sentence: str) -> str:
    """A sentence without the clauses that no row could bear out."""
    if not is_uncheckable(sentence):
        return sentence
    clauses = [clause for clause in sentence.split(", ") if clause.count(" ") > 1 and not is_uncheckable(clause)]
    text = ", ".join(clauses)
    return text if not text or text[-1] in ".!?" else text + "."


def _target(reply: Message, policy_state: PolicyState) -> ResponseTarget | None:
    """Leave out what the assistant could never say, and make the acts agree with what remains.

    Whether a booking fails is for the `book` callback to say, so replies that report a failure teach nothing.
    """
    parts = sentences(reply["template"])
    if any(map(denies_booking, parts)) and 0 not in policy_state.matches.values():
        return None
    template = " ".join(filter(None, (_checkable(part) for part in parts if not denies_booking(part))))
    template = PLACEHOLDER.sub(
        lambda match: f"[{match_key(match[1])}]{'-' + match[2].lstrip('-e') if match[2] else ''}", template
    )
    if not template:
        return None
    names, acts = placeholders(template), set()
    for act in reply["acts"]:
        domain, kind, slot = [*re.sub(r"[\[\]]", "", act).split("-", 2), "", ""][:3]
        is_said = slot and (kind == "request" or match_key(slot) in names)
        acts.add("-".join([domain, kind or "act", slot][: 3 if is_said else 2]))
    unsaid = names - {match_key(act.split("-", 2)[-1]) for act in acts if "-request-" not in act}
    acts |= {f"{next(iter(policy_state.domains), '') or 'general'}-inform-{name}" for name in unsaid}
    return ResponseTarget(
        policy_state, sorted(a for a in acts if not any(other.startswith(f"{a}-") for other in acts)), template
    )


def _add_user_acts(dialogue: Dialogue) -> None:
    """Label the user's acts by patterns, unless they may have agreed in words that the patterns cannot be sure of."""
    asked, before = False, None
    for user, reply in exchanges(dialogue["messages"]):
        acts = UserActs.of(user["content"])
        is_plain = re.match(r"(?i)\W*(?:yes|yeah|yep|no|nope)\b", user["content"])
        may_agree = acts.affirms or (asked and user.get("state") == before and not acts.names)
        if is_plain or not may_agree:
            user.setdefault("user_acts", sorted(acts.names))
        asked, before = bool(reply and offers_booking(reply["content"])), user.get("state")


class DotsDataset:
    """A training split for an assistant, followed by simulated customers who talk about its tables.

    Args:
        simulation: Scales the number of those. A large corpus gets about one for four of its dialogues.

    Attributes:
        by_turn: The target, if any, of each labelled user message in order.
        targets: Those of the corpus's own messages, each with its reply.
    """

    def __init__(self, dialogues: Sequence[Dialogue], database: Database, simulation: float = 1.0) -> None:
        self.database, self.domains = database, domains_of(list(database.schema))
        self.dialogues = with_templates(dialogues, database)
        self.targets: list[tuple[ResponseTarget, Message]] = []
        self._bookings: dict[str, list[tuple[set[str], State]]] = defaultdict(list)
        self.by_turn: list[ResponseTarget | None] = []
        held: list[tuple[int, str]] = []
        for dialogue in self.dialogues:
            words: set[str] = set()
            for reply, policy_state in self._policy_states(dialogue):
                self.by_turn.append(target := _target(reply, policy_state) if reply else None)
                if reply and target:
                    self.targets.append((target, reply))
                    plain = (word for word in [*target.template.split(), *target.acts] if not is_identifier(word))
                    words.update(_names(" ".join(plain)))
            held += zip(repeat(text_key(dialogue)), words - self._own_words(dialogue))
        known = [name for domain in self.domains for name in self._fillable(domain)]
        self._shared = shared(held) | set(
            _names(" ".join([*known, *database.schema, REFERENCE, "general inform request noanswer"]))
        )
        if not self.targets:
            raise InputError(
                "an assistant learns from replies, and no labelled user message has one; use --recipe csil"
            )
        for dialogue in self.dialogues:
            _add_user_acts(dialogue)
        self._rules_by_domain = {domain: self._rules(domain) for domain in self.domains}
        count = round(simulation * min(2 * len(dialogues), 24 * math.sqrt(len(dialogues))))
        for dialogue in simulate_customers(database, self._rules_by_domain, count):
            self.dialogues.append(dialogue)
            for reply, policy_state in self._policy_states(dialogue):
                acts = reply["acts"] if reply else []
                self.by_turn.append(ResponseTarget(policy_state, acts, "") if acts else None)

    def _own_words(self, dialogue: Dialogue) -> set[str]:
        """The words of a dialogue's open values, such as a customer's name. Replies that repeat them share nothing."""
        schema, labels = self.database.schema, (m["state"] for m in dialogue["messages"] if "state" in m)
        values = {v for label in labels for s in label if s in schema and schema[s].open for v in spellings(label, s)}
        return set(_names(" ".join(values)))

    def _is_shared(self, text: str) -> bool:
        """Whether a checkpoint may keep a text: each of its words is from the schema or from several dialogues."""
        return self._shared.issuperset(_names(text))

    def _fillable(self, domain: str) -> set[str]:
        table, schema = self.database.tables.get(domain), self.database.schema
        slots = {column_of(name, slot) for name, slot in schema.items() if split_slot(name)[0] == domain}
        return slots | set(table.column_keys if table else ()) | {CHOICE}

    def _label(self, domain: str) -> str | None:
        table = self.database.tables.get(domain)
        return match_key(label_column(domain, table.rows[0])) if table and len(table.rows) else None

    def _policy_states(self, dialogue: Dialogue) -> Iterator[tuple[Message | None, PolicyState]]:
        """A row stays on offer until the user asks for something that none of the rows then matching have."""
        before: State = {}
        offers: dict[str, set[int]] = {}
        booked: list[str] = []
        for user, reply, state, domains in turns_of(dialogue, self.domains):
            rows = {d: found for d in domains if (found := self.database.query(d, state)) is not None}
            matching = {domain: set(map(id, found)) for domain, found in rows.items()}
            offered = [domain for domain in rows if not matching[domain].isdisjoint(offers.get(domain, ()))]
            counts = {domain: len(found) for domain, found in rows.items()}
            if "state" in user:
                yield reply, PolicyState(state, changed_slots(before, state), domains, counts, offered, list(booked))
            before, template = state, (reply or {}).get("template", "")
            offers |= {domain: matching[domain] for domain in rows if self._label(domain) in placeholders(template)}
            if len(domains) == 1:
                facts = placeholders(template).difference(self._fillable(domains[0]))
                if REFERENCE not in facts and domains[0] in rows:
                    facts = set()
                if facts or any(map(confirms_booking, sentences(template))):
                    self._bookings[domains[0]].append((facts, state))
                    booked += [domain for domain in domains if domain not in booked]

    def _rules(self, domain: str) -> dict[str, Any]:
        """Whether a domain has a table, and if it takes bookings, what they give, need, and how that is asked for."""
        rules: dict[str, Any] = {"table": domain in self.database.tables}
        bookings, turns = (
            self._bookings[domain],
            sum(domain in target.policy_state.domains for target, _ in self.targets),
        )
        if len(bookings) <= 0.02 * turns:
            return rules
        given = Counter(name for facts, _ in bookings for name in facts)
        filled = Counter(slot for _, state in bookings for slot in state if split_slot(slot)[0] == domain)
        rules["facts"] = sorted(name for name in filter(self._is_shared, given) if given[name] >= 0.2 * len(bookings))
        rules["details"] = [slot for slot in sorted(filled) if not self.database.column(slot)]
        rules["needs"] = [
            slot
            for slot, settings in self.database.schema.items()
            if filled[slot] >= USUALLY * len(bookings) and column_of(slot, settings) != self._label(domain)
        ]
        questions: dict[str, Counter[str]] = defaultdict(Counter)
        for target, _ in self.targets:
            if len(target.acts) == 1 and target.policy_state.domains == [domain] and "[" not in target.template:
                found = [part for part in sentences(target.template) if is_question(part) and self._is_shared(part)]
                questions[target.acts[0].partition("-request-")[2]].update(found if len(found) == 1 else ())
        rules["questions"] = {
            slot: asked.most_common(1)[0][0].capitalize().replace(" i ", " I ")
            for slot in rules["needs"]
            if (asked := questions[split_slot(slot)[1]])
        }
        return rules

    def _capitalised(self) -> list[str]:
        """The placeholders whose values often have a capital in mid-sentence, in replies that use capitals at all."""
        capitals: Counter[str] = Counter()
        uses: Counter[str] = Counter()
        for _, reply in self.targets:
            for match in PLACEHOLDER.finditer(reply["template"] if not reply["content"].islower() else ""):
                lead = reply["template"][: match.start()].rpartition("]")[2]
                found = re.match(r"[\d ]*([^\W\d])", reply["content"].partition(lead)[2]) if len(lead) > 3 else None
                if found and lead[-2].isalpha():
                    uses[match_key(match[1])] += 1
                    capitals[match_key(match[1])] += found[1].isupper()
        return sorted(name for name in filter(self._is_shared, uses) if capitals[name] >= 0.35 * uses[name])

    def policy(self) -> dict[str, Any]:
        return {"domains": self._rules_by_domain, "capitalised": self._capitalised()}

    def symbols(self, settings: Mapping[str, Any]) -> list[str]:
        """Markers, acts and placeholders; and unless the encoder's vocabulary is shared, the words of the replies.

        Words that are mostly part of a value are left out, and so are those that few dialogues share. The replies that
        use them are not learnt.
        """
        shares_tokens = settings["shared_vocabulary"]
        counts: Counter[str] = Counter()
        casings: dict[str, Counter[str]] = defaultdict(Counter)
        for target in filter(None, self.by_turn):
            counts.update(t for act in target.acts for t in TOKEN.findall(act_text(act, shares_tokens)) if t[0] == "[")
            for sentence in sentences(target.template):
                tokens = TOKEN.findall(sentence)
                counts.update(token.lower() for token in tokens)
                for token in tokens[1:] if not target.template.islower() else ():
                    casings[token.lower()][token] += 1
        typed = Counter(token for _, reply in self.targets for token in TOKEN.findall(reply["content"].lower()))
        tokens = [
            token
            for token, count in sorted(counts.items())
            if self._is_shared(token) and (token[0] == "[" or (count >= 0.15 * typed[token] and not shares_tokens))
        ]
        words = [casings[token].most_common(1)[0][0] if casings[token] else token for token in tokens]
        return list(dict.fromkeys([*tokens_class(settings["reencode"]).symbols(list(self.database.schema)), *words]))
