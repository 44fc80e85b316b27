"""What a user's message does: it agrees, refuses, asks, or asks for another row, a booking, a change or a cancellation.

The tracker's head decides that. The patterns here hold it back where a booking is at stake, label a corpus that has no
user acts, and stand in for the head in a checkpoint that has none. Each lists what counts, so unclear words do nothing.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Self

_YES = (
    r"y|yes+|yeah?|yep|yup|aye|ok(?:ay)?|sure|correct|right|alright|fine|good|great|perfect|lovely|excellent|exactly"
    r"|wonderful|brilliant|super|absolutely|definitely|certainly|indeed|agreed?|confirm(?:ed)?|proceed|works?"
    r"|of course|why not|please|spot on"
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
    r"(?:(?:and|so|but|also|ok|okay|well|just) )*(?:how(?! about)|what(?! about)|which|who|when|where"
    r"|why(?! (?:do )?not)"
    r"|do(?= (?:i|we|you|they))|does|did|is(?! it possible)|are(?! you able)|(?:would|will)(?! you| it be possible)"
    r"|should|if (?:i|we)|(?:can|could) you (?:tell|let me know))\b"
)
_UNSURE = _words(
    r"might|maybe|perhaps|thinking|considering|wonder\w*|whether|suppose|in case|if (?:i|we)|know|find out"
)
_WANTS = _words(r"need|needs|want|like|love|please|make it|try|how about|what about")
_FACTS = _words(r"reference|confirmation|contact number|car")
_PAUSE = _words(
    r"(?<!can not )wait|hold on|hang on|bear with me|(?:one|a|two) (?:moment|sec|secs|tick)|just a (?:minute|second)"
)
_CANCEL = _words(rf"cancel|call (?:\S+ ){{0,2}}off|(?:scrap|undo|delete|remove|drop)(?: \S+){{0,2}} {_THING}")
_NO_CANCEL = _words(r"(?:not|never|no need)(?: \S+){0,3} cancel|cancel(?: \S+){0,3} (?:later|if)")
_KEEPS = re.compile(r"\b(?:keep|but not|except|leave)\b[^.!?,;]*")
_CHANGE = _words(r"change|move|switch|swap|instead|amend|update|modify|reschedule|extend|shorten|meant|replace|push")
_CORRECTION = _words(r"sorry|actually|oops|no|make (?:it|that)|rather|should (?:be|have)|(?:how|what) about|try")
_ANOTHER = _words(r"another|second|also|as well|too|additional|extra|separate|one more|return|back")
_OTHER_ROW = _words(
    r"(?:some|any)(?:thing|where|place) (?:else|different)|(?:what|where) else|alternatives?"
    r"|(?:another|other|different) (?:ones?|options?|places?|choices?|suggestions?|\w+ (?:instead|please)$)"
    r"|(?:any|the|what|some) others?|(?:another|any more)$|not (?:that|this) (?:one|place)"
    r"|(?:suggest|recommend|show me|find|there|got|have|try|about)(?: me| us)? (?:another|a different)"
    r"|not (?:like|fancy|keen on) (?:the (?:sound|look) of )?(?:it|that|this)(?: one| place)?$"
)
_QUALIFIES = _words(
    r"if|but|unless|provided|providing|as long|only|though|although|except|instead|not|no(?! problem| worries)|never"
    r"|wait|maybe|perhaps|later|first|before|after|bye|goodbye|myself|ourselves|let me|rather|actually"
    r"|and (?!thank|book|cancel)\w+"
)
_INFORMATION = _words(
    r"(?:can|could|may) (?:i|we) (?:\w+ )?(?:have|get|know)(?: me)? (?:the|their|its|that|your)"
    r"|(?:give|tell|send) (?:me|us)|you know (?:the|their|its)"
    r"|(?:need|want|like|get|have|provide)(?: me| us)?(?: with| to know)? (?:the|their|its|it 's|your)|to know"
    r"|remind me"
)
_SEARCHES = _words(
    r"(?:is|are) there|do you (?:have|know)|have you got|what (?:\w+ )?(?:is there|are there|do you have)"
)
_EXISTING = _words(r"(?:my|our|that|the) (?:\S+ )?(?:booking|reservation)")


def plain(text: str) -> str:
    """Lower case, with each contraction as a word of its own."""
    text = re.sub(r"[\u2019`]", "'", " ".join(text.lower().split()))
    text = re.sub(r"\b(?:can'?t|cannot)\b", "can not", re.sub(r"\bwon'?t\b", "will not", text))
    text = re.sub(r"n't\b|(?<=\bdo)nt\b|(?<=\bdid)nt\b|(?<=\bdoes)nt\b", " not", text)
    return re.sub(r"(?<=\w)(?='\w)", " ", re.sub(r"\b(that|it|let)s\b", r"\1's", text))


def bare(text: str) -> str:
    return " ".join(re.findall(r"'?[^\W_]+|👍", text))


@dataclass(frozen=True)
class UserActs:
    """A user's message, cut into the clauses that state or request something and those that only ask.

    Attributes:
        learnt: The acts that the tracker's head found, or `None` if the checkpoint has no such head.
    """

    text: str
    statements: list[str]
    questions: list[str]
    learnt: frozenset[str] | None = None

    @classmethod
    def of(cls, message: str, learnt: Collection[str] | None = None) -> Self:
        text = plain(message)
        statements: list[str] = []
        questions: list[str] = []
        for sentence in re.split(r"[.!?;](?!\d)", text):
            asking = False
            for clause in filter(None, map(bare, re.split(r",| - | but | and (?=wh|how|is |does )", sentence))):
                asking = bool(_ASKS.match(clause)) or (asking and not clause.startswith(("please", "can ", "could ")))
                (questions if asking else statements).append(clause)
        return cls(text, statements, questions, None if learnt is None else frozenset(learnt))

    @cached_property
    def names(self) -> frozenset[str]:
        """The learnt acts, or else those that the patterns find."""
        if self.learnt is not None:
            return self.learnt
        books = any(_REQUEST.search(clause) and not _UNSURE.search(clause) for clause in self.statements)
        books &= not (self.holds_off or self.pauses)
        changes = any(_CHANGE.search(c) and not re.search(r"\bnot (?:\S+ ){0,2}chang", c) for c in self.statements)
        refuses = bool(_STARTS_NO.match(bare(self.text))) or self._objects
        found = {
            "agree": _STARTS_YES.match(bare(self.text)) and not refuses,
            "refuse": refuses,
            "another": any(map(_OTHER_ROW.search, self.statements + self.questions)) and not books,
            "ask": self._says(_INFORMATION) or any(not _SEARCHES.search(clause) for clause in self.questions),
            "book": books,
            "change": changes,
            "cancel": self._says(_CANCEL) and not (self._says(_UNSURE) or (books and changes)),
        }
        return frozenset(name for name, is_found in found.items() if is_found)

    def _says(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, self.statements))

    def agrees(self, action: str, names: list[str], topics: list[str]) -> bool:
        """Whether the message is a yes to a read-back, and nothing else that could qualify it.

        It may repeat the action and the `names` of what was read back. After `and` or `also`, it may go on to a
        question or to one of the other `topics`. Without a head, every word must be known to belong in a yes.
        """
        answer, *rider = re.split(
            r"(?<=[,.!] )(?:and|also|i also|we also)\b|\band (?=wh|how|i also)", self.text, maxsplit=1
        )
        if rider and not (
            _ASKS.match(bare(rider[0])) or _words("|".join(map(re.escape, topics)) or "$^").search(rider[0])
        ):
            return False
        words = bare(answer)
        named = _words("|".join(re.escape(bare(plain(name))) for name in names if name) or "$^").sub("", words)
        is_question = "?" in answer and not re.search(r"\b(?:can|could) you\b", words)
        is_question |= bool(re.match(r"(?:is|are|will|would|do) (?:it|that|this|you|i|we) \S", words))
        is_own = re.search(rf"\b(?:i|we) (?:'ll|will|can|could) (?:do|{_VERBS[action]})\b", words)
        is_thanks = re.fullmatch(r"(?:ok(?:ay)?|right|alright|fine) (?:thanks?|thank you|cheers) that 's all", words)
        if is_question or is_own or is_thanks or (rider and self.refuses):
            return False
        verbs = _words(_VERBS[action])
        rest = verbs.sub("", _ANY_YES.sub("", named))
        if not _ANY_FILLER.sub("", rest).strip():
            return bool(_ANY_YES.search(words) or verbs.search(words))
        if self.learnt is None:
            return False
        fitting = {"agree", action, *(["book"] if action == "change" else []), *(["ask", "book"] if rider else [])}
        is_contrary = _QUALIFIES.search(rest) or (action == "book" and _CANCEL.search(rest)) or self._objects
        return "agree" in self.learnt and self.learnt <= fitting and not is_contrary

    @cached_property
    def is_bare(self) -> bool:
        """Whether the message holds nothing but a yes or a no, and so no value of any slot."""
        rest = _ANY_YES.sub("", _ANY_NO.sub("", bare(self.text)))
        return not re.sub(rf"\b(?:{'|'.join(_VERBS.values())})\b", "", _ANY_FILLER.sub("", rest)).strip()

    @property
    def affirms(self) -> bool:
        return "agree" in self.names and not self.refuses

    @property
    def refuses(self) -> bool:
        return "refuse" in self.names or self._objects

    @cached_property
    def _objects(self) -> bool:
        return self.holds_off or self.pauses or self._says(_NO_CANCEL)

    @cached_property
    def pauses(self) -> bool:
        """Whether the user's last word on it is to wait."""
        last = next((c for c in reversed(self.statements) if _PAUSE.search(c) or _REQUEST.search(c)), "")
        return bool(_PAUSE.search(last))

    @cached_property
    def holds_off(self) -> bool:
        """Whether the user says not to book, or not yet, and does not go on to ask for it after all."""
        last = next((c for c in reversed(self.statements) if _HOLD.search(c) or _REQUEST.search(c)), "")
        return bool(_HOLD.search(last)) or self._says(_words(rf"not (?:\S+ ){{0,2}}{_BOOK}\w*(?: \S+){{0,2}} yet"))

    @property
    def _muses(self) -> bool:
        """Whether the message only asks or wonders, and so orders nothing."""
        return all(map(_UNSURE.search, self.statements))

    @property
    def books(self) -> bool:
        return "book" in self.names and not (self.holds_off or self.pauses or self._muses)

    @property
    def wants(self) -> bool:
        return self._says(_WANTS) and not self._says(_UNSURE)

    @cached_property
    def enquires(self) -> bool:
        """Whether the user only asks about something, such as its price."""
        musings = list(filter(_UNSURE.search, self.statements))
        gives = any(re.search(r"\d", clause) for clause in self.statements if clause not in musings)
        asks = any(not _FACTS.search(clause) for clause in self.questions + musings)
        return asks and not (gives or self.books or self.affirms or self.wants)

    @property
    def cancels(self) -> bool:
        return "cancel" in self.names and not (self._says(_NO_CANCEL) or self._muses)

    @property
    def unwanted(self) -> str:
        """The message without its words on what is to be kept."""
        return bare(_KEEPS.sub("", self.text))

    @property
    def changes(self) -> bool:
        return "change" in self.names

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


def asks_for_information(words: str) -> bool:
    """Whether the bare words of a sentence ask to be told something, even if they are no question."""
    return bool(_ASKS.match(words) or _INFORMATION.search(words))
