import pytest
from helpers import user

from turnstate.evaluation import analysis


def dialogue(*states, confidence=(1, 1, 1, 1)):
    return {"messages": [user("text", s) | {"confidence": {"a": c}} for s, c in zip(states, confidence, strict=False)]}


def test_reliability_and_setting_the_least_sure_turns_aside():
    gold = dialogue(*[{"a": "x"}] * 4)
    turns = analysis.judged(dialogue({"a": "x"}, {}, {"a": "x"}, {"a": "y"}, confidence=[1, 0.3, 0.95, 0.9]), gold)
    assert analysis.reliability(turns) == [(0.3, 0, 1), pytest.approx((0.95, 2 / 3, 3))]
    assert [(share, round(jga)) for share, _, jga in analysis.selective_accuracy(turns)][::3] == [(0, 50), (50, 100)]


def test_revisions_count_only_where_both_roll_outs_began_alike():
    first = dialogue({"b": "x", "c": "x", "d": "x"}, {})
    last = dialogue({"a": "x", "b": "y", "d": "x"}, {"a": "x"})
    found = analysis.revisions(last, first, dialogue({"a": "x", "b": "z", "c": "x"}, {}))
    assert [revision[:2] for revision in found] == [("added", "mended"), ("changed", "wrong"), ("deleted", "broke")]
