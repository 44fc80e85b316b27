"""The processor of DoTS, which adds what the decoders read to a tracker's."""

from transformers import PreTrainedTokenizerBase

from .assistant.gates import GateFeaturizer
from .assistant.policy_state import tokens_class
from .configuration import DotsConfig
from .processing_csil import CsilProcessor
from .tracking.pointing import PointFeaturizer


class DotsProcessor(CsilProcessor):
    """`featurizer` serves the belief tracker, and `state_tokens` the decoders of acts and replies."""

    config_class = DotsConfig
    featurizers = {"point": PointFeaturizer, "generate": GateFeaturizer}

    def __init__(self, tokenizer: PreTrainedTokenizerBase, config: DotsConfig) -> None:
        super().__init__(tokenizer, config)
        self.state_tokens = tokens_class(config.reencode)(self.featurizer, config)
