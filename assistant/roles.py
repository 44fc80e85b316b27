"""What a column or a slot is for, as far as its name tells, and the English with which people ask for such a thing."""

import re
from functools import lru_cache

from ..schema.values import match_key

_ROLES = {
    "people": (r"people|guests|persons|party(?:size)?|tickets|seats|covers", ""),
    "nights": (r"stay|nights", ""),
    "departure": (r"departure|origin|from|pickup", r"where .*\bfrom"),
    "destination": (r"destination|to|dropoff", r"where .*\b(?:go|going|to)$"),
    "day": (r"(?:week)?day|date", r"(?:what|which) (?:day|date)"),
    "time": (r"time", r"what time|when"),
    "leaveat": (
        r"leave(?:at|s)?|departs|departuretime|starts?(?:at|time)?",
        r"(?:when|time) .*\b(?:leaves?|leaving|departs?|departing|departure|go|set off|starts?)"
        r"|departure(?: and \w+)? times?"
        r"|(?:departure|leave|leaving|start) time",
    ),
    "arriveby": (
        r"arrive(?:by|s)?|arrival(?:time)?|ends?(?:at|time)?",
        r"(?:when|time) .*\b(?:arriv\w+|gets? (?:\w+ )?(?:in|into|there|to)|reach|be there|ends?|finish)|arrival",
    ),
    "duration": (
        r"duration|length|(?:travel|journey)time",
        r"how long|how many (?:minutes|hours)|(?:travel|journey|trip) times?|length",
    ),
    "pricerange": (r"price(?:range|band|level)|budget", r"price ?range|pricey|dear|affordable"),
    "price": (
        r"\w*(?:price|cost|fare|fees?)\w*|(?:nightly|daily|hourly)?rate",
        r"how much|costs?|prices?(?! ?range)|fares?|fees?|charges?|rates?|admission|pay|set (?:me|us) back"
        r"|free(?: to| of| entry| entrance|$)",
    ),
    "hours": (r"(?:open|opening)?hours|open(?:s|ingtimes)", r"opens?|opening|closes?(?! to| by)|closing|shuts?|hours"),
    "phone": (
        r"(?:tele)?phone(?:number|no)?|tel|mobile",
        r"(?:tele)?phone|(?<!reference )(?<!confirmation )(?<!booking )(?<!train )(?<!ref )number(?! of)"
        r"|(?:ring|call|reach|contact) (?:them|it)|contact (?:details|info\w*)",
    ),
    "address": (
        r"(?:street)?address|street",
        r"add?ress?(?:es)?|street|(?:what|which) road|where(?:abouts)?(?: exactly)? (?:is|are|'s|it is|they are)"
        r"|where (?:\w+ ){0,3}find|how (?:do|can) (?:i|we) (?:get there|find)|directions",
    ),
    "postcode": (r"post(?:al)?code|zip(?:code)?", r"post(?:al)? ?codes?|zip"),
    "area": (
        r"area|district|neighbou?rhood|region",
        r"area|(?:part|side|end) of (?:the )?(?:town|city)|neighbou?rhood",
    ),
    "food": (r"food|cuisine", r"(?:what|which|kind of|type of|sort of) (?:food|cuisine)|what .*\b(?:serves?|cook)"),
    "stars": (r"stars|(?:star)?rating", r"stars?|rating|rated"),
    "internet": (r"internet|wifi", r"internet|wi ?fi|online"),
    "parking": (r"(?:car)?parking|carpark", r"parking|car park|(?:i|we|to|you) park|(?:leave|for) (?:the|my|our) car"),
    "type": (
        r"type|kind|category",
        r"(?:what|which|the|its|their) (?:\w+ )?(?:type|kind|sort)(?! of (?:food|cuisine))",
    ),
}
"""For each role, the names that have it and the words that ask for it. A read-back gives its details in this order."""
_ASKED = {role: re.compile(rf"\b(?:{asked})\b") for role, (_, asked) in _ROLES.items() if asked}
_EMPTY_WORDS = {"has", "the", "for", "per", "and", "allowed", "available", "number", "name", "friendly", "included"}
ORDER = list(_ROLES)


@lru_cache(maxsize=4096)
def role_of(name: str) -> str:
    """`bookpeople` and `party size` both give `people`. A name that tells nothing gives an empty string."""
    key = match_key(name)
    return next((role for role, (names, _) in _ROLES.items() if re.fullmatch(f"(?:book)?(?:{names})", key)), "")


def asked_roles(words: str) -> set[str]:
    """The roles that a sentence asks for. It is given as bare words in lower case."""
    return {role for role, asked in _ASKED.items() if asked.search(words)}


def stems(words: str) -> set[str]:
    """The words that carry meaning, without their endings, so that `parking` meets `park`."""
    return {
        re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", w) for w in words.split() if len(w) > 2 and w not in _EMPTY_WORDS
    }
