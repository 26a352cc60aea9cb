"""Makes a forked child behave as a freshly started `adk` process would."""

import atexit
import contextlib
import gc
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from typing import Any, NoReturn

from preload import ImportWatcher


def run_and_exit(entry_point: Callable[[], Any], job: dict[str, Any]) -> NoReturn:
    code = 1
    try:
        become(job)
        watcher = ImportWatcher(job["notes"], job["id"])
        signal.signal(signal.SIGUSR1, lambda *_: stop(watcher))
        code = call(entry_point)
        # The interpreter's own shutdown, without the slow teardown of every module.
        threading._shutdown()  # type: ignore[attr-defined]
        atexit._run_exitfuncs()
        watcher.write_notes()
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(ValueError):
                stream.flush()
    finally:
        os._exit(code)


def stop(watcher: ImportWatcher) -> NoReturn:
    watcher.write_notes()
    os._exit(0)


def become(job: dict[str, Any]) -> None:
    os.setsid()
    log = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    streams = [(os.devnull, os.O_RDONLY), (job["stdout"], log), (job["stderr"], log)]
    for target, (path, flags) in enumerate(streams):
        descriptor = os.open(path, flags, 0o666)
        os.dup2(descriptor, target)
        os.close(descriptor)
    if port := job.get("inputPort"):
        with socket.create_connection(("127.0.0.1", port)) as keyboard:
            os.dup2(keyboard.fileno(), 0)
    os.chdir(job["cwd"])
    if process := sys.modules.get("multiprocessing.process"):
        # Noted on import, as the folder against which a spawned process resolves relative paths.
        vars(process)["ORIGINAL_DIR"] = job["cwd"]
    os.environ.clear()
    os.environ.update(job["env"])
    sys.path[1:1] = filter(None, job["env"].get("PYTHONPATH", "").split(os.pathsep))
    tempfile.tempdir = None
    sys.argv[1:] = job["args"]
    gc.enable()


def call(entry_point: Callable[[], Any]) -> int:
    try:
        sys.exit(entry_point())
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
    except BaseException:
        sys.excepthook(*sys.exc_info())
    return 1
