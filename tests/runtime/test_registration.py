"""The models are registered with transformers whichever is imported first, and not before transformers is."""

import pytest
from helpers import python

import turnstate

CHECK = """
from transformers import AutoConfig
from transformers.pipelines import get_supported_tasks
assert type(AutoConfig.for_model("dots")).__module__ == "turnstate.configuration"
assert {"dialogue-state-tracking", "task-oriented-dialogue"} <= set(get_supported_tasks())
"""


@pytest.mark.parametrize(
    "imports",
    [
        "import turnstate, sys; assert not {'torch', 'transformers'} & sys.modules.keys()",
        "import transformers, turnstate",
        "from turnstate import CsilConfig",
        "import turnstate.loading",
        "from turnstate.modeling_dots import DotsModel",
        "import turnstate; from transformers.utils.logging import get_logger",
        "import turnstate, importlib.util; assert importlib.util.find_spec('transformers').origin",
        "import turnstate.evaluation.metrics",
    ],
)
def test_any_order_of_imports(imports):
    python("-c", imports + CHECK)


@pytest.mark.parametrize("name", turnstate.__all__)
def test_every_exported_name_is_there(name):
    assert getattr(turnstate, name).__name__ == name
