"""Phone numbers and email addresses, typed or spoken.

phonenumbers does not serve: it needs a country, reads no spoken digits, and passes over numbers it deems unused.
"""

import random
import re
import string
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise

from .numerals import BELOW_100, UNITS, cardinal, worth
from .values import PLAIN, Found, Trait, ValueType, anchors, lowered

_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_GROUP = re.compile(
    rf"(?P<plus>\+ ?|\bplus )?(?:\b(?P<repeat>double|triple|treble)[ -])?"
    rf"(?:(?<![\d:])(?P<digits>\d+)(?![\d:]|(?:st|nd|rd|th| ?[ap]m)\b)|\b(?P<word>(?:oh|o|nought)\b(?!')|{BELOW_100}))"
    r"(?P<zeros> hundred\b| thousand\b)?",
    re.ASCII,
)
_GAP = re.compile(r"(?: ?\(0\))?[ ().,/\u2026-]{0,5}(?:(?:um+|uh+|erm?|dash|then|and then)[ ,.]{1,4})?")
_CHANGE = re.compile(r"\b(?:(?P<end>ends?|ending|last)|starts?|starting|begins?|first|area code)\b")
_NOT = re.compile(r",? (?:not|instead of|rather than) (?:an? )?")
_SHORTEST, _LONGEST = 5, 15


def _spoken_digits(match: re.Match[str]) -> str:
    digits = match["digits"] or str(worth(match["word"]))
    zeros = {" hundred": "00", " thousand": "000"}.get(match["zeros"], "")
    return "+" * bool(match["plus"]) + digits[0] * (_REPEATS.get(match["repeat"], 1) - 1) + digits + zeros


def _digit_runs(text: str) -> list[list[Found]]:
    """The groups of digits in a text, with those that follow one another in one list."""
    runs: list[list[Found]] = []
    for match in _GROUP.finditer(text):
        group = Found(*match.span(), _spoken_digits(match))
        if runs and not match["plus"] and _GAP.fullmatch(text, runs[-1][-1].end, group.start):
            is_trunk = runs[-1][0].value[0] == "+" and text[group.start - 1 : group.end + 1] == "(0)"
            runs[-1] += [] if is_trunk else [group]
        else:
            runs.append([group])
    return runs


def _whole(run: list[Found]) -> Found:
    return Found(run[0].start, run[-1].end, "".join(group.value for group in run))


