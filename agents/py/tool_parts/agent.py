"""Uses the helpers behind tools and models one by one, as the author of a toolset would."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi.openapi.models import APIKey
from google.adk.agents import Context, InvocationContext, LlmAgent
from google.adk.auth import AuthConfig, AuthCredential, AuthCredentialTypes
from google.adk.auth.auth_handler import AuthHandler
from google.adk.flows.llm_flows.functions import generate_client_function_call_id
from google.adk.models import BaseLlm, Gemini, LlmRequest
from google.adk.sessions import InMemorySessionService, Session, State
from google.adk.skills import Frontmatter, Resources, Skill
from google.adk.tools import FunctionTool
from google.adk.tools.skill_toolset import LoadSkillResourceTool, SkillToolset
from google.genai import types
from pydantic import BaseModel, Field

Row = dict[str, Any]


async def answer_each(rows: Row, answer: Callable[[Row], Awaitable[object]]) -> Row:
    """Of a refusal, gives only which of the row's `mentions` the message holds."""
    answers: Row = {}
    for label, row in rows.items():
        try:
            result = await answer(row)
            answers[label] = "nothing" if result is None else result
        except TypeError:
            answers[label] = "crashed"
        except Exception as error:
            answers[label] = {"refused": [w for w in row.get("mentions", []) if w in str(error)]}
    return answers


RANDOM_ID = re.compile(r"adk-[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}")
BINARY = (
    "Binary file detected. The content has been injected into the conversation history for you to"
    " analyze."
)

SAMPLES: dict[str, Callable[[], object]] = {
    "null": lambda: None,
    "nothing": lambda: None,
    "name": lambda: "gemini-9",
    "lookalike": lambda: {"model": "gemini-9"},
    "model": lambda: Gemini(model="gemini-9"),
}


def tool_context() -> Context:
    session = Session(id="batch", app_name="bakery", user_id="ann")
    return Context(
        InvocationContext(
            invocation_id="now", session=session, session_service=InMemorySessionService()
        )
    )


async def is_model(row: Row) -> bool:
    return isinstance(SAMPLES[row["sample"]](), BaseLlm)


# Python has one source of randomness, so the row's `crypto` has nothing to change.
async def count_ids(_: Row) -> int:
    ids = {generate_client_function_call_id() for _ in range(20)}
    return len(list(filter(RANDOM_ID.fullmatch, ids)))


async def attach(row: Row) -> list[str | None]:
    skill = Skill(
        frontmatter=Frontmatter(name="rye", description="A loaf."),
        instructions="",
        resources=Resources(assets={"crust.png": b"\xff\x00", "notes.md": "Knead."}),
    )
    tool, request = LoadSkillResourceTool(SkillToolset([skill])), LlmRequest()
    if "skill" in row:
        response = {"skill_name": row["skill"], "file_path": row["path"], "status": BINARY}
        part = types.Part.from_function_response(name=tool.name, response=response)
        request.contents.append(types.UserContent([part]))
    await tool.process_llm_request(tool_context=tool_context(), llm_request=request)
    last_parts = [each.parts[-1] for each in request.contents[1:] if each.parts]
    return [part.inline_data.mime_type if part.inline_data else None for part in last_parts]


async def declare(row: Row) -> list[str]:
    request = LlmRequest.model_validate({"config": {"tools": row.get("tools")}})
    for name in row["names"]:

        def bake() -> Row:
            """Bakes."""
            return {}

        bake.__name__ = name
        await FunctionTool(bake).process_llm_request(
            tool_context=tool_context(), llm_request=request
        )
    return [
        " ".join(one["name"] for one in each.get("function_declarations", [])) or "built in"
        for each in request.config.model_dump(exclude_none=True)["tools"]
    ]


async def write(row: Row) -> str:
    class Fields(BaseModel):
        other: str = Field(alias="a/b")
        label: str = Field(json_schema_extra={"$ref": row["ref"]})

    try:
        State({}, {}, Fields)["label"] = row["value"]
    except TypeError as error:
        return type(error).__name__
    return "written"


async def link(row: Row) -> str | None:
    key = row.get("key")
    raw = AuthCredential(auth_type=AuthCredentialTypes.API_KEY, api_key=key) if key else None
    scheme = APIKey.model_validate({"in": "header", "name": "key"})
    config = AuthConfig(auth_scheme=scheme, raw_auth_credential=raw, credential_key="gate")
    credential = AuthHandler(config).generate_auth_uri()
    return credential.api_key if credential else None


async def tell_models(rows: dict[str, Any]) -> Row:
    """Says which values are models."""
    return await answer_each(rows, is_model)


async def make_ids(rows: dict[str, Any]) -> Row:
    """Counts the distinct random ids among twenty."""
    return await answer_each(rows, count_ids)


async def attach_each(rows: dict[str, Any]) -> Row:
    """Lists the files that a skill adds to requests."""
    return await answer_each(rows, attach)


async def declare_each(rows: dict[str, Any]) -> Row:
    """Declares tools in requests."""
    return await answer_each(rows, declare)


async def write_each(rows: dict[str, Any]) -> Row:
    """Writes to text fields whose schema has a reference."""
    return await answer_each(rows, write)


async def link_each(rows: dict[str, Any]) -> Row:
    """Asks for sign-in links without an OAuth client."""
    return await answer_each(rows, link)


root_agent = LlmAgent(
    name="fitter",
    model="gemini-2.5-flash",
    instruction="Try the parts.",
    tools=[tell_models, make_ids, attach_each, declare_each, write_each, link_each],
)
