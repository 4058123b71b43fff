"""A beginner, a third-year pupil and a bilingual child practise for fourteen days, through the real tutor.

    python -m tests.benchmarks.fourteen_days FOLDER

After each day's practice comes one of the talking rounds that the child is offered. The bilingual child
practises her second language on every third day.

It writes each child's transcript to FOLDER, to be read as a teacher would, and prints what was asked.
The children are programs: they learn a stage a little each time that they meet it or are taught it.
"""

import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from voicegame.app.offers import offers
from voicegame.app.session import Session
from voicegame.language import available
from voicegame.storage import Store
from voicegame.tutor.events import Ask, Model, Say, Typed
from voicegame.tutor.teaching.exercises import SCHOOL_EXERCISES
from voicegame.tutor.teaching.skills import SKILLS

# The chance of a right answer in each skill on the first day, and the level that a parent would pick.
CHILDREN = {
    "beginner": ((0.6, 0.35, 0.3, 0.25, 0.25, 0.25, 0.2, 0.2), None),
    "third-year": ((1, 0.95, 0.95, 0.9, 0.9, 0.8, 0.55, 0.45), "day"),
    "bilingual": ((0.95, 0.8, 0.7, 0.55, 0.4, 0.3, 0.2, 0.2), "halves"),
}
LEARNING = 0.035


@dataclass
class Days:
    transcript: list = field(default_factory=list)
    skills: Counter = field(default_factory=Counter)
    stickers: int = 0
    greetings: set = field(default_factory=set)
    # The most times that a missed item was asked before it had been worked through.
    most_asked: int = 0


def fourteen_days(child, code, days=14, seed=1, *, talks=False):
    (chances, level), random, result = CHILDREN[child], Random(seed), Days()
    chances, today = dict(zip(SKILLS, chances, strict=True)), datetime(2026, 3, 2, 17)
    untaught = Counter()
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder), lambda: today) as store:
        pupil = store.add_child("Ola" if code == "pl" else "Mia", level=level)
        for day in range(days):
            today += timedelta(days=1)
            other = next(each for each in available() if each != code)
            spoken = other if child == "bilingual" and day % 3 == 2 else code
            session = Session.start("practice", [pupil.id], {"seed": seed * 100 + day}, store, spoken)
            events, item = session.begin(), None
            result.transcript.append(f"\n== Day {day + 1}")
            result.greetings.add(next(event.text for event in events if isinstance(event, Say)))
            while True:
                result.transcript += owl_lines(events)
                result.stickers += sum(event.name == "sticker" for event in events)
                if not (ask := session.ask):
                    break
                skill = session.board().view["skill"]
                knows = random.random() < chances[skill] + (0.3 if ask.choices or ask.try_number > 1 else 0)
                chances[skill] += LEARNING * (1 - chances[skill])
                if ask.choices:
                    steps = session._dialogue.programme
                    guide = steps.guides[0]
                    if guide.exercise and (guide.stop is None or not guide.approach.parts):
                        untaught.pop(item, None)
                    words = steps.prompt().right if knows else "?"
                    shown = dict(zip(ask.choices, ask.labels, strict=True)).get(words, words)
                    words = words if knows else "help"
                else:
                    item = session._dialogue.programme.prompt().expected
                    result.skills[skill] += ask.try_number == 1
                    if not knows or item in untaught:
                        untaught[item] += 1
                        result.most_asked = max(result.most_asked, untaught[item])
                    if knows and ask.try_number == 1:
                        untaught.pop(item, None)
                    shown = words = answer(ask, session, random, right=knows)
                clock = (
                    ask.picture.clock.time
                    if ask.picture and ask.picture.clock
                    else getattr(ask, "shown", None) and ask.time
                )
                result.transcript.append(f"{f'[{clock}]' if clock else ''} > {shown}")
                events = session.reply(Typed(words))
            ready = [each for each in offers(store, pupil.id, code) if each.state != "later"]
            ready = [each for each in ready if child == "bilingual" or each.language == code]
            if talks and ready:
                offer = next((each for each in ready if each.state == "new"), ready[day % len(ready)])
                options = {"seed": seed * 100 + day}
                session = Session.start(offer.name, [pupil.id], options, store, offer.language)
                result.transcript += [f"-- {offer.name}", *talk(session, random)]
    return result


def owl_lines(events):
    spoken = (e for e in events if isinstance(e, Say | Model) or (isinstance(e, Ask) and e.aloud))
    return [f"  {event.text}" for event in spoken]


def talk(session, random):
    """A talking round, in which one answer in eight is wrong. As a teacher she is fooled as often."""
    lines = owl_lines(session.begin())
    while ask := session.ask:
        words, errs = ask.example, random.random() < 1 / 8
        if errs and ask.wants == "time":
            words = answer(ask, session, random, right=False)
        elif errs and ask.listen == "judgement":
            words = ask.labels[0]
        clock = ask.picture.clock.time if ask.picture and ask.picture.clock else getattr(ask, "time", "")
        lines += [f"[{clock}] > {words}", *owl_lines(session.reply(Typed(words)))]
    return lines


def answer(ask, session, random, *, right):
    lang = session.language
    if ask.exercise in SCHOOL_EXERCISES:
        return ask.example if right else lang.line("page.play.dont_know")
    if ask.wants == "duration":
        return lang.say_number(ask.minutes + (0 if right else random.choice([5, 10, 40])))
    time = ask.time + ask.offset
    time += 0 if right else random.choice([60, -60, 5 if time.minute % 30 else 60, -2 * ask.offset or 120])
    if ask.wants == "hands":
        return str(time)
    wording = session._dialogue.programme.prompt().expected.wording
    usual = "everyday" if lang.has_everyday_wording(time) and not ask.offset else "official"
    return lang.say_time(time, wording or usual)


def main(folder):
    Path(folder).mkdir(parents=True, exist_ok=True)
    print("| Child | Language | Stickers | Greetings | Most asked untaught | " + " | ".join(SKILLS) + " |")
    print("|---|---" + "|--:" * (3 + len(SKILLS)) + "|")
    for child in CHILDREN:
        for code in available():
            days = fourteen_days(child, code, talks=True)
            Path(folder, f"{child}-{code}.txt").write_text("\n".join(days.transcript), encoding="utf-8")
            counts = [days.stickers, len(days.greetings), days.most_asked, *(days.skills[s] for s in SKILLS)]
            print(f"| {child} | {code} | " + " | ".join(map(str, counts)) + " |")


if __name__ == "__main__":
    main(sys.argv[1])
