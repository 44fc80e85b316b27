"""Numbers, amounts of money and head counts, as people type and speak them.

text2num does not serve: it gives no value for "half a dozen", "two and a half", "twelve pounds fifty" or "2.5k".
"""

import random
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from itertools import islice, product

from .numerals import BELOW_100, BELOW_1000, DIGIT, ORDINAL, TWO_DIGITS, UNITS, cardinal, find_durations, worth
from .values import PLAIN, Found, Trait, ValueType, anchors, lowered, match_key, with_parts

_NUMBER = re.compile(
    rf"(?<![\d:.])(?P<digits>\d{{1,3}}(?:,\d{{3}})+|\d+(?:\.\d+)?)(?![:.]?\d| ?[ap]\.?m\b)"
    rf"|\b(?:(?:a|{BELOW_1000}) thousand\b(?:(?: and)? {BELOW_1000})?|{BELOW_1000}"
    rf"|(?:single|couple|pair|both|dozen|(?:just|only) (?:for )?me|myself|alone|solo)\b)",
    re.IGNORECASE | re.ASCII,
)
_DIGIT_GROUPS = re.compile(r"(?<![\d:.])\d{2,}(?:[ -]\d{2,})+(?!:?\d)", re.ASCII)
_NORMAL = re.compile(r"-?\d+(?:\.\d+)?", re.ASCII)
_CURRENCY = r"(?:dollars?|bucks?|pounds?|quid|euros?|usd|gbp|eur)\b"
_MONEY_BEFORE, _MONEY_AFTER = re.compile(r"[$£€¥₹] ?$"), re.compile(rf" ?(?:{_CURRENCY}|[$£€])")
_ONE_DIGIT = rf"(?:zero|oh|{DIGIT})\b"
_HUNDREDS = rf"(?:(?:(?:a|{BELOW_100})\ )?hundred\b(?:(?:\ and)?\ {BELOW_100})?|{BELOW_100})"
_AMOUNT = re.compile(
    rf"""(?P<minus>\b(?:minus|negative)\ |(?<![\w)%-])(?<!\d\ )-[$£€]?(?=\d))?
    (?: (?<![\d:.,/])(?P<digits>\d{{1,3}}(?:,\d{{3}}){{1,4}}(?:\.\d{{1,6}})?|\d{{1,12}}(?:\.\d{{1,6}})?
          |(?<!\w)\.\d{{1,6}})(?![:.]?\d)
      | \b(?P<words>(?:(?:a|{_HUNDREDS})\ million,?\ (?:and\ )?)?(?:(?:a|{_HUNDREDS})\ thousand,?\ (?:and\ )?)?
          {_HUNDREDS}(?!\ thousand)|(?:(?:a|{_HUNDREDS})\ million\ )?{_HUNDREDS}\ thousand\b
          |(?:a\ )?couple(?:\ of)?(?=\ (?:hundred|thousand|grand|dozen))|nought\b)
      | \b(?P<fraction>half|(?:a\ )?quarter|three[ -]quarters)\b(?:(?:\ of)?\ a(?=\ (?:dozen|million|grand)))?
      | \b(?:a(?=\ (?:dozen|million|grand\b|{_CURRENCY}))|(?=point\ {_ONE_DIGIT}))
    )
    (?: \ ?point\ (?P<decimals>{_ONE_DIGIT}(?:\ {_ONE_DIGIT}){{0,5}}|{BELOW_100})
      | \ and\ (?P<part>a\ half|a\ quarter|three\ quarters)\b
      | \ ?(?P<glyph>[\u00bc-\u00be]) | \ (?P<over>[1-7])/(?P<under>[2348])\b
    )?
    (?:\ ?(?P<scale>k|grand|hundred|thousand|million|mil|dozen|(?<=\d)m)\b)?
    (?: \ ?(?P<small>p|pence|cents?)\b(?!\.?\ ?m\b)
      | \ {_CURRENCY}(?:\ and)?\ (?P<cents>\d\d?\b|{BELOW_100})(?:\ ?(?:p|pence|cents?)\b)?
    )?""",
    re.VERBOSE | re.ASCII,
)
_SCALES = {"k": 1000, "grand": 1000, "dozen": 12, "m": 10**6, "mil": 10**6}
_FRACTIONS = {"half": Decimal("0.5"), "quarter": Decimal("0.25"), "quarters": Decimal("0.75")}
_PIECES = re.compile(
    rf"\b(?P<run>(?:(?:double|triple|{_ONE_DIGIT})[ -]){{1,15}}{_ONE_DIGIT})"
    rf"|\b(?P<high>{BELOW_100})[ -](?P<low>{TWO_DIGITS})"
)
_WRITTEN = re.compile(r"(?<![\d.,/])(?:\d{1,3}(?:[. ]\d{3}){0,3},\d\d?|[1-7]/[2348]|[\u00bc-\u00be])(?![\d/]|[.,]\d)")
_IMPLIED = dict.fromkeys(["no", "none", "nothing", "nil", "nobody", "without"], 0)
_IMPLIED |= dict.fromkeys(["a", "an", "another", "once", "me", "own"], 1)
_IMPLIED |= {"twice": 2, "twin": 2, "twins": 2, "few": 3, "trio": 3, "triplets": 3, "fiver": 5, "tenner": 10}
_IMPLYING = re.compile(
    rf"\b(?:{ORDINAL}|(?!no\b(?! [a-z])|own\b(?<!my own)|an? (?:bit|lot|few|little|couple|half|dozen)\b)"
    rf"(?:{'|'.join(_IMPLIED)})\b(?! (?:hundred|thousand|million|m)\b))"
)
_PERSON = (
    "wife|husband|partner|(?:girl|boy)?friend|fiancee?|spouse|other half|(?:grand)?(?:son|daughter|child|mother|father)"
    "|mum|mom|dad|sister|brother|aunt|uncle|niece|nephew|cousin|colleague|boss|mate|kid|baby|toddler|infant|boy|girl"
    "|teen(?:ager)?|adult|guest|neighbou?r|nan|gran|grandma|grandpa|grandad|missus|hubby"
)
_PEOPLE = re.compile(
    r"\b(?:(?P<two>(?:(?:my|our|his|her|the) )?(?:(?:grand)?parents|in-laws|twins?))"
    rf"|(?:my|our|his|her|their|the|an?|another) (?:[a-z]{{2,9}} )?(?:{_PERSON})|(?<=and )(?:{_PERSON}|i|an? [a-z]+)"
    r"|me|someone|somebody)\b"
)
_AND = re.compile(
    r"(?: [a-z'-]{1,12}){0,3}(?:,? (?:and|plus|with|n) |, | ?[&+] ?)(?:[a-z]{2,5} |another )?| [a-z]{2,12} (?:the )?"
)
_MORE = re.compile(
    r"^(?:oh,? )?and\b|\+|\b(?:more|another|extra|add(?:ed|ing|itional)?|plus|too|also|as well|join(?:s|ing)?|up"
    r"|increase|raise|bump|higher|along|on top)\b"
)
_LESS = re.compile(
    r"\b(?:less|fewer|minus|drop(?:s|ped|ping)?|off|out|away|remove|down|lower|reduce|cut|cancel(?:l?ed)?|lose|lost"
    r"|(?:can'?t|cannot|won'?t|isn'?t|aren'?t|not|no longer) (?:be )?(?:come|coming|make|join|joining|going))\b"
)
_TIMES = re.compile(r"\b(?:(?P<two>double|twice)|(?P<three>triple|treble)|halve|half)\b")
_COMPARED = re.compile(r"\b(?:than|as many|as much)\b")
_YEAR = re.compile(r"\b(last|this|next) year\b")
_CONVERSIONS = {"minute": 1 / 60, "hour": 60, "week": 7, "month": 30, "year": 12}


