from datetime import date
from typing import Annotated, Any, Literal
from uuid import UUID

from google.adk.agents import LlmAgent
from google.adk.sessions.state import State, StateSchemaError
from pydantic import BaseModel, Field, ValidationError

SAFE = 2**53 - 1
COUNTS = ["minLength", "maxLength", "minItems", "maxItems"]


class Extra(BaseModel):
    paid: bool


class Form(BaseModel):
    name: str = Field(min_length=2, max_length=8)
    tags: list[str] = Field(min_length=1, max_length=3)
    mail: str = Field(json_schema_extra={"format": "email"})
    badge: UUID
    code: str = Field(pattern="^[A-Z]+$")
    nothing: None
    kind: Literal["guest"]
    status: Literal["null", "valid"]
    count: int = Field(ge=-SAFE, le=SAFE)
    floor: int = Field(ge=1, le=5)
    weight: float
    drink: str = "tea"
    extra: Extra


class NumberedForm(Form):
    serial: int = Field(json_schema_extra={"format": "int64"})


# adk-python sends JSON Schema as it is, and exports no converter.
def respelt(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        return respelt(definitions[schema["$ref"].split("/")[-1]], definitions)
    result = {
        key: str(value) if key in COUNTS else value
        for key, value in schema.items()
        if key not in ("title", "$defs")
    }
    result["type"] = schema["type"].upper()
    if schema["type"] == "null":
        result["nullable"] = True
    if "const" in schema:
        result["enum"] = [result.pop("const")]
    if "items" in schema:
        result["items"] = respelt(schema["items"], definitions)
    if "properties" in schema:
        result["properties"] = {
            name: respelt(each, definitions) for name, each in schema["properties"].items()
        }
    return result


def spell(form: Literal["zod4", "zod3", "text"]) -> dict[str, Any]:
    """Gives a form in Gemini's spelling."""
    if form == "text":
        return {"refused": True}
    schema = (NumberedForm if form == "zod3" else Form).model_json_schema()
    return respelt(schema, schema["$defs"])


class Place(BaseModel):
    town: str


class Chain(BaseModel):
    next: "Chain | None"


class Ledger(BaseModel):
    home: Place
    work: Place
    stops: list[Place] = Field(min_length=1, max_length=2)
    either: Place | bool
    note: Annotated[str, Field(min_length=2, max_length=4)] | None
    size: Literal[1, 2]
    rate: float = Field(ge=0.5, le=1.5)
    grade: Literal["1", "2"]
    day: date
    chain: Chain


def refuses(key: str, value: Any) -> bool:
    try:
        State({}, {}, Ledger)[key] = value
    except StateSchemaError:
        return True
    return False


def write(values: dict[str, Any]) -> dict[str, list[str]]:
    """Says which of these values each ledger refuses."""
    refused = sorted(key for key, value in values.items() if refuses(key, value))
    return dict.fromkeys(["zod4", "zod3", "gemini"], refused)


def answer(value: dict[str, Any]) -> dict[str, Any]:
    """Checks an answer against the surveyor's schema."""
    try:
        return {"accepted": Place.model_validate(value).model_dump()}
    except ValidationError:
        return {"refused": True}


root_agent = LlmAgent(
    name="registrar",
    model="gemini-2.5-flash",
    instruction="Check the forms.",
    tools=[spell, write, answer],
)
