"""Makes services and states as start-up code would. Nothing here connects to anything."""

import os
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

from google.adk.agents import LlmAgent
from google.adk.artifacts import FileArtifactService, GcsArtifactService, InMemoryArtifactService
from google.adk.sessions import DatabaseSessionService, InMemorySessionService, Session, State
from google.adk.sessions.state import StateSchemaError
from google.auth.credentials import AnonymousCredentials
from pydantic import BaseModel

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


STORE = os.environ["STORE"]

# adk-python loads a database's driver at once, and only some of these are installed.
DATABASES = ("postgres", "postgresql", "mysql", "mariadb", "mssql", "sqlite")


async def make_service(row: Row) -> object:
    uri = row.get("uri", "").replace("$HOST", urlsplit(STORE).netloc)
    scheme = uri.partition("://")[0]
    match row["of"], scheme:
        case "sessions", "memory":
            return InMemorySessionService.__name__
        case "sessions", _ if scheme in DATABASES:
            return DatabaseSessionService.__name__
        case "sessions" | "database", _:
            return type(DatabaseSessionService(uri)).__name__
        case "artifacts", "memory":
            return InMemoryArtifactService.__name__
        case "artifacts", "file":
            return FileArtifactService.__name__
        case "artifacts", "gs":
            return GcsArtifactService.__name__
        case "artifacts", _:
            raise ValueError(f"No artifact service has the scheme {scheme}.")
    service = GcsArtifactService(
        "crates",
        project="depot",
        credentials=AnonymousCredentials(),  # type: ignore[no-untyped-call]
        client_options={"api_endpoint": STORE},
    )
    return await service.list_artifact_keys(app_name="depot", user_id="kim", session_id="a")


class Stock(BaseModel):
    crates: float
    label: str


async def write_state(row: Row) -> Row:
    value, delta = dict(row.get("value", {})), dict(row.get("delta", {}))
    state = State(value, delta, Stock if row.get("checked") else None)
    forbidden = False
    try:
        for key, each in row.get("set", {}).items():
            state[key] = each
        if "update" in row:
            state.update(row["update"])
    except StateSchemaError:
        forbidden = True
    return {
        "forbidden": forbidden,
        "value": value,
        "delta": delta,
        "changed": state.has_delta(),
        "whole": state.to_dict(),
        "read": [[key in state, state.get(key, "default")] for key in row.get("read", [])],
    }


async def merge(row: Row) -> Row:
    state = {
        key: value
        for key, value in row.get("session", {}).items()
        if not key.startswith(State.TEMP_PREFIX)
    }
    for prefix, scope in ((State.APP_PREFIX, "app"), (State.USER_PREFIX, "user")):
        state |= {prefix + key: value for key, value in row.get(scope, {}).items()}
    session = Session(id="a", app_name="depot", user_id="", state=state)
    return {
        "key": f"{session.app_name}/{session.user_id}/{session.id}",
        "state": session.state,
        "events": session.events,
        "updated": session.last_update_time,
    }


async def make_services(rows: dict[str, Any]) -> Row:
    """Makes services from their addresses."""
    return await answer_each(rows, make_service)


async def write_states(rows: dict[str, Any]) -> Row:
    """Writes to states of their own."""
    return await answer_each(rows, write_state)


async def merge_scopes(rows: dict[str, Any]) -> Row:
    """Makes sessions from scoped states."""
    return await answer_each(rows, merge)


root_agent = LlmAgent(
    name="fitter",
    model="gemini-2.5-flash",
    instruction="Fit out the depot.",
    tools=[make_services, write_states, merge_scopes],
)
