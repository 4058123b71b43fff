"""The tutor's lines: looked up by key, varied, and filled in."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from voicegame import paths
from voicegame.language.grammar import numbers, read_toml
from voicegame.language.template import GrammarError

_BLANK = re.compile(r"\{(\^?)(\w+)((?:\|[^|}]*)*)\}")


class Lines:
    def __init__(self, folder: Path, plurals: Sequence[Mapping[str, str]]) -> None:
        self._plurals = plurals
        self._uses: Counter[str] = Counter()
        self._tables: dict[str, Any] = {}
        for path in sorted(folder.glob("*.toml")):
            _merge(self._tables, read_toml(path), path)

    def get(self, key: str) -> Any:
        found: Any = self._tables
        for name in key.split("."):
            if not isinstance(found, dict) or name not in found:
                raise KeyError(key)
            found = found[name]
        return found

    def fill(self, key: str, values: Mapping[str, object]) -> str:
        """A list's variants are taken in turn. Values are put in once, and never read as blanks."""
        template = self.get(key)
        if isinstance(template, list):
            template = template[self._uses[key] % len(template)]
            self._uses[key] += 1

        def blank(found: re.Match[str]) -> str:
            value = paths.command() if found[2] == "voicegame" else str(values[found[2]])
            if found[3]:
                return found[3].split("|")[1:][self._plural(value)]
            return capitalised(value) if found[1] else value

        return capitalised(_BLANK.sub(blank, template))

    def _plural(self, count: str) -> int:
        """The first form whose condition fits. The last form has none."""
        for index, form in enumerate(self._plurals):
            if count.isdigit() and int(count) % int(form.get("modulo", 10**9)) in numbers(form["is"]):
                return index
        return len(self._plurals)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _merge(tables: dict[str, Any], more: Mapping[str, Any], path: Path) -> None:
    for name, value in more.items():
        if name not in tables:
            tables[name] = value
        elif isinstance(value, dict) and isinstance(tables[name], dict):
            _merge(tables[name], value, path)
        else:
            raise GrammarError(f"{path}: the line {name!r} is in another file too")
