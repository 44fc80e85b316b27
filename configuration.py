"""The settings of both models. A paper's method and our default differ only in these."""

import json
from dataclasses import field, fields
from difflib import get_close_matches
from typing import Any

from huggingface_hub.dataclasses import strict
from huggingface_hub.errors import StrictDataclassFieldValidationError
from transformers import AutoConfig, PreTrainedConfig

from .dialogue import FORMAT_VERSION, InputError, SettingError, domains_of, refuse_unknown
from .runtime.checkpoints import Pushable
from .schema.slots import schema_from_json
from .tracking.calibration import IDENTITY
from .tracking.schema_index import SchemaIndex


def _typed[Config: type[PreTrainedConfig]](config_class: Config) -> Config:
    """Makes a config a strict dataclass, in which a value of the wrong type is a `SettingError`."""
    assign = strict(config_class).__setattr__

    def checked_assign(config: Any, name: str, value: Any) -> None:
        try:
            assign(config, name, value)
        except StrictDataclassFieldValidationError as error:
            raise SettingError(name, f"{name} has the wrong type: {error.__cause__}") from None

    config_class.__setattr__ = checked_assign  # type: ignore[method-assign]
    return config_class


@_typed
class CsilConfig(Pushable, PreTrainedConfig):  # type: ignore[misc]
    """Configures `CsilModel`.

    Attributes:
        encoder_config: The config of any BERT-family encoder.
        schema: The slots, each with the fields of `schema.Slot`. The `point` scorer takes any, in any order.
        scorer: `match` is the paper's (equations 1 to 5). `point` can also keep, copy and point at a value.
        passes: L, the number of times that the scorer runs on a turn.
        alpha: A slot whose confidence exceeds this is handed to the next pass (equation 7).
        gamma: The exponent of the confidence penalty (equation 6).
        persistence: How much of a rival value's probability outlasts a turn; 0 takes each state as certain.
        average_passes: Whether a turn's answer is the mean of its passes, or the last one's, as in the paper.
        settled: A turn whose slots are all surer than this gets no further pass; 1 spares none.
        keep_unlike_apart: Whether slots that are `unlike` each other are kept from taking one value.
        train_all_passes: Whether every pass has a loss, or only the last, as in the paper.
        window: How many of the latest messages the model reads.
        focus: How many of those go through the encoder under the `point` scorer, which only skims the earlier ones.
        max_tokens: The longest input. The oldest text is cut first.
        attention_heads: The heads of the slot-word attention.
        head_size: The width of the `point` scorer.
        head_layers: Its depth.
        max_span: The most words in a value that it points at, unless the value is a known one.
        reads_slots: Whether it has learnt to know a slot by its name and description, as format 1 had not.
        residuals: The names of the vectors that it has learnt for particular slots, domains and values.
        user_acts: What it has learnt to tell of a user's message, such as `agree`.
        dropout: The dropout rate throughout the model, the encoder included.
        calibration: The slope and bias with which a result's confidences are scaled, fitted on validation.
        fingerprints: Checksums of the lists that the weights were made for, which show if one was edited since.
        format_version: The version of the checkpoint format.
    """

    model_type = "csil"
    sub_configs = {"encoder_config": AutoConfig}

    encoder_config: Any = None
    schema: dict[str, Any] = field(default_factory=dict)
    scorer: str = "point"
    passes: int = 2
    alpha: float | int = 0.6
    gamma: float | int = 0.06
    persistence: float | int = 0.8
    average_passes: bool = True
    settled: float | int = 0.9
    keep_unlike_apart: bool = True
    train_all_passes: bool = True
    window: int = 6
    focus: int = 2
    max_tokens: int = 512
    attention_heads: int = 4
    head_size: int = 128
    head_layers: int = 2
    max_span: int = 12
    reads_slots: bool = True
    residuals: list[str] = field(default_factory=list)
    user_acts: list[str] = field(default_factory=list)
    dropout: float | int = 0.0
    calibration: list[float | int] = field(default_factory=lambda: list(IDENTITY))
    fingerprints: dict[str, int] = field(default_factory=dict)
    format_version: int = FORMAT_VERSION

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > FORMAT_VERSION:
            raise InputError(
                f"this checkpoint has format version {self.format_version}, and this turnstate reads up to "
                f"{FORMAT_VERSION}; upgrade turnstate"
            )
        if self.format_version == 1:  # it was trained to mend the values of every slot
            self.schema = {name: {"completes": True, "respells": True} | slot for name, slot in self.schema.items()}
            self.schema = dict(sorted(self.schema.items()))
            if self.scorer == "point":
                self.residuals, self.reads_slots = SchemaIndex(schema_from_json(self.schema)).residuals(), False
            else:
                self.average_passes, self.settled, self.keep_unlike_apart = False, 1.0, False
            self.format_version, self.fingerprints = 2, {}
            kwargs.pop("max_listed", None)
        if not isinstance(self.encoder_config, PreTrainedConfig):
            self.encoder_config = AutoConfig.for_model(**(self.encoder_config or {"model_type": "bert"}))
        ours = [*settings_of(type(self)), "schema", "encoder_config"]
        extra = [key for key in kwargs if not hasattr(PreTrainedConfig, key) and key != "attn_implementation"]
        if self.transformers_version:  # a saved config also holds what libraries have added to it
            extra = [key for key in extra if get_close_matches(key, ours, cutoff=0.75)]
        refuse_unknown(extra, ours, "setting")
        self.check()
        super().__post_init__(**kwargs)

    @property
    def is_pretrained(self) -> bool:
        """Whether the model comes from pre-training on many schemas, which is also where it learns the user's acts."""
        return bool(self.user_acts)

    def to_json_string(self, use_diff: bool = True) -> str:
        """The slots keep their order."""
        return json.dumps(json.loads(super().to_json_string(use_diff)) | {"schema": self.schema}, indent=2) + "\n"

    def row_lists(self) -> dict[str, list[str]]:
        """The lists whose items each have a row in the weights, besides a paper's scorer's listed values."""
        slots = [] if self.scorer == "point" else list(self.schema)
        return {"slots": slots, "residuals": self.residuals, "user_acts": self.user_acts}

    def check(self) -> None:
        """Refuse a setting that is out of its range, or at odds with another."""
        for name, (valid, expected) in self._rules().items():
            if not valid:
                raise SettingError(name, f"{name} must be {expected}, found {getattr(self, name)!r}")

    def _rules(self) -> dict[str, tuple[bool, str]]:
        counts = "passes", "window", "focus", "attention_heads", "head_layers", "max_span"
        return {name: (getattr(self, name) >= 1, "1 or more") for name in counts} | {
            "scorer": (self.scorer in ("point", "match"), "point or match"),
            "alpha": (0 <= self.alpha <= 1, "between 0 and 1"),
            "settled": (0 <= self.settled <= 1, "between 0 and 1"),
            "persistence": (0 <= self.persistence < 1, "at least 0 and below 1"),
            "gamma": (self.gamma >= 0, "0 or more"),
            "dropout": (0 <= self.dropout < 1, "at least 0 and below 1"),
            "max_tokens": (self.max_tokens >= 64, "64 or more"),
            "head_size": (self.head_size % max(self.attention_heads, 1) == 0, "a multiple of attention_heads"),
        }