class PhoneType(ValueType):
    """Digits, with a `+` if one was said."""

    expected = "a phone number"

    def _find(self, text: str, now: datetime) -> Iterator[Found]:
        text = lowered(text)
        for run in _digit_runs(text):
            # A comma or a full stop may end the number, or may be a pause in it.
            cuts = [at for at, (a, b) in enumerate(pairwise(run), 1) if re.search(r",|\. | /", text[a.end : b.start])]
            edges = [0, *cuts[:2], *cuts[2:][-2:], len(run)]
            pieces = dict.fromkeys(
                [(0, len(run)), *((0, at) for at in edges[1:]), *((at, len(run)) for at in edges[:-1])]
            )
            for first, last in pieces:
                start, end, value, _ = _whole(run[first:last])
                count, is_part = len(value.lstrip("+")), last - first < len(run)
                if (9 if is_part else _SHORTEST) <= count <= _LONGEST:
                    start -= text[start - 1 : start] == "(" and ")" in text[start:end]
                    traits = (Trait.LOOSE if count < 9 else PLAIN) | (Trait.PART if is_part else PLAIN)
                    yield Found(start, end, value, traits | Trait.EXTRA)

    def _derive(self, text: str, now: datetime, held: str | None, others: Sequence[str]) -> Iterator[Found]:
        for number, traits in anchors(held, others)[:1]:
            yield from (found.having(traits) for found in self._corrected(lowered(text), number))

    def _corrected(self, text: str, held: str) -> Iterator[Found]:
        """A number with its end, its start or one group changed, or with more digits if it is still short."""
        said = [_whole(run) for run in _digit_runs(text)[:4]]
        change = _CHANGE.search(text)
        for start, end, digits, _ in said:
            if change and len(digits) < len(held) - 2:
                value = held[: -len(digits)] + digits if change["end"] else digits + held.lstrip("+")[len(digits) :]
                yield Found(start, end, value)
            if len(held) < 10 and len(held + digits) <= 13 and digits[0] != "+":
                yield Found(start, end, held + digits, Trait.JOINED)
        for right, wrong in pairwise(said):
            if _NOT.fullmatch(text, right.end, wrong.start) and wrong.value in held:
                value = right.value.join(held.rsplit(wrong.value, 1))
                yield Found(right.start, wrong.end, value)

    def _join(self, before: str, text: str, now: datetime) -> Iterator[Found]:
        """Words may stand between the two halves of a number: "it's 07700", "and the rest is 900123"."""
        for head in _digit_runs(lowered(before))[-1:]:
            for start, end, digits, _ in map(_whole, _digit_runs(lowered(text))[:1]):
                value = _whole(head).value + digits
                if re.fullmatch(r"\+\d{6,15}|\d{6,13}", value):
                    loose = Trait.LOOSE if len(value) < 9 else PLAIN
                    yield Found(start, end, value, Trait.JOINED | Trait.FROM_MESSAGE | loose)

    def normalize(self, label: str) -> str | None:
        label = lowered(label).strip(" .(").removeprefix("tel:")
        runs = [_whole(run) for run in _digit_runs(label)]
        is_whole = len(runs) == 1 and runs[0][:2] == (0, len(label))
        return runs[0].value if is_whole and _SHORTEST <= len(runs[0].value.lstrip("+")) <= _LONGEST else None

    def invent(self, rng: random.Random, now: datetime) -> str:
        shape = rng.choice(["07#########", "07#########", "020########", "01#########", "N##N######", "N##N######"])
        shape = rng.choice([shape] * 5 + ["+447#########", "+1N##N######", "+N#N########"])
        return "".join(rng.choice({"#": string.digits, "N": "23456789"}.get(mark, mark)) for mark in shape)

    def say(self, value: str, rng: random.Random, now: datetime) -> str:
        code = value[: 2 if value.startswith("+1") else 3] if value[0] == "+" else ""
        rest = value[len(code) :]
        cuts = rng.choice([(5,), (5, 8), (3, 7), (4, 7)]) if len(rest) == 11 else rng.choice([(3, 6), (3, 6), (4,)])
        groups = [group for start, end in pairwise((0, *cuts, None)) if (group := rest[start:end])]
        if rng.random() < 0.65:
            ways = [rest, rest, " ".join(groups), " ".join(groups), "-".join(groups), ".".join(groups)]
            ways += [f"({groups[0]}) {'-'.join(groups[1:])}"] * 2 * (len(groups) == 3)
            return rng.choice([f"{code} {rng.choice(ways)}".strip()] * 5 + [value])
        names = [rng.choice(["oh", "oh", "zero"]), *UNITS[1:10]]
        repeats = {2: "double ", 3: "triple "} if rng.random() < 0.5 else {}
        spoken = [
            " ".join(
                repeats.get(len(run[0]), "") + names[int(run[1])]
                for run in re.finditer(r"(\d)\1{0,2}" if repeats else r"(\d)", group)
            )
            for group in filter(None, [code[1:], *groups])
        ]
        return "plus " * bool(code) + rng.choice([" ", " ", " ", ", "]).join(spoken)