def find_numbers(text: str) -> Iterator[Found]:
    """Every plain number in a text, as digits. Groups such as those of a phone number are also found joined."""
    for match in _NUMBER.finditer(text):
        yield Found(*match.span(), match["digits"].replace(",", "") if match["digits"] else str(worth(match[0])))
    for match in _DIGIT_GROUPS.finditer(text):
        yield Found(*match.span(), match_key(match[0]))


def _digits(number: Decimal | float) -> str:
    """A number without an exponent or needless zeros."""
    text = f"{Decimal(str(number)):f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def _amounts(text: str) -> Iterator[Found]:
    """Numbers with a sign, a fraction, a scale or cents."""
    for match in _AMOUNT.finditer(text):
        if not match[0]:
            continue
        if match["fraction"]:
            amount = _FRACTIONS[re.split("[ -]", match["fraction"])[-1]]
        else:
            unsaid = "0" if match["decimals"] else "1"
            amount = Decimal(match["digits"].replace(",", "") if match["digits"] else worth(match["words"] or unsaid))
        if said := match["decimals"]:
            is_spelt = re.match(_ONE_DIGIT, said)
            amount += Decimal("0." + "".join(str(worth(word)) for word in (said.split() if is_spelt else [said])))
        amount += _FRACTIONS[match["part"].split()[1]] if match["part"] else 0
        amount += Decimal(unicodedata.numeric(match["glyph"] or "0")) + Decimal(match["over"] or 0) / int(
            match["under"] or 1
        )
        amount *= _SCALES.get(match["scale"]) or worth(match["scale"] or "1")
        amount += Decimal(worth(match["cents"] or "0")) / 100
        traits = Trait.MONEY if match["small"] or match["cents"] else PLAIN
        if match["small"]:
            amount, traits = amount / 100, traits | Trait.CONVERTED
        if match["scale"] == "m" or (match["fraction"] and not match["scale"]):
            traits |= Trait.LOOSE
        yield Found(*match.span(), _digits(-amount if match["minus"] else amount), traits)


