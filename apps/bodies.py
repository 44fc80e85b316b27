"""The bodies of the API's requests and responses, from which its OpenAPI document is made."""

from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, create_model

from ..tracking.session import Result

MEANINGS = {
    "state": "The filled slots. Edit it before you send the result back, to set or clear one.",
    "confidence": "For every slot, filled or not, the probability that it is right.",
    "changed": "The slots that the last user message set, changed or cleared.",
    "missing": "The required slots that are still empty, in the schema's order.",
    "user_acts": "What the last user message did, such as `agree` or `ask`.",
    "memory": "Opaque. It holds the latest messages.",
    "content": "The assistant's reply.",
    "template": "The reply before its values were filled in.",
    "acts": "What the reply does, such as `hotel-request-area`.",
    "first_choice": "Whether the template was the model's likeliest.",
    "domains": "The active domains.",
    "matches": "The number of matching rows in each active domain.",
    "pending": "The booking that was just read back, and waits for the user's agreement.",
    "handover": "Whether the user wanted something that the assistant cannot give.",
    "error": "Which of the database and booking functions raised, if one did.",
}


class SlotsRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    # Never a string, which `read_schema` would take for a path on this machine.
    form: dict[str, Any] | list[dict[str, Any]] | None = Field(
        None,
        alias="schema",
        description="The slots to track instead of the server's: a JSON Schema, tools or turnstate's own format.",
    )


class TurnRequest(SlotsRequest):
    messages: str | list[dict[str, Any]] = Field(
        description="One user message, or the chat messages since `previous`. An empty list only checks `previous`."
    )
    previous: dict[str, Any] | None = Field(None, description="The last result; its `state` may be edited.")
    now: str | None = Field(
        None, description="The user's date and time, such as `2027-03-10T09:00`; by default the server's."
    )


class Health(BaseModel):
    status: str = Field(description="Always `ok`.")
    task: str = Field(description="`dialogue-state-tracking`, or `task-oriented-dialogue` for an assistant.")
    slots: list[str] = Field(description="The names of the server's own slots.")
    takes_schema: bool = Field(description="Whether a request may bring a `schema`.")


class Refusal(BaseModel):
    detail: str = Field(description="What is wrong with the request.")


def result_body(replies: bool) -> type[BaseModel]:
    """A `Result` as a model, with the keys of an assistant's if it `replies`."""
    fields: dict[str, Any] = {}
    for key, kind in get_type_hints(Result).items():
        if key in Result.__required_keys__:
            fields[key] = kind, Field(description=MEANINGS.get(key))
        elif replies:
            fields[key] = kind, Field(None, description=MEANINGS.get(key))
    return create_model("Result", **fields)
