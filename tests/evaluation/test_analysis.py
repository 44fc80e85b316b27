import pytest
from helpers import user

from turnstate.evaluation import analysis
from turnstate.evaluation.report import Report
from turnstate.evaluation.scoring import score
from turnstate.evaluation.states import reliability
from turnstate.tracking import calibration


def dialogue(*states, confidence=(1, 1, 1, 1)):
    return {"messages": [user("text", s) | {"confidence": {"a": c}} for s, c in zip(states, confidence, strict=False)]}


def test_reliability_and_setting_the_least_sure_turns_aside():
    gold = dialogue(*[{"a": "x"}] * 4)
    turns = analysis.judged(dialogue({"a": "x"}, {}, {"a": "x"}, {"a": "y"}, confidence=[1, 0.3, 0.95, 0.9]), gold)
    assert reliability(analysis.ratings(turns)) == [(0.3, 0, 1), pytest.approx((0.95, 2 / 3, 3))]
    assert [(share, round(jga)) for share, _, jga in analysis.selective_accuracy(turns)][::3] == [(0, 50), (50, 100)]


def test_revisions_count_only_where_both_roll_outs_began_alike():
    first = dialogue({"b": "x", "c": "x", "d": "x"}, {})
    last = dialogue({"a": "x", "b": "y", "d": "x"}, {"a": "x"})
    found = analysis.revisions(last, first, dialogue({"a": "x", "b": "z", "c": "x"}, {}))
    assert [revision[:2] for revision in found] == [("added", "mended"), ("changed", "wrong"), ("deleted", "broke")]


def test_an_error_is_listed_once_where_it_began():
    gold = {"messages": [user("text", {"a": "x"}) for _ in range(6)]}
    del gold["messages"][1]["state"]
    predicted = dialogue({}, {}, {}, {"a": "y"}, {"a": "x"}, {"a": "y"}, confidence=[1] * 6)
    found = [(error.turn, error.value, error.lasted) for error in analysis.errors(predicted, gold)]
    assert found == [(1, "none", 2), (4, "y", 1), (6, "y", 1)]


def test_the_report_of_replies_alone_and_of_faultless_states():
    right = [dialogue({"a": "x"})]
    assert "No slot was wrong." in Report("t", score(right, right), right, right, None, [], (0, 1)).page()
    unlabelled = [{"messages": [{"role": "user", "content": "text"}]}]
    assert "12.50" in Report("t", {"bleu": 12.5}, right, unlabelled, right, [], (0, 0)).page()


def test_calibration_recovers_the_true_rates():
    probabilities = [0.9] * 10_000 + [0.99] * 10_000
    right = [n < 6000 for n in range(10_000)] + [n < 9000 for n in range(10_000)]
    fitted = calibration.fit(probabilities, right)
    assert calibration.calibrated([0.9, 0.99], *fitted) == pytest.approx([0.6, 0.9], abs=0.01)


def test_a_few_predictions_barely_move_the_calibration():
    assert calibration.calibrated([0.7], *calibration.fit([0.9, 0.99], [True, True])) == pytest.approx([0.7], abs=0.01)
