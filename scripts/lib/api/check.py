"""Fails if today's API breaks a program that was written against the released one.

check.py NAME RELEASED TODAY, where NAME is the file's path in the repository, which says how to read the two.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import c_family
import indented
import rust
import schema
import typescript
from model import Api, breaks

READERS: dict[str, Callable[[str], Api]] = {
    "api/cpp.txt": c_family.read,
    "api/csharp.txt": indented.read,
    "api/kotlin.txt": indented.read,
    "api/npm.txt": typescript.read,
    "api/python.txt": indented.read,
    "api/rust.txt": rust.read,
    "api/swift.txt": indented.read,
    "ffi/include/dreamduel.h": c_family.read,
}


def compare(name: str, released: str, today: str) -> list[str]:
    read = schema.read if name.startswith("schemas/") else READERS[name]
    return breaks(read(released), read(today))


if __name__ == "__main__":
    name, released, today = sys.argv[1:]
    if found := compare(name, Path(released).read_text("utf-8"), Path(today).read_text("utf-8")):
        sys.exit("\n".join(f"{name}: {each}" for each in found))
