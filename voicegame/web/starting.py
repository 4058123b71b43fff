"""Starting and resuming games and practice rounds."""

from collections.abc import Mapping
from typing import Any, Literal, cast

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from voicegame.session import GameSetup, PlayerSetup, PracticeSetup, Session
from voicegame.tutor.teaching import SKILLS
from voicegame.web.family import COLOURS, GAMES, profile, remember
from voicegame.web.household import Household
from voicegame.web.messages import Malformed, field, one_of, read_json

MAX_PLAYERS = len(COLOURS)
# How often the computer errs in Poznaję godziny, and how much it remembers in Planet der Zeit.
STRENGTHS = {"weak": (0.45, 0.2), "middling": (0.25, 0.5), "strong": (0.05, 1.0)}


async def new_game(request: Request) -> Response:
    home, body = Household.of(request), await read_json(request)
    game, choice = one_of(body, "game", GAMES), _choice(body)
    warm_up = field(body, "warm_up", bool, False)
    setup = _setup(home, game, choice)
    main = Session.game(setup, home.store, home.language.code)
    warm_ups = setup.warm_ups() if warm_up else []
    home.table.seat(*(Session.practice(each, home.store, home.language.code) for each in warm_ups), main)
    remember(home, game, choice)
    return JSONResponse({})


async def new_practice(request: Request) -> Response:
    home, body = Household.of(request), await read_json(request)
    name = profile(home, field(body, "child", str))["name"]
    skill = one_of(body, "skill", ("", *SKILLS), "") or None
    setup = PracticeSetup(name, skill, seed=home.new_seed(), lesson=field(body, "lesson", bool, False))
    home.table.seat(Session.practice(setup, home.store, home.language.code))
    remember(home, "learner", name)
    return JSONResponse({})


async def resume(request: Request) -> Response:
    home = Household.of(request)
    home.table.seat(Session.resume(field(await read_json(request), "id", int), home.store))
    return JSONResponse({})


def _choice(body: Mapping[str, Any]) -> dict[str, Any]:
    """What was picked on the screen before a game."""
    names = field(body, "players", list)
    if not 1 <= len(names) <= MAX_PLAYERS or not all(isinstance(name, str) for name in names):
        raise Malformed(f"players must be 1 to {MAX_PLAYERS} names")
    return {
        "players": names,
        "strength": one_of(body, "strength", STRENGTHS, "middling"),
        "cards": one_of(body, "cards", ("level", "classic", "own"), "level"),
        **{switch: field(body, switch, bool, False) for switch in ("rival", "short", "claim")},
    }


def _setup(home: Household, game: str, choice: Mapping[str, Any]) -> GameSetup:
    players = [
        PlayerSetup(
            child["name"],
            cast(Literal["A", "B"], child["variant"]),
            child["level"] if choice["cards"] == "level" else None,
            colour=child["colour"],
        )
        for child in (profile(home, name) for name in choice["players"])
    ]
    errors, memory = STRENGTHS[choice["strength"]]
    setup = GameSetup(
        game,
        tuple(players),
        short=choice["short"],
        claim=choice["claim"],
        cards=home.store.deck() if choice["cards"] == "own" else (),
        rival_errors=errors,
        rival_memory=memory,
        seed=home.new_seed(),
    )
    with_rival = len(players) == 1 or (choice["rival"] and len(players) < MAX_PLAYERS)
    return setup.with_rival(home.language) if with_rival else setup


ROUTES = [
    Route("/games", new_game, methods=["POST"]),
    Route("/practice", new_practice, methods=["POST"]),
    Route("/resume", resume, methods=["POST"]),
]
