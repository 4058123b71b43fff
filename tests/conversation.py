"""Runs the real command, as another program would."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "voicegame"]


def run(*arguments, stdin="", **environment):
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **environment}
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin.encode(),
        capture_output=True,
        env=environment,
        timeout=120,
    )
    done.stdout, done.stderr = (stream.decode(errors="replace") for stream in (done.stdout, done.stderr))
    assert "Traceback" not in done.stderr, done.stderr
    return done


@contextmanager
def started(*arguments, command=COMMAND):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([*command, *arguments, "--json"], encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def converse(arguments, reply, command=COMMAND):
    """All the events of a `--json` conversation in which `reply(ask)` gives each line."""
    events = []
    with started(*arguments, command=command) as process:
        for line in process.stdout:
            events.append(json.loads(line))
            assert len(events) < 20_000
            if events[-1]["event"] == "ask":
                print(reply(events[-1]), file=process.stdin, flush=True)
        assert process.wait() == 0
    return events


def minutes_of(ask):
    hours, minutes = ask["time"].split(":")
    return (int(hours) * 60 + int(minutes) + ask["offset"]) % 1440


def rightly(ask):
    return ask["choices"][0] if "choices" in ask else "{:02}:{:02}".format(*divmod(minutes_of(ask), 60))


def named(events, name):
    return [event for event in events if event["event"] == name]