_ADDRESS = r"[\w%+'-][\w.%+'-]{0,63}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){0,4}\.[a-z]{2,24}"
_TYPED = re.compile(rf"(?<![\w.%+-])(?!')(?:{_ADDRESS})\b|(?<=\.\.)\b(?:{_ADDRESS})\b")
_TOKEN = re.compile(rf"(?:(?:double|triple) )?(?:{BELOW_100}(?![\d@])|[a-z0-9]+(?:'[a-z]+)?)|[^\s\[\]()]")
_HAS_DOMAIN = re.compile(r"\b(?:dot|period|point)\b|\. ?[a-z]{2}")
_SIGNS = {
    "dot": ".",
    "period": ".",
    "point": ".",
    "underscore": "_",
    "dash": "-",
    "hyphen": "-",
    "plus": "+",
    "at": "@",
}
_LEAD_INS = re.compile(
    r"is|it'?s|that'?s|its|to|on|use|be|e?mail|address|me|my|the|and|or|yes|yeah|no|so|um+|uh+|erm?|ok(?:ay)?|sure|"
    r"try|sorry|it|her|him|us|for|right|actually|then|[a-z]+'s|[^a-z0-9._+-]"
)
_NUMBER_WORD = re.compile(rf"{BELOW_100}|oh")
_TOP = r"(?:co|org|ac|com)(?: dot |\.)[a-z]{2}|com|org|net|edu|gov|io|co"
_NEW_DOMAIN = re.compile(rf"(?:\b(?P<host>[a-z0-9-]{{1,63}})(?: dot |\.)|\bdot |\.)(?P<top>{_TOP})\b")
_MOST_TOKENS = 32
_DOMAINS = ["gmail.com", "outlook.com", "yahoo.com", "hotmail.co.uk", "icloud.com", "example.com", "example.org"]
_NAMES = "ada ben cara dev ella finn gus hana ivan jo kofi lena mia noor omar pia raj sam tess uma wei zoe".split()  # noqa: SIM905
_SURNAMES = "adler baker chen diaz evans fox garcia hill ito jones khan lee moss novak okoro patel reid shah".split()  # noqa: SIM905


def _written(token: str) -> str:
    """A spoken piece of an address as it is written."""
    repeat, _, rest = token.partition(" ")
    if repeat in _REPEATS and rest:
        return _written(rest) * _REPEATS[repeat]
    return str(worth(token)) if _NUMBER_WORD.fullmatch(token) else _SIGNS.get(token, token)


def _domain(tokens: list[Found]) -> tuple[str, int] | None:
    """The domain with which some tokens begin, and its end. The name before the first dot may be several words."""
    name, found = "", None
    for at, token in enumerate(tokens):
        if not re.fullmatch(r"[a-z0-9]+|[.-]", token.value):
            break
        is_spelt = len(token.value) == len(tokens[at - 1].value) == 1
        is_new_sentence = at > 1 and name[-1] == "." and tokens[at - 2].end == tokens[at - 1].start < token.start - 1
        if is_new_sentence or (found and name[-1] != "." and token.value != "." and not is_spelt):
            break
        if "." not in name and token.value != "." and at >= 3 and not is_spelt and "-" not in name:
            break
        name += token.value
        if re.fullmatch(r"[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}", name):
            found = name, token.end
    return found


def _local_parts(text: str, tokens: list[Found]) -> Iterator[tuple[str, int, Trait]]:
    """The ways in which some tokens may end in the name before the @, each with its start.

    Where the name begins is unclear, as in "sure mia jones at". It begins at a lead-in for certain.
    """
    name, starts = "", []
    for at in reversed(range(len(tokens))):
        token, is_linked = tokens[at], name[:1] in (".", "_", "-", "+")
        follows_sign = at > 0 and tokens[at - 1].value in "._-+" and tokens[at - 1].end - tokens[at - 1].start > 1
        is_full_stop = (
            text[token.start : token.end + 1] in (". ", "- ") and at > 0 and tokens[at - 1].end == token.start
        )
        is_word = bool(re.fullmatch("[a-z0-9]+", token.value))
        if is_full_stop or (
            _LEAD_INS.fullmatch(token.value) and not (is_word and (is_linked or follows_sign or not name))
        ):
            break
        name = token.value + name
        is_spelt = at > 0 and len(token.value) == len(tokens[at - 1].value) == 1 and tokens[at - 1].value.isalpha()
        if (
            is_word
            and not follows_sign
            and not (at and tokens[at - 1].value in "._-+" and tokens[at - 1].end == token.start)
        ):
            starts.append((name, token.start, is_spelt or name.isdigit()))
    firm = [start for start in starts[:-1] if not start[2]][:3]
    for name, start, _ in starts[-1:]:
        yield name, start, PLAIN
    for name, start, _ in firm:
        yield name, start, Trait.PART


