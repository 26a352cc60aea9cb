"""Imports adk-python once, then forks a fresh copy of itself for each run of its command.

The harness writes one job per line to descriptor 3, and reads there when each starts and ends.
No user's agent ever runs in this process, so each fork starts clean.
"""

import contextlib
import gc
import json
import os
import selectors
import signal
import sys
from collections.abc import Callable
from importlib.metadata import distribution
from types import ModuleType
from typing import Any

from forked_run import run_and_exit
from lazy_trust import defer_trust_roots
from preload import Preloader
from rehearsal import rehearse

CHANNEL = 3


class ForkServer:
    def __init__(self, entry_point: Callable[[], Any], preloader: Preloader) -> None:
        self.entry_point = entry_point
        self.preloader = preloader
        self.running: dict[int, dict[str, Any]] = {}
        self.wakeup_reader, self.wakeup_writer = os.pipe()

    def serve(self) -> None:
        os.set_blocking(self.wakeup_writer, False)
        signal.set_wakeup_fd(self.wakeup_writer)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        selector = selectors.SelectSelector()
        selector.register(CHANNEL, selectors.EVENT_READ)
        selector.register(self.wakeup_reader, selectors.EVENT_READ)
        self.send({"ready": True})

        pending = b""
        while True:
            for key, _ in selector.select():
                data = os.read(key.fd, 65536)
                if key.fd == self.wakeup_reader:
                    self.reap()
                elif not data:
                    return
                else:
                    *lines, pending = (pending + data).split(b"\n")
                    for line in lines:
                        self.fork(json.loads(line))

    def fork(self, job: dict[str, Any]) -> None:
        self.preloader.prepare(job)
        # A collection in the child would touch, and so copy, every page of the preloaded objects.
        gc.freeze()
        pid = os.fork()
        if pid == 0:
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            for descriptor in (CHANNEL, self.wakeup_reader, self.wakeup_writer):
                os.close(descriptor)
            run_and_exit(self.entry_point, job)
        self.running[pid] = job
        self.send({"id": job["id"], "pid": pid})

    def reap(self) -> None:
        while self.running:
            pid, status = os.waitpid(-1, os.WNOHANG)
            if pid == 0:
                return
            if job := self.running.pop(pid, None):
                code = os.waitstatus_to_exitcode(status)
                self.preloader.take_note(job)
                self.send({"id": job["id"], "exitCode": code if code >= 0 else None})

    def send(self, message: dict[str, Any]) -> None:
        os.write(CHANNEL, json.dumps(message).encode() + b"\n")

    def kill_children(self) -> None:
        for pid in self.running:
            for kill in (os.killpg, os.kill):
                with contextlib.suppress(ProcessLookupError):
                    kill(pid, signal.SIGKILL)


def pose_as_script(command: str) -> None:
    """A process that multiprocessing spawns first runs the file of its parent's main module."""
    script = ModuleType("__main__")
    script.__file__ = command
    sys.modules["__main__"] = sys.modules["__mp_main__"] = script


def main() -> None:
    command, memory_file, *memory_flags = sys.argv[1:]
    # The command's own script would have these, and this folder must not shadow an agent's modules.
    sys.argv, sys.path[0] = [command], os.path.dirname(command)
    for name in ("forked_run", "lazy_trust", "preload", "rehearsal"):
        del sys.modules[name]
    pose_as_script(command)
    defer_trust_roots()

    gc.disable()
    (script,) = distribution("google-adk").entry_points.select(group="console_scripts", name="adk")
    entry_point = script.load()
    rehearse(entry_point, memory_flags)
    server = ForkServer(entry_point, Preloader(memory_file))
    try:
        server.serve()
    finally:
        server.kill_children()
    os._exit(0)


if __name__ == "__main__":
    main()
