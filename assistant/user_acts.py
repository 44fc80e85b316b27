"""What an English message asks of a booking. Each pattern lists what counts, so that unclear words do nothing."""

import re
from dataclasses import dataclass
from typing import Self

_YES = (
    r"y|yes+|yeah?|yep|yup|aye|ok(?:ay)?|sure|correct|right|alright|fine|good|great|perfect|lovely|excellent|exactly"
    r"|absolutely|definitely|certainly|indeed|agreed?|confirm(?:ed)?|proceed|works?|of course|why not|please|spot on"
    r"|go (?:ahead|on|for it)|do (?:it|that|so)|(?:that|it) ?(?:'s|is) (?:it|the one)|that one|👍|retry"
    r"|(?:try(?: it| that)?|have) (?:again|another go)"
)
_FILLER = (
    r"oh|ah|well|thanks?|thank you|cheers|so much|very much|a lot|that|it|this|them|all|everything|is|'s|'d|'ll|are"
    r"|sounds?|looks?|would|will|be|do|i|we|you|can|could|let|like|and|then|now|just|the|my|a|for (?:me|us)|to me|with"
    r"|booking|reservation|table|room|tickets?|seats?|taxi|train|one more time|no problem"
)
_VERBS = {"book": "book|reserve|make|order", "change": "change|move|book|make", "cancel": "cancel"}
_NO = (
    r"no+|nope|nah|not? (?:thanks|thank you|now|yet|really)|wait|stop|hold on|hang on|keep it|leave it|wrong|incorrect"
)
_THING = r"(?:booking|reservation|table|room|seat|ticket|taxi|cab|car|ride|appointment)s?"
_BOOK = r"(?:book|reserve|order|purchase|buy)"
_LEAD = (
    r"(?:^|\b(?:please|just|then|and|also|so|now|ok|okay|yes|yeah|sure|thanks|ahead|let 's|lets|help|me|try|actually"
    r"|(?:can|could|would|will|may) (?:you|i|we)|(?:you|i|we) (?:can|could|'ll|will|should)"
    r"|(?:need|want|like|love|have|possible|able|try|trying|going|ready|hoping|looking|wanting|you) to"
    r"|you(?: 'd| would)?) )"
)


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")


