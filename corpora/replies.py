"""Completes dialogues for an assistant: the active domains, templates and acts that a plain chat log lacks."""

from collections.abc import Iterator, Sequence

from ..assistant.database import Database
from ..assistant.reply_patterns import PLACEHOLDER, confirms_booking, is_question, sentences
from ..dialogue import Dialogue, Message, State, changed_slots, domains_of, exchanges, first_spellings
from .delexicalization import Delexicalizer


def turns_of(dialogue: Dialogue, known: list[str]) -> Iterator[tuple[Message, Message | None, State, list[str]]]:
    """Each user message with its reply, the state after it, and its active domains among the `known` ones."""
    state: State = {}
    domains: list[str] = []
    for user, reply in exchanges(dialogue["messages"]):
        before, state = state, first_spellings(user["state"]) if "state" in user else state
        acted = [act.partition("-")[0] for act in (reply or {}).get("acts", ())]
        found = user.get("domains", domains_of(changed_slots(before, state)) + acted)
        found = [domain for domain in dict.fromkeys(found) if domain in known]
        domains = found if found or "domains" in user else domains or known[: len(known) == 1]
        yield user, reply, state, domains


def with_templates(dialogues: Sequence[Dialogue], database: Database) -> list[Dialogue]:
    """Copies of the dialogues in which each user message has its `domains`, and each reply its template and acts."""
    known = domains_of(list(database.schema))
    dialogues = [dialogue | {"messages": list(map(dict, dialogue["messages"]))} for dialogue in dialogues]
    delexicalizer, pending = None, []
    for dialogue in dialogues:
        labels: set[str] = set()
        for user, reply, state, domains in turns_of(dialogue, known):
            user["domains"] = domains
            if reply and "template" not in reply:
                delexicalizer = delexicalizer or Delexicalizer(database)
                places = delexicalizer.places(reply["content"], state, domains, labels)
                delexicalizer.learn(reply["content"], places)
                pending.append((delexicalizer, reply, places))
    for delexicalizer, reply, places in pending:
        reply["template"] = delexicalizer.template(reply["content"], places)
    for dialogue in dialogues:
        turns = list(turns_of(dialogue, known))
        for (_, reply, state, domains), following in zip(turns, [*turns[1:], None], strict=False):
            if reply and "acts" not in reply:
                answered = changed_slots(state, following[2]) if following else []
                reply["acts"] = derived_acts(reply["template"], domains, answered)
    return dialogues


def derived_acts(template: str, domains: list[str], answered: list[str]) -> list[str]:
    """A reply informs of each placeholder. If it asks, it requests the slots that the user went on to fill."""
    domain = next(iter(domains), "") or "general"
    acts = [f"{domain}-inform-{match[1]}" for match in PLACEHOLDER.finditer(template)]
    acts += [f"{domain}-book"] * any(map(confirms_booking, sentences(template)))
    if any(map(is_question, sentences(template))):
        names = [slot.removeprefix(f"{domain}-") for slot in answered if domains_of([slot])[0] in domains[:1]]
        acts += [f"{domain}-request-{name}" for name in names] or ["general-request"]
    return sorted(set(acts)) or ["general-reply"]