def _pieces(text: str) -> Iterator[Found]:
    """Numbers that are said in pieces ("four fifty", "one oh four") or written as `12,50` or `3/4`."""
    for match in _PIECES.finditer(text):
        if match["run"]:
            spelt = re.sub(r"double[ -](\w+)", r"\1 \1", re.sub(r"triple[ -](\w+)", r"\1 \1 \1", match[0]))
            yield Found(*match.span(), "".join(str(worth(word)) for word in re.split("[ -]", spelt)), Trait.JOINED)
        else:
            whole = 100 * worth(match["high"]) + worth(match["low"])
            yield Found(*match.span(), str(whole), Trait.JOINED)
            yield Found(*match.span(), _digits(Decimal(whole) / 100), Trait.JOINED | Trait.CONVERTED)
    for match in _WRITTEN.finditer(text):
        over, slash, under = match[0].partition("/")
        if "," in over:
            yield Found(*match.span(), _digits(Decimal(re.sub("[. ]", "", over).replace(",", "."))))
        else:
            value = int(over) / int(under) if slash else unicodedata.numeric(over)
            yield Found(*match.span(), _digits(round(value, 3)), Trait.LOOSE)


def _implied(text: str, now: datetime) -> Iterator[Found]:
    """Numbers that other words imply ("no children", "the third floor"), and durations in the next unit."""
    for match in _IMPLYING.finditer(text):
        yield Found(*match.span(), str(_IMPLIED.get(match[0]) or worth(match[0])), Trait.LOOSE)
    for match in _YEAR.finditer(text) if "year" in text else ():
        yield Found(*match.span(), str(now.year + ["last", "this", "next"].index(match[1]) - 1), Trait.LOOSE)
    for start, end, amount, unit in find_durations(text):
        if amount % 1 or "fortnight" in text[start:end]:
            yield Found(start, end, _digits(round(amount, 2)))
        converted = round(amount * _CONVERSIONS.get(unit, 0), 6)
        if converted and converted % 0.25 == 0:
            yield Found(start, end, _digits(converted), Trait.CONVERTED)