_STARTS_YES, _STARTS_NO = (
    re.compile(rf"(?:(?:oh|ah|well|um+|hm+|actually) )*(?:{word})(?!\w)") for word in (_YES, _NO)
)
_ANY_YES, _ANY_NO, _ANY_FILLER = _words(_YES), _words(_NO), _words(_FILLER)
_REQUEST = re.compile(
    rf"{_LEAD}(?:{_BOOK}|(?:make|get|arrange|schedule|set up|do|send|call|find|give me|take)(?: \S+){{0,4}} {_THING})\b"
    rf"|\b(?:(?:need|needing|want|(?:'d|would) (?:\w+ )?(?:like|love)|looking for|help me with"
    rf"|(?:can|could|may) (?:i|we) have)(?: \S+){{0,3}} {_THING})\b"
    rf"|\b(?:need|want|like|get|have)(?: \S+){{0,3}} (?:booked|reserved)\b|\bhelp (?:\S+ ){{0,2}}booking\b"
    rf"|^(?:\S+ ){{0,3}}{_THING}(?: \S+){{0,9}} please\b|\btry(?: it| that)? again\b"
)
_HOLD = _words(
    rf"(?:not|never|no need)(?! (?:care|mind|matter|you|forget))(?: \S+){{0,5}} (?:{_BOOK}|booked|reserved)"
    rf"|(?:not|hold off|hold off on|before|without)(?: (?:i|we|you|be|to|want|need))* (?:{_BOOK}|booking|reserving)"
    rf"|not(?: \S+){{0,2}} (?:need|want|make|making|like)(?: (?:to|make|a|any|the|that))* {_THING}"
    r"|no (?:booking|reservation)s?|not (?:just )?yet|not (?:right )?now"
    r"|(?:just|only) (?:checking|asking|wondering|browsing|curious|wanted)|get back to you|think (?:about it|it over)"
    rf"|{_BOOK}(?: \S+){{0,3}} (?:myself|ourselves|later|another time)|hold off|never ?mind"
    r"|(?:let me|need to|have to) (?:ask|check|think)|changed my mind|forget (?:it|that)"
)
_ASKS = re.compile(
    r"(?:(?:and|so|but|also|ok|okay|well|just) )*(?:how(?! about)|what(?! about)|which|when|where|why(?! (?:do )?not)"
    r"|do(?= (?:i|we|you|they))|does|did|is(?! it possible)|are(?! you able)|(?:would|will)(?! you| it be possible)"
    r"|should|if (?:i|we)|(?:can|could) you (?:tell|let me know))\b"
)
_UNSURE = _words(
    r"might|maybe|perhaps|thinking|considering|wonder\w*|whether|suppose|in case|if (?:i|we)|know|find out"
)
_WANTS = _words(r"need|needs|want|like|love|please|make it|try|how about|what about")
_FACTS = _words(r"reference|confirmation|contact number|car")
_PAUSE = _words(r"wait|hold on|hang on")
_CANCEL = _words(rf"cancel|call (?:\S+ ){{0,2}}off|(?:scrap|undo|delete|remove|drop)(?: \S+){{0,2}} {_THING}")
_NO_CANCEL = _words(r"(?:not|never|no need)(?: \S+){0,3} cancel|cancel(?: \S+){0,3} (?:later|if)")
_KEEPS = re.compile(r"\b(?:keep|but not|except|leave)\b[^.!?,;]*")
_CHANGE = _words(r"change|move|switch|swap|instead|amend|update|modify|reschedule|extend|shorten|meant|replace|push")
_CORRECTION = _words(r"sorry|actually|oops|no|make (?:it|that)|rather|should (?:be|have)|(?:how|what) about|try")
_ANOTHER = _words(r"another|second|also|as well|too|additional|extra|separate|one more|return|back")
_EXISTING = _words(r"(?:my|our|that|the) (?:\S+ )?(?:booking|reservation)")


def _plain(text: str) -> str:
    """Lower case, with each contraction as a word of its own."""
    text = re.sub(r"[\u2019`]", "'", " ".join(text.lower().split()))
    text = re.sub(r"\b(?:can'?t|cannot)\b", "can not", re.sub(r"\bwon'?t\b", "will not", text))
    text = re.sub(r"n't\b|(?<=\bdo)nt\b|(?<=\bdid)nt\b|(?<=\bdoes)nt\b", " not", text)
    return re.sub(r"(?<=\w)(?='\w)", " ", re.sub(r"\b(that|it|let)s\b", r"\1's", text))


def _bare(text: str) -> str:
    return " ".join(re.findall(r"'?[^\W_]+|👍", text))


