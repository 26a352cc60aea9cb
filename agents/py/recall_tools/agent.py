"""Shows what the built-in tools for memory and artifacts add to a request."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from google.adk.agents import InvocationContext, LlmAgent
from google.adk.events import Event
from google.adk.memory import BaseMemoryService, InMemoryMemoryService
from google.adk.memory.base_memory_service import SearchMemoryResponse
from google.adk.models import LlmRequest
from google.adk.sessions import InMemorySessionService, Session
from google.adk.tools import BaseTool, ToolContext
from google.adk.tools.load_artifacts_tool import load_artifacts_tool
from google.adk.tools.load_memory_tool import load_memory_tool
from google.adk.tools.preload_memory_tool import preload_memory_tool
from google.genai import types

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


TOOLS: dict[str, BaseTool] = {
    "preload": preload_memory_tool,
    "load": load_memory_tool,
    "artifacts": load_artifacts_tool,
}


class FixedMemory(BaseMemoryService):
    def __init__(self, memories: list[Row] | str) -> None:
        self.memories = memories

    async def add_session_to_memory(self, session: Session) -> None:
        pass

    async def search_memory(
        self, *, app_name: str, user_id: str, query: str
    ) -> SearchMemoryResponse:
        if self.memories == "fails":
            raise RuntimeError("The index is down.")
        return SearchMemoryResponse.model_validate({"memories": self.memories})


def context_of(row: Row) -> ToolContext:
    invocation = InvocationContext(
        invocation_id="visit",
        agent=root_agent,
        session=Session(id="visit", app_name="diary", user_id="kim"),
        user_content=types.Content(role="user", parts=row.get("message", [{"text": "Boats?"}])),
        memory_service=FixedMemory(row["memories"]) if "memories" in row else None,
        session_service=InMemorySessionService(),
    )
    return ToolContext(invocation)


def summary_of(declaration: types.FunctionDeclaration) -> str:
    kind = (declaration.parameters_json_schema or {})["type"].upper()
    return f"{declaration.name} {str(bool(declaration.description)).lower()} {kind}"


async def prepare(row: Row) -> Row:
    request = LlmRequest()
    await TOOLS[row["tool"]].process_llm_request(tool_context=context_of(row), llm_request=request)
    # adk-python puts memories into a message.
    messages = [part.text or "" for each in request.contents for part in each.parts or []]
    added = "".join([str(request.config.system_instruction or ""), *messages])
    quoted = re.search(r"<PAST_CONVERSATIONS>\n(.*)\n</PAST", added, re.DOTALL)
    return {
        "adds_text": added != "",
        "quoted": quoted[1].split("\n") if quoted else [],
        "declared": [
            summary_of(each)
            for tool in request.config.tools or []
            if isinstance(tool, types.Tool)
            for each in tool.function_declarations or []
        ],
    }


async def call(row: Row) -> Row:
    result = await TOOLS[row["tool"]].run_async(
        args={"query": "boat"}, tool_context=context_of(row)
    )
    return {"holds": [word for word in row.get("mentions", []) if word in str(result)]}


async def search(row: Row) -> list[Row]:
    service = InMemoryMemoryService()
    for name, contents in row["sessions"].items():
        events = [Event(author=name, content=content) for content in contents]
        await service.add_session_to_memory(
            Session(id=name, app_name="diary", user_id="kim", events=events)
        )
    found = await service.search_memory(app_name="diary", user_id="kim", query=row["query"])
    return [
        {
            "author": each.author,
            "parts": len(each.content.parts or []),
            "dated": bool(each.timestamp),
        }
        for each in found.memories
    ]


async def prepare_each(rows: dict[str, Any]) -> Row:
    """Lets tools add to a request."""
    return await answer_each(rows, prepare)


async def call_each(rows: dict[str, Any]) -> Row:
    """Calls tools."""
    return await answer_each(rows, call)


async def search_each(rows: dict[str, Any]) -> Row:
    """Searches diaries."""
    return await answer_each(rows, search)


root_agent: LlmAgent = LlmAgent(
    name="archivist",
    model="gemini-2.5-flash",
    instruction="Mind the archive.",
    tools=[prepare_each, call_each, search_each],
)
