import json
import re
from typing import Any

from google.adk.agents import Context, InvocationContext, LlmAgent
from google.adk.examples import Example
from google.adk.models import LlmRequest
from google.adk.plugins.global_instruction_plugin import GlobalInstructionPlugin
from google.adk.sessions import InMemorySessionService, Session
from google.adk.tools import ExampleTool
from google.genai import types

Values = dict[str, Any]


def context(message: types.Content | None = None) -> Context:
    session = Session(id="log", app_name="harbour", user_id="ann", state={"port": "Leith"})
    return Context(
        InvocationContext(
            invocation_id="now",
            session=session,
            session_service=InMemorySessionService(),
            user_content=message,
        )
    )


def instruction_of(request: LlmRequest) -> Values:
    return {"instruction": request.config.model_dump(exclude_none=True).get("system_instruction")}


async def prepend(title: str, text: str, computed: bool, request: Values) -> Values:
    """Puts a global instruction into a request."""
    llm_request = LlmRequest.model_validate(request)
    plugin = GlobalInstructionPlugin((lambda _: text) if computed else text)
    await plugin.before_model_callback(callback_context=context(), llm_request=llm_request)
    return {title: instruction_of(llm_request)}


def field_of(value: object, field: str, otherwise: str) -> str:
    if not isinstance(value, dict) or field not in value:
        return otherwise
    return (
        value[field]
        if isinstance(value[field], str)
        else json.dumps(value[field], separators=(",", ":"))
    )


async def fill_for_node(title: str, text: str, scope: Values) -> Values:
    """Fills a global instruction from the input of a node and the outputs before it."""
    # adk-python fills in only state and artifacts.
    outputs = scope.get("outputsByNode", {})
    text = re.sub(
        r"<\w+\.(\w+) from (\w+)>", lambda m: field_of(outputs.get(m[2]), m[1], m[0]), text
    )
    text = re.sub(
        r"{\w+\.(\w+)(\??)}",
        lambda m: field_of(scope.get("input"), m[1], "" if m[2] else m[0]),
        text,
    )
    return await prepend(title, text, False, {})


async def illustrate(title: str, message: Values, example: Values, request: Values) -> Values:
    """Puts an example into a request."""
    llm_request = LlmRequest.model_validate(request)
    await ExampleTool([Example.model_validate(example)]).process_llm_request(
        tool_context=context(types.Content.model_validate(message)), llm_request=llm_request
    )
    return {title: instruction_of(llm_request)}


def police(title: str, outcome: str, answers: list[str]) -> Values:
    """Puts one call before a policy several times, with the answers yes, no or none."""
    # adk-python ships no `SecurityPlugin`, so these are the decisions of a port.
    steps: list[str] = []
    waiting = False
    for answer in answers:
        if not steps:
            waiting = outcome == "CONFIRM"
            steps.append({"CONFIRM": "partial, asks", "DENY": "error"}.get(outcome, "runs"))
        elif waiting:
            waiting = answer == "none"
            steps.append({"none": "partial", "yes": "runs", "no": "error, answer left"}[answer])
        else:
            steps.append("runs")
    return {title: {"steps": steps, "consulted": 1 if outcome else 0}}


root_agent = LlmAgent(
    name="editor",
    model="gemini-2.5-flash",
    instruction="Try the editors.",
    tools=[prepend, fill_for_node, illustrate, police],
)
