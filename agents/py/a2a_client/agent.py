"""Runs a remote agent against a loopback peer that sends a row's A2A events as they are written."""

import json
import ssl
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from typing import Any

import httpx
from a2a.client import ClientConfig, ClientFactory
from a2a.client.card_resolver import parse_agent_card
from a2a.types import Message, Part
from google.adk.a2a.agent.config import A2aRemoteAgentConfig, ParametersConfig, RequestInterceptor
from google.adk.a2a.converters import FileUriPolicy
from google.adk.agents import InvocationContext, ParallelAgent
from google.adk.agents.remote_a2a_agent import RemoteA2aAgent
from google.adk.events import Event
from google.adk.runners import InMemoryRunner
from google.genai import types
from stored_rows import Json, pick, row_agent

# adk-python reads the ADK keys in a reply's metadata only when the peer says that it is ADK's
# newer executor.
ADK_PEER = {"https://google.github.io/adk-docs/a2a/a2a-extension/": {"adk_agent_executor_v2": True}}

# Loading certificates would take longer than a whole exchange, which is plain HTTP.
NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def envelope(request_id: object, event: Json) -> str:
    if "error" in event:
        return json.dumps({"jsonrpc": "2.0", "id": request_id, "error": event["error"]})
    marked = {"metadata": ADK_PEER | event.get("metadata", {})}
    by_kind: Json = {"task": {"id": "t1", **marked}, "message": marked}
    result = {"contextId": "c1", **event, **by_kind.get(event["kind"], {"taskId": "t1"})}
    return json.dumps({"jsonrpc": "2.0", "id": request_id, "result": result})


def start_peer(row: Json, requests: list[Json]) -> tuple[HTTPServer, Json]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            requests.append({"method": "card"})
            self.answer("application/json", json.dumps(card))

        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            method = body["method"]
            requests.append({"method": method, "caller": self.headers["x-caller"]} | body["params"])
            answers = [envelope(body["id"], event) for event in row.get("reply", [])]
            if method == "message/send":
                self.answer("application/json", answers[0])
            else:
                self.answer("text/event-stream", "".join(f"data: {each}\n\n" for each in answers))

        def answer(self, content_type: str, text: str) -> None:
            self.send_response(200)
            self.send_header("content-type", content_type)
            self.end_headers()
            self.wfile.write(text.encode())

    server = HTTPServer(("127.0.0.1", 0), Handler)
    Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    card = {
        "name": "depot",
        "description": "Holds parcels.",
        "url": f"http://127.0.0.1:{server.server_port}",
        "version": "1.0.0",
        "protocolVersion": "0.3.0",
        "preferredTransport": "JSONRPC",
        "capabilities": {"streaming": row.get("streaming", True)},
        "defaultInputModes": ["text/plain"],
        "defaultOutputModes": ["text/plain"],
        "skills": [],
    }
    return server, card


def options_of(row: Json, card: Json, heard: list[str], http: httpx.AsyncClient) -> Json:
    async def add_postscript(
        ctx: InvocationContext, message: Message, parameters: ParametersConfig
    ) -> tuple[Message, ParametersConfig]:
        message.parts.append(Part(text="PS"))
        return message, parameters

    async def listen(ctx: InvocationContext, response: Any, event: Event) -> Event:
        heard.append(ctx.session.user_id)
        return event

    sources = {
        "object": parse_agent_card(dict(card)),
        "address": card["url"],
        "missing": "no-such-card.json",
        "none": None,
    }
    hooks = RequestInterceptor(before_request=add_postscript, after_request=listen)
    config = A2aRemoteAgentConfig(
        # adk-js admits every address.
        file_uri_policy=FileUriPolicy.allow_all(),
        request_interceptors=[hooks] if row.get("hooks") else None,
    )
    options: Json = {"agent_card": sources[row.get("card", "object")], "config": config}
    if "own" in row:
        http.headers["x-caller"] = "office"
    if row.get("own") == "factory":
        settings = ClientConfig(httpx_client=http, accepted_output_modes=["text/plain"])
        return options | {"a2a_client_factory": ClientFactory(settings)}
    return options | {"httpx_client": http}


def described(event: Event, row: Json, invocation_id: str) -> Json:
    fields = event.model_dump(mode="json", by_alias=True, exclude_none=True)
    content = fields.get("content", {})
    for part in content.get("parts", []):
        # It holds only a copy of the peer's ADK keys.
        part.pop("partMetadata", None)
    notes = event.custom_metadata or {}
    return fields | {
        "isPartial": bool(event.partial),
        "escalates": bool(event.actions.escalate),
        "sameInvocation": event.invocation_id == invocation_id,
        "role": content.get("role"),
        "parts": content.get("parts"),
        "waitsFor": sorted(event.long_running_tool_ids or []) or None,
        "namesCulprit": event.error_message and row.get("culprit", "") in event.error_message,
        "keepsRequest": "a2a:request" in notes,
        "keepsResponse": "a2a:response" in notes,
    }


async def converse(courier: RemoteA2aAgent, row: Json) -> list[Json]:
    runner = InMemoryRunner(ParallelAgent(name="office", sub_agents=[courier]), app_name="post")
    key: Json = {"user_id": "kim", "session_id": "s1"}
    session = await runner.session_service.create_session(app_name="post", **key)
    for earlier_event in row.get("history", []):
        text = json.dumps({"invocationId": "earlier", **earlier_event})
        await runner.session_service.append_event(session, Event.model_validate_json(text))

    async def saved() -> list[Event]:
        stored = await runner.session_service.get_session(app_name="post", **key)
        return stored.events if stored else []

    events = []
    for parts in row.get("messages", [[{"text": "Where is it?"}]]):
        earlier = len(await saved())
        message = types.Content.model_validate_json(json.dumps({"role": "user", "parts": parts}))
        async for event in runner.run_async(new_message=message, **key):
            events.append(described(event, row, (await saved())[earlier].invocation_id))
    return events


async def consult(row: Json) -> Json:
    requests: list[Json] = []
    heard: list[str] = []
    server, card = start_peer(row, requests)
    http = httpx.AsyncClient(verify=NO_CERTIFICATES)
    courier = None
    try:
        courier = RemoteA2aAgent(name="courier", **options_of(row, card, heard, http))
        events = await converse(courier, row)
    except Exception as error:
        if courier is None:
            return {"refused": True}
        return {"raised": {"namesCulprit": row.get("culprit", "") in str(error)}}
    finally:
        await http.aclose()
        server.shutdown()
        server.server_close()
    report: Json = {"heard": heard} if row.get("hooks") else {}
    for name, items in ("events", events), ("sent", requests):
        if name in row:
            report[name] = [pick(item, row[name]) for item in items]
    return report


root_agent = row_agent("a2a_client", consult)
