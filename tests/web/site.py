"""The real server in a thread, with a voice that is over at once."""

from contextlib import contextmanager
from dataclasses import dataclass
from threading import Thread
from types import SimpleNamespace

import httpx
import numpy as np

from voicegame.speaking import wav
from voicegame.web.app import create_app
from voicegame.web.household import Household
from voicegame.web.server import make_server, open_port, url_of


class QuickSpeaker:
    """Keeps what it was asked to say in `lines`."""

    def __init__(self, good=True):
        self.voice = SimpleNamespace(id="quick", name="Quick", good=good)
        self.lines = []

    def render(self, text, slow=False):
        self.lines.append(text)
        return wav.encode(np.zeros(160, np.float32), 16000)

    def close(self):
        pass


@dataclass
class Site:
    url: str
    home: Household

    @property
    def store(self):
        return self.home.store

    @property
    def ask(self):
        return self.home.table.session.ask

    @property
    def view(self):
        return self.home.table.session.board().view

    def line(self, key, **values):
        return self.home.language.line(key, **values)

    def welcome(self, language="pl", **children):
        """A family past the first run. Each child is given as `Name=level`."""
        self.store.change_settings(language=language, first_run_done=True)
        for name, level in children.items():
            self.store.add_child(name, level=level)

    def seed(self, seed):
        self.home.new_seed = lambda: seed

    def get(self, path):
        return httpx.get(f"{self.url}api/{path}", trust_env=False).json()

    def post(self, path, **body):
        headers = {"origin": self.url.rstrip("/")}
        httpx.post(f"{self.url}api/{path}", json=body, headers=headers, trust_env=False).raise_for_status()


@contextmanager
def serving(home):
    with open_port(0) as port:
        server = make_server(create_app(home))
        thread = Thread(target=server.run, args=[[port]], daemon=True)
        site = Site(url_of(port), home)
        thread.start()
        try:
            yield site
        finally:
            server.should_exit = True
            thread.join()
