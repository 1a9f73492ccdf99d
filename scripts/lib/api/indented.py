"""Reads the listings of C#, Kotlin, Python and Swift, which have a declaration a line, indented under its type."""

import re
from collections.abc import Iterator

from model import Api, around, split

TYPE = re.compile(r"((?:\w+ )*?(?:class|struct|enum|object|interface|protocol|extension)) ([A-Z][\w.]*)(?: : (.*))?")


def members(api: Api, text: str) -> Iterator[tuple[str, str]]:
    """Offers the types, and gives every other line with the type that it is in."""
    enclosing: list[tuple[int, str]] = []
    for line in text.splitlines():
        depth = len(line) - len(line.lstrip())
        line = line.strip().removesuffix(" {")
        if line in ("", "}"):
            continue
        enclosing = [(outer, name) for outer, name in enclosing if outer < depth]
        owner = ".".join(name for _, name in enclosing)
        marks = re.findall(r"@\w+ ", line)
        line = re.sub(r"@\w+ |\b(public|indirect) ", "", line)
        if declared := TYPE.fullmatch(line):
            kind, name, bases = declared.groups("")
            enclosing.append((depth, name))
            facts = [f"is {base}" for base in split(bases, ",")] + ([] if kind == "extension" else [kind])
            api.offer(f"{owner}.{name}".lstrip("."), *facts)
        else:
            yield from ((owner, mark + line) for mark in ["", *marks])


def read(text: str) -> Api:
    api = Api()
    for owner, line in members(api, text):
        call = around(line, "(")
        if line.endswith(" (settable)"):
            api.offer(owner, line, line.removesuffix(" (settable)"))
        elif line.startswith("var "):
            api.offer(owner, line, "val" + line[3:], "let" + line[3:])
        # A Swift pattern names every value of its case, so a case can gain none.
        elif call and not line.startswith("case "):
            api.offer_calls(owner, call[0], split(call[1], ","), call[2])
        else:
            api.offer(owner, line)
    return api