@_typed
class DotsConfig(CsilConfig):
    """Configures `DotsModel`. The fields of `CsilConfig` describe its belief tracker.

    Attributes:
        scorer: `generate` is the paper's gates and GRU; `point` is the default tracker's.
        domain_state: Whether the active domains are classified and read on the next turn.
        reencode: Whether the encoder runs again for the acts and for the reply, as in the paper.
        shared_vocabulary: Whether the decoders write the encoder's tokens, as in the paper, or the corpus's words.
        decoder_size: The width of the GRUs; 0 for the encoder's.
        beams: The number of candidate replies.
        word_reward: What each word adds to a candidate's log-probability, which alone favours curt replies.
        max_reply_tokens: The longest reply.
        symbols: The tokens that the encoder's vocabulary lacks, from the corpus.
        policy: From the corpus: what each domain's bookings need and give, and which values take capitals.
        default_database: The bundled database that `turnstate.load` uses when it is given none.
    """

    model_type = "dots"

    domain_state: bool = True
    reencode: bool = False
    shared_vocabulary: bool = False
    decoder_size: int = 256
    beams: int = 4
    word_reward: float | int = 0.8
    max_reply_tokens: int = 60
    symbols: list[str] = field(default_factory=list)
    policy: dict[str, Any] = field(default_factory=dict)
    default_database: str | None = None

    def row_lists(self) -> dict[str, list[str]]:
        return super().row_lists() | {"symbols": self.symbols, "domains": domains_of(sorted(self.schema))}

    def _rules(self) -> dict[str, tuple[bool, str]]:
        generates = self.scorer == "generate"
        return super()._rules() | {
            "scorer": (self.scorer in ("point", "generate"), "point or generate"),
            "passes": (self.passes == 1 if generates else self.passes >= 1, "1 or more, and 1 for `generate`"),
            "reencode": (self.reencode or not generates, "true for `generate`"),
            "shared_vocabulary": (self.shared_vocabulary or not self.reencode, "true with `reencode`"),
            "decoder_size": (self.decoder_size % max(self.attention_heads, 1) == 0, "a multiple of attention_heads"),
            "beams": (self.beams >= 1, "1 or more"),
        }


def settings_of(config_class: type[CsilConfig]) -> dict[str, Any]:
    """The fields of a config that a recipe sets, with their defaults. The others come from the data or the encoder."""
    general = {general_field.name for general_field in fields(PreTrainedConfig)} | {"format_version", "reads_slots"}
    return {
        f.name: f.default
        for f in fields(config_class)
        if f.name not in general and isinstance(f.default, int | float | str)
    }
