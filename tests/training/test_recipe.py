"""Recipes and flags."""

import pytest

from turnstate.training.recipe import parse_recipe


def test_flags_override_a_recipe_which_overrides_its_base(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "recipe: csil-paper\nlearning_rate: 3e-5\nalpha: 0.5\ngamma: 1\neval_strategy: no\n"
    )
    recipe = parse_recipe(["--recipe", str(tmp_path / "mine.yaml"), "--alpha", "0.7", "--output_dir", "out"])
    assert (recipe.args.learning_rate, recipe.args.eval_strategy) == (3e-5, "no")
    assert [recipe.settings[name] for name in ("scorer", "alpha", "gamma")] == ["match", 0.7, 1]


def test_a_recipe_with_an_empty_base_extends_the_default(tmp_path):
    (tmp_path / "mine.yaml").write_text("recipe:\nalpha: 0.5\n")
    recipe = parse_recipe(["--recipe", str(tmp_path / "mine.yaml"), "--output_dir", "out"])
    assert (recipe.model_type, recipe.settings["alpha"]) == ("csil", 0.5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "alpha: 0.5\nlerning_rate: 1\n",
            "r.yaml:2: unknown key 'lerning_rate' in a csil recipe; did you mean 'learning_rate'?",
        ),
        ("\npasses: two\n", "r.yaml:2: passes must be a valid integer"),
        ("\n\nalpha: 7\n", "r.yaml:3: alpha must be between 0 and 1"),
        ("beams: 2\n", "r.yaml:1: unknown key 'beams'"),
        ("alpha: 0.5\n  gamma: 1\n", "r.yaml:2: invalid YAML"),
        ("recipe: star\n", "r.yaml:1: a recipe can extend"),
        ("encoder: /no/such/encoder\n", "r.yaml:1: /no/such/encoder: no such encoder"),
        ("model: /no/such/model\n", "r.yaml:1: /no/such/model: no such folder"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_line(tmp_path, refused, text, message):
    (tmp_path / "r.yaml").write_text(text)
    assert message in refused("train", "--recipe", tmp_path / "r.yaml", "--output_dir", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_flags_take_dashes_switches_and_negations():
    flags = "--output-dir=out --do_predict --no_freeze_word_embeddings --train-all-passes false --report_to none"
    recipe = parse_recipe(flags.split())
    assert (recipe.args.output_dir, recipe.args.do_predict, recipe.args.report_to) == ("out", True, [])
    assert recipe.args.freeze_word_embeddings is recipe.settings["train_all_passes"] is False


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--lerning_rate 1", "unknown flag --lerning_rate; did you mean '--learning_rate'?"),
        ("--passes 1.5", "--passes: passes must be a valid integer, found '1.5'"),
        ("--eval_strategy often", "eval_strategy must be 'no', 'steps' or 'epoch', found 'often'"),
        ("--beams 2", "unknown key 'beams' in a csil recipe"),
        ("--data", "--data: expected one argument"),
        ("--label_smoothing_factor 0.1", "label_smoothing_factor cannot apply"),
    ],
)
def test_a_bad_flag_is_refused(tmp_path, refused, flags, message):
    assert message in refused("train", "--output_dir", tmp_path / "out", *flags.split())


def test_the_help_fits_a_screen_and_leads_to_the_rest(capsys, monkeypatch):
    def shown(flag):
        with pytest.raises(SystemExit, match="0"):
            parse_recipe([flag])
        return capsys.readouterr().out

    monkeypatch.setenv("COLUMNS", "80")
    short, whole = shown("--help"), shown("--help-all")
    assert len(short.splitlines()) <= 24
    assert all(flag in short for flag in ("--recipe", "--data", "--head_learning_rate", "--help-all"))
    assert all(flag in whole and flag not in short for flag in ("--alpha", "--beams", "--user_column", "--adam_beta1"))