def _spoken_addresses(text: str) -> Iterator[Found]:
    tokens = [Found(*match.span(), _written(match[0])) for match in _TOKEN.finditer(text)]
    for at, token in enumerate(tokens):
        if token.value == "@" and (domain := _domain(tokens[at + 1 : at + _MOST_TOKENS])):
            for name, start, traits in _local_parts(text, tokens[max(0, at - _MOST_TOKENS) : at]):
                if re.fullmatch(_ADDRESS, address := f"{name}@{domain[0]}"):
                    yield Found(start, domain[1], address, traits | Trait.EXTRA | Trait.CONVERTED)


class EmailType(ValueType):
    """An email address in lower case."""

    expected = "an email address"

    def _find(self, text: str, now: datetime) -> list[Found]:
        text = lowered(text)
        if not (("@" in text or "at" in text) and _HAS_DOMAIN.search(text)):
            return []
        typed = [Found(*match.span(), match[0].lower(), Trait.EXTRA) for match in _TYPED.finditer(text)]
        ends = {found.end for found in typed}
        is_partly_spoken = re.search(r"\b(?:dot|underscore)\b", text)
        known = {found.value for found in typed}
        spoken = [found for found in _spoken_addresses(text) if is_partly_spoken or found.end not in ends]
        return typed + [found for found in spoken if found.value not in known]

    def _derive(self, text: str, now: datetime, held: str | None, others: Sequence[str]) -> Iterator[Found]:
        """A corrected domain: "no, it's dot org", "at outlook dot com"."""
        text = lowered(text)
        stated = self._find(text, now)[-1:]
        bases = [(found.value, Trait.FROM_MESSAGE) for found in stated] or anchors(held, others)[:1]
        for address, traits in bases:
            name, _, domain = address.partition("@")
            for match in _NEW_DOMAIN.finditer(text, stated[0].end if stated else 0):
                host, top = match["host"], match["top"].replace(" dot ", ".")
                host = host if host and not _LEAD_INS.fullmatch(host) else domain.split(".")[0]
                if host != "not" and f"{host}.{top}" != domain:
                    yield Found(*match.span(), f"{name}@{host}.{top}", traits)

    def normalize(self, label: str) -> str | None:
        label = label.strip().lower().removeprefix("mailto:")
        if match := re.fullmatch(rf"({_ADDRESS})|[^<>@]*<({_ADDRESS})>", label):
            return match[1] or match[2]
        return next((found.value for found in _spoken_addresses(label) if found[:2] == (0, len(label))), None)

    def invent(self, rng: random.Random, now: datetime) -> str:
        first, last = rng.choice(_NAMES), rng.choice([rng.choice(_SURNAMES), super().invent(rng, now)])
        name = rng.choice([first, first, first[0]]) + rng.choice([".", ".", ".", "", "", "_", "-"]) + last
        number = rng.choice(["", "", "", str(rng.randint(1, 99))])
        company = super().invent(rng, now) + rng.choice([".com", ".co.uk", ".org", ".net", ".io"])
        return f"{name}{number}@{rng.choice([*_DOMAINS, company, company])}"

    def say(self, value: str, rng: random.Random, now: datetime) -> str:
        if rng.random() < 0.6:
            return rng.choice([value] * 5 + [value.capitalize()])
        name, _, domain = value.partition("@")
        signs = {".": "dot", "_": "underscore", "-": rng.choice(["dash", "hyphen"]), "+": "plus"}
        words = []
        for piece in re.findall(r"[a-z']+|\d+|.", name):
            if piece.isdigit():
                spelt = " ".join(UNITS[int(digit)] for digit in piece)
                piece = rng.choice(
                    [piece, spelt, cardinal(int(piece)) if len(piece) < 3 and piece[0] != "0" else spelt]
                )
            elif piece.isalpha() and len(piece) < 7 and rng.random() < 0.1:
                piece = " ".join(piece)
            words.append(signs.get(piece, piece))
        spoken = f"{' '.join(words)} at {domain.replace('.', ' dot ')}"
        said = rng.choice([spoken] * 4 + [f"{' '.join(words)} at {domain}", f"{name} at {domain}"])
        return said if any(found.value == value for found in self._find(said, now)) else value
