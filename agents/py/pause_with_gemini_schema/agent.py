from collections.abc import Iterator

from google.adk import Workflow
from google.adk.events import RequestInput

ORDER = {
    "type": "object",
    "minProperties": 1,
    "maxProperties": 6,
    "properties": {
        "size": {"type": "integer", "enum": [1, 2, " ", "many"]},
        "rate": {"type": "number", "enum": [0.5]},
        "day": {"type": ["string", "null"], "format": "date", "minLength": 8, "maxLength": 10},
        "grade": {"type": "string", "enum": ["1"]},
        "flags": {"type": "array", "items": {"type": "boolean"}, "minItems": 1, "maxItems": 2},
        "gift": {"anyOf": [{"type": "string"}, {"type": "null"}]},
    },
}


def take_order() -> Iterator[RequestInput]:
    yield RequestInput(message="What would you like?", response_schema=ORDER)


root_agent = Workflow(name="bakery", edges=[("START", take_order)])
