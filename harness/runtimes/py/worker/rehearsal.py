"""Runs the command on an agent of the harness's own, once, before the first fork.

A first run fills the interpreter's and the libraries' caches, which takes as long as the run
itself. Forks inherit them filled. What the command changes for its own purposes is put back.
"""

import contextlib
import gc
import io
import itertools
import json
import logging
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

AGENT = "parity_rehearsal"
SOURCE = """
from google.adk.agents import LlmAgent

def note(text: str, count: int, tool_context) -> dict:
    "Takes a note."
    tool_context.state["notes"] = [text] * count
    return {"noted": text}

aide = LlmAgent(name="aide", model="gemini-2.5-flash", description="Helps.")
root_agent = LlmAgent(
    name="clerk", model="gemini-2.5-flash", instruction="Work.", tools=[note], sub_agents=[aide]
)
"""
# The interpreter specialises a function after several calls.
TURNS = 4
REPLIES = itertools.cycle(
    [{"functionCall": {"name": "note", "args": {"text": "tea", "count": 1}}}, {"text": "Noted."}]
)


class Model(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        content = {"role": "model", "parts": [next(REPLIES)]}
        reply = {
            "candidates": [{"content": content, "finishReason": "STOP"}],
            "usageMetadata": {"promptTokenCount": 1, "totalTokenCount": 1},
        }
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())


def rehearse(entry_point: Callable[[], Any], flags: list[str]) -> None:
    # It only saves time, so a release on which it fails is no worse off.
    with contextlib.suppress(Exception, SystemExit), restored(), model() as url:
        folder = Path(tempfile.mkdtemp(), AGENT)
        folder.mkdir()
        (folder / "agent.py").write_text(SOURCE)
        replay = folder / "replay.json"
        replay.write_text(json.dumps({"state": {}, "queries": ["Note it"] * TURNS}))
        os.environ["GOOGLE_GEMINI_BASE_URL"] = url
        saving = ["--save_session", "--session_id", "saved"]
        sys.argv[1:] = ["run", str(folder), "--replay", str(replay), *flags, *saving]
        entry_point()
    gc.collect()


@contextlib.contextmanager
def model() -> Iterator[str]:
    with HTTPServer(("127.0.0.1", 0), Model) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.005])
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()


@contextlib.contextmanager
def restored() -> Iterator[None]:
    environment, path, arguments = dict(os.environ), sys.path[:], sys.argv[:]
    handlers, level = logging.root.handlers[:], logging.root.level
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            yield
    finally:
        os.environ.clear()
        os.environ.update(environment)
        sys.path[:], sys.argv[:] = path, arguments
        logging.root.handlers[:] = handlers
        logging.root.setLevel(level)
        for name in [name for name in sys.modules if name.split(".")[0] == AGENT]:
            del sys.modules[name]
