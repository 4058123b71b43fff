"""`voicegame practice`: a practice round in the terminal."""

from argparse import Namespace
from secrets import randbits

from voicegame import language
from voicegame.commands.conversation import converse
from voicegame.session import PracticeSetup, Session


def run(args: Namespace) -> int:
    player = language.load(args.lang).line("dialogue.child") if args.player is None else args.player
    seed = randbits(31) if args.seed is None else args.seed
    setup = PracticeSetup(player, args.skill, args.exercise, args.rounds, seed, args.hands_free, args.lesson)
    return converse(args, "practice", lambda store: Session.practice(setup, store, args.lang))
