"""Puts the same rows to a session service in memory and to the server's own."""

import math
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.events import Event, EventActions
from google.adk.sessions import BaseSessionService, InMemorySessionService, Session, State
from google.adk.sessions.base_session_service import GetSessionConfig
from google.adk.tools import ToolContext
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


# A row's times are seconds from here, so that no clock shows in an answer.
START = datetime(2020, 1, 1, tzinfo=UTC).timestamp()


def shown(session: Session) -> Row:
    name = "generated" if len(session.id) > 30 else session.id
    updated = session.last_update_time
    return {
        "key": f"{session.app_name}/{session.user_id}/{name}",
        "state": dict(session.state),
        "events": [
            part.text
            for event in session.events
            if event.content
            for part in event.content.parts or []
        ],
        "updated": "now" if abs(time.time() - updated) < 3600 else round(updated - START),
    }


def paged(sessions: list[Session], row: Row) -> Row:
    """adk-python lists everything, so the order and the pages are made here."""
    sign = {"asc": 1, "desc": -1}.get(row.get("order", ""), 0)
    sessions.sort(key=lambda each: (sign * each.last_update_time, each.id))
    total = len(sessions)
    limit = row.get("limit", total)
    start = (row["page"] - 1) * limit if "page" in row else row.get("offset", 0)
    found = [shown(each) for each in sessions[start : start + limit]]
    return {
        "found": found
        if row.get("full")
        else [f"{each['key']} {each['updated']}" for each in found],
        "page": row.get("page", start // limit + 1 if row.get("limit") else 1),
        "limit": limit,
        "totalItems": total,
        "totalPages": math.ceil(total / limit) if limit else 0,
    }


class Ledger:
    def __init__(self) -> None:
        self.held: dict[str, Session] = {}
        self.deltas: dict[str | None, Row] = {}

    async def answer(self, service: BaseSessionService, row: Row) -> object:
        owner = {"app_name": row.get("app", "inn"), "user_id": row.get("user", "kim")}
        key = {**owner, "session_id": row.get("id")}
        name = str(key)
        match row["do"]:
            case "create" | "open":
                found = (
                    await service.get_session(**key)
                    if row["do"] == "open" and "id" in row
                    else None
                )
                self.held[name] = found or await service.create_session(
                    **key, state=row.get("state")
                )
                return shown(self.held[name])
            case "get":
                after = START + row["after"] if "after" in row else None
                config = GetSessionConfig(
                    num_recent_events=row.get("recent"), after_timestamp=after
                )
                found = await service.get_session(**key, config=config)
                return found and shown(found)
            case "list":
                return paged((await service.list_sessions(**owner)).sessions, row)
            case "delete":
                await service.delete_session(**key)
            case "write":
                delta = self.deltas[row["pending"]] = {}
                state = State(self.held[name].state, delta)
                if row.get("at_once"):
                    state.update(row["state"])
                else:
                    for field, value in row["state"].items():
                        state[field] = value
            case "append":
                self.held.setdefault(name, Session(id=row["id"], **owner))
                session = await service.get_session(**key) if row.get("reread") else self.held[name]
                assert session
                changes = self.deltas[row["pending"]] if "pending" in row else row.get("state", {})
                event = Event(
                    id=row.get("event") or row["text"],
                    invocation_id="stay",
                    author="host",
                    timestamp=START + row.get("at", 0),
                    partial=row.get("partial"),
                    content=types.ModelContent(row["text"]),
                    actions=EventActions(state_delta=changes),
                )
                saved = await service.append_event(session, event)
                rest = shown(session) if row.get("full") else {"delta": saved.actions.state_delta}
                return {"saved": saved.id, **rest}
        return None


memory = InMemorySessionService()
of_memory, of_server = Ledger(), Ledger()


async def in_memory(rows: dict[str, Any]) -> Row:
    """Uses a service in memory."""
    return await answer_each(rows, lambda row: of_memory.answer(memory, row))


async def on_server(rows: dict[str, Any], tool_context: ToolContext) -> Row:
    """Uses the server's service."""
    service = tool_context.get_invocation_context().session_service
    return await answer_each(rows, lambda row: of_server.answer(service, row))


root_agent = LlmAgent(
    name="innkeeper",
    model="gemini-2.5-flash",
    instruction="Keep the ledger.",
    tools=[in_memory, on_server],
)