@dataclass(frozen=True)
class UserActs:
    """A user's message, cut into the clauses that state or request something and those that only ask."""

    text: str
    statements: list[str]
    questions: list[str]

    @classmethod
    def of(cls, message: str) -> Self:
        text = _plain(message)
        statements: list[str] = []
        questions: list[str] = []
        for sentence in re.split(r"[.!?;](?!\d)", text):
            asking = False
            for clause in filter(None, map(_bare, re.split(r",| - | but | and (?=wh|how|is |does )", sentence))):
                asking = bool(_ASKS.match(clause)) or (asking and not clause.startswith(("please", "can ", "could ")))
                (questions if asking else statements).append(clause)
        return cls(text, statements, questions)

    def _says(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, self.statements))

    def agrees(self, action: str, names: list[str], topics: list[str]) -> bool:
        """Whether the message is a plain yes to a read-back, and nothing else that could qualify it.

        It may repeat the action and the `names` of what was read back. After `and` or `also`, it may go on to a
        question or to one of the other `topics`.
        """
        answer, *rider = re.split(
            r"(?<=[,.!] )(?:and|also|i also|we also)\b|\band (?=wh|how|i also)", self.text, maxsplit=1
        )
        if rider and not (
            _ASKS.match(_bare(rider[0])) or _words("|".join(map(re.escape, topics)) or "$^").search(rider[0])
        ):
            return False
        repeats = _words("|".join([_VERBS[action], *(re.escape(_bare(_plain(name))) for name in names if name)]))
        words = _bare(answer)
        rest = _ANY_FILLER.sub("", repeats.sub("", _ANY_YES.sub("", words)))
        is_question = "?" in answer and not re.search(r"\b(?:can|could) you\b", words)
        is_question |= bool(re.match(r"(?:is|are|will|would|do) (?:it|that|this|you|i|we) \S", words))
        is_yes = _ANY_YES.search(words) or _words(_VERBS[action]).search(words)
        is_own = re.search(rf"\b(?:i|we) (?:'ll|will|can|could) (?:do|{_VERBS[action]})\b", words)
        is_thanks = re.fullmatch(r"(?:ok(?:ay)?|right|alright|fine) (?:thanks?|thank you|cheers) that 's all", words)
        return bool(is_yes) and not (rest.strip() or is_question or is_own or is_thanks or (rider and self.refuses))

    @property
    def is_bare(self) -> bool:
        """Whether the message holds nothing but a yes or a no, and so no value of any slot."""
        rest = _ANY_YES.sub("", _ANY_NO.sub("", _bare(self.text)))
        return not re.sub(rf"\b(?:{'|'.join(_VERBS.values())})\b", "", _ANY_FILLER.sub("", rest)).strip()

    @property
    def affirms(self) -> bool:
        return bool(_STARTS_YES.match(_bare(self.text))) and not self.refuses

    @property
    def refuses(self) -> bool:
        return bool(_STARTS_NO.match(_bare(self.text))) or self.holds_off or self._says(_NO_CANCEL) or self.pauses

    @property
    def pauses(self) -> bool:
        """Whether the user's last word on it is to wait."""
        last = next((c for c in reversed(self.statements) if _PAUSE.search(c) or _REQUEST.search(c)), "")
        return bool(_PAUSE.search(last))

    @property
    def holds_off(self) -> bool:
        """Whether the user says not to book, or not yet, and does not go on to ask for it after all."""
        last = next((c for c in reversed(self.statements) if _HOLD.search(c) or _REQUEST.search(c)), "")
        return bool(_HOLD.search(last)) or self._says(_words(rf"not (?:\S+ ){{0,2}}{_BOOK}\w*(?: \S+){{0,2}} yet"))

    @property
    def books(self) -> bool:
        asks = any(_REQUEST.search(clause) and not _UNSURE.search(clause) for clause in self.statements)
        return asks and not (self.holds_off or self.pauses)

    @property
    def wants(self) -> bool:
        return self._says(_WANTS) and not self._says(_UNSURE)

    @property
    def enquires(self) -> bool:
        """Whether the user only asks about something, such as its price."""
        musings = list(filter(_UNSURE.search, self.statements))
        gives = any(re.search(r"\d", clause) for clause in self.statements if clause not in musings)
        asks = any(not _FACTS.search(clause) for clause in self.questions + musings)
        return asks and not (gives or self.books or self.affirms or self.wants)

    @property
    def cancels(self) -> bool:
        return self._says(_CANCEL) and not (
            self._says(_NO_CANCEL) or self._says(_UNSURE) or (self.books and self.changes)
        )

    @property
    def unwanted(self) -> str:
        """The message without its words on what is to be kept."""
        return _bare(_KEEPS.sub("", self.text))

    @property
    def changes(self) -> bool:
        return any(
            _CHANGE.search(clause) and not re.search(r"\bnot (?:\S+ ){0,2}chang", clause) for clause in self.statements
        )

    @property
    def corrects(self) -> bool:
        return self._says(_CORRECTION)

    @property
    def adds(self) -> bool:
        """Whether the user wants a further booking beside an earlier one."""
        return self._says(_ANOTHER) and not self.changes

    @property
    def names_a_booking(self) -> bool:
        return self._says(_EXISTING)
