"""`voicegame` alone: serve the page, and open it."""

import webbrowser
from argparse import Namespace
from contextlib import suppress
from threading import Thread

from voicegame.errors import Problem
from voicegame.storage import Store
from voicegame.web.app import create_app
from voicegame.web.household import Household
from voicegame.web.server import make_server, open_port, url_of


def run(args: Namespace) -> int:
    warnings: list[Problem] = []
    with Store.open(warn=warnings.append) as store, open_port(args.port) as port:
        if args.lang_given:
            store.change_settings(language=args.lang)
        home = Household(store, args.lang)
        home.warnings += warnings
        print(home.language.line("page.serving", url=url_of(port)), flush=True)
        if not args.no_browser:
            # The port already listens. Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[url_of(port)], daemon=True).start()
        with suppress(KeyboardInterrupt):  # Ctrl-C is the way to stop it, and no failure.
            make_server(create_app(home)).run([port])
    return 0