def _terms(text: str, numbers: list[Found]) -> list[Found]:
    """What may be added up, in the order of the text: whole numbers, and people who are named one by one."""
    people = [Found(*match.span(), "2" if match["two"] else "1", Trait.LOOSE) for match in _PEOPLE.finditer(text)]
    terms: list[Found] = []
    for term in sorted([*numbers, *people], key=lambda found: (found.start, -found.end)):
        if term.value.isdigit() and len(term.value) < 5 and (not terms or term.start >= terms[-1].end):
            terms.append(term)
    return terms


def _sums(text: str, terms: list[Found], traits: Trait) -> Iterator[Found]:
    """The totals of up to five terms in a row: "2 adults and 3 children", "me, my wife and our son"."""
    for at, first in enumerate(terms):
        total, end = int(first.value), first.end
        for term in terms[at + 1 : at + 5]:
            is_next_person = term.start == end + 1 and Trait.LOOSE in term.traits and Trait.LOOSE in first.traits
            if not (is_next_person or _AND.fullmatch(text, end, term.start)):
                break
            total, end = total + int(term.value), term.end
            yield Found(first.start, end, str(total), traits | Trait.SUM)


class NumberType(ValueType):
    """Digits, without separators or a currency."""

    expected = "a number"
    is_ordered = True

    def _find(self, text: str, now: datetime) -> list[Found]:
        plain, text = list(find_numbers(text)), lowered(text)
        taken = {found[:2] for found in plain}
        extra = [found for found in _amounts(text) if found[:2] not in taken]
        terms = _terms(text, plain)
        counted = [term for term in terms if Trait.LOOSE not in term.traits]
        extra += [*_pieces(text), *_implied(text, now), *_sums(text, terms, PLAIN if counted == terms else Trait.LOOSE)]
        extra += _sums(text, counted, PLAIN) if counted != terms else ()
        candidates = with_parts(plain + [found.having(Trait.EXTRA) for found in extra])
        return [
            found.having(Trait.MONEY)
            if _MONEY_BEFORE.search(text, max(0, found.start - 2), found.start) or _MONEY_AFTER.match(text, found.end)
            else found
            for found in candidates
        ]

    def rests_on_now(self, text: str, now: datetime) -> bool:
        return bool(_YEAR.search(lowered(text)))

    def _derive(self, text: str, now: datetime, held: str | None, others: Sequence[str]) -> Iterator[Found]:
        text = lowered(text)
        signs = [sign for sign, cue in ((1, _MORE), (-1, _LESS)) if cue.search(text)]
        bases = anchors(held, others)[: None if _COMPARED.search(text) else 1]
        is_large = bool(bases) and Decimal(bases[0][0]) >= 5000
        if not (signs or is_large or _TIMES.search(text)):
            return
        steps = list(islice(self._steps(text, now), 6))
        for step in steps if is_large else ():  # After 32,000, "make it 35" is 35,000.
            if Trait.LOOSE not in step.traits and 0 < Decimal(step.value) < 1000:
                yield step._replace(value=_digits(1000 * Decimal(step.value))).having(bases[0][1] | Trait.CONVERTED)
        stated = [step for step in steps if Trait.LOOSE not in step.traits][:1]
        for anchor, traits, since in [
            *((value, traits, 0) for value, traits in bases),
            *((step.value, Trait.FROM_MESSAGE, step.end) for step in stated if not held),
        ]:
            for match in islice(_TIMES.finditer(text, since), 2):
                factor = Decimal(2 if match["two"] else 3 if match["three"] else "0.5")
                yield Found(*match.span(), _digits(Decimal(anchor) * factor), traits | Trait.CONVERTED)
            for (start, end, value, said), sign in product(steps, signs):
                total = Decimal(anchor) + sign * Decimal(value)
                if total >= 0 and Decimal(value) and start >= since:
                    way = Trait.SUM if sign > 0 else Trait.SUM | Trait.BACKWARD
                    yield Found(start, end, _digits(total), traits | said | way)

    def _steps(self, text: str, now: datetime) -> Iterator[Found]:
        """The amounts by which a message may change a number."""
        yield from (found for found in NumberType._find(self, text, now) if Trait.PART not in found.traits)
        yield from _terms(text, [])

    def normalize(self, label: str) -> str | None:
        label = re.sub(rf"[$£€¥₹%]|\b{_CURRENCY}$", "", lowered(label)).strip().removeprefix("+")
        if _NORMAL.fullmatch(label):
            return label
        if re.fullmatch(r"\d{1,3}(?: \d{3})+", label, re.ASCII):
            return label.replace(" ", "")
        readings = [*_amounts(label), *_pieces(label)]
        values = {found.value for found in readings if found[:2] == (0, len(label))}
        return values.pop() if len(values) == 1 else None

    def key(self, value: str) -> str:
        number = NumberType.normalize(self, value)
        return _digits(Decimal(number)) if number else value.strip().casefold()

    def parse(self, value: str) -> float:
        return float(value)

    def invent(self, rng: random.Random, now: datetime) -> str:
        whole = rng.choice([rng.randint(1, 12), rng.randint(1, 100), 5 * rng.randint(1, 100), 50 * rng.randint(1, 200)])
        return _digits(whole + Decimal(rng.choice(["0"] * 8 + ["0.5", "0.5", "0.25", "0.99"])))

    def say(self, value: str, rng: random.Random, now: datetime) -> str:
        """The number alone, without a currency or a unit."""
        number = Decimal(value)
        whole, decimals = int(abs(number)), _digits(number).partition(".")[2]
        if whole >= 10**9 or len(decimals) > 6:
            return value
        if number < 0:
            return rng.choice([value, "minus " + cardinal(whole) if not decimals else value])
        words = cardinal(whole, rng.choice(" -"), rng.choice([" ", " and "]))
        ways = [value, value, value, f"{number:,}"]
        if decimals:
            ways.append(f"{words} point {' '.join(UNITS[int(digit)] for digit in decimals)}")
            ways += [f"{number:,.2f}"] * 2 * (len(decimals) < 3)
            ways += [f"{words} and a half", f"{whole} and a half"] * (decimals == "5" and whole > 0)
            if 0 < whole < 100 and len(decimals) < 3 and decimals[0] != "0":
                ways.append(f"{words} {cardinal(int(decimals.ljust(2, '0')))}")
            return rng.choice(ways)
        ways += [words, words, re.sub("^one (?=hundred|thousand|million)", "a ", words)]
        if 1000 <= whole < 10**6 and whole % 100 == 0:
            ways.append(_digits(number / 1000) + rng.choice(["k", "k", " thousand"]))
            ways += [f"{cardinal(whole // 100)} hundred"] * (whole < 10_000 and whole % 1000 > 0)
        if 100 < whole < 1000 and whole % 100 >= 10:
            ways.append(f"{UNITS[whole // 100]} {cardinal(whole % 100)}")
        return rng.choice(ways + {6: ["half a dozen"], 12: ["a dozen"], 24: ["two dozen"]}.get(whole, []))


class IntegerType(NumberType):
    """A whole number."""

    expected = "a whole number"

    def _whole(self, candidates: Iterable[Found]) -> Iterator[Found]:
        return (found._replace(value=value) for found in candidates if (value := self.normalize(found.value)))

    def _find(self, text: str, now: datetime) -> list[Found]:
        return list(self._whole(super()._find(text, now)))

    def derive(self, text: str, now: datetime, held: str | None, others: Sequence[str], before: str) -> Iterator[Found]:
        return self._whole(super().derive(text, now, held, others, before))

    def normalize(self, label: str) -> str | None:
        number = label if _NORMAL.fullmatch(label) else super().normalize(label)
        return digits if number and "." not in (digits := _digits(Decimal(number))) else None

    def parse(self, value: str) -> int:
        return int(Decimal(value))

    def invent(self, rng: random.Random, now: datetime) -> str:
        return str(rng.randint(1, rng.choice([6, 12, 40, 500])))
