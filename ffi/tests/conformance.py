"""Holds a host of the C library to the recorded games, the table of refusals and the limits.

    conformance.py recorded|refusals|limits HOST...
    conformance.py exchange PEER HOST...

A host is a program that keeps one current state. For each line `call<TAB>seat<TAB>input` on its standard input it
prints `ok<TAB>output` or `error<TAB>code<TAB>reason<TAB>field`. An empty seat is a spectator, and saves are hex.
The last line printed here is the number of games or rows that passed.
"""

import gzip
import json
import re
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"
RECORDED_GAMES = 180
MEMORY_CAP = 1 << 30
# Far above the real cost, and far below that of reading such input in quadratic time.
CPU_SECONDS_CAP = 30

Json = Any
Check = Callable[[str], bool]


class Request(NamedTuple):
    place: str
    call: str
    seat: int | str | None
    input: str
    check: Check


def compact(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def contains(actual: Json, expected: Json) -> bool:
    """Whether the two agree, but for fields that only `actual` has."""
    if actual == expected:
        return True
    if isinstance(expected, dict) and isinstance(actual, dict):
        return all(key in actual and contains(actual[key], value) for key, value in expected.items())
    if isinstance(expected, list) and isinstance(actual, list):
        return len(actual) == len(expected) and all(map(contains, actual, expected))
    return False


def accepted(reply: str) -> bool:
    return reply.startswith("ok\t")


def refused(reply: str) -> bool:
    return reply.startswith("error\t") and not reply.startswith("error\tinternal\t")


def says(*columns: str) -> Check:
    return "\t".join(columns).__eq__


def gives_json(check: Callable[[Json], bool]) -> Check:
    return lambda reply: accepted(reply) and check(json.loads(reply[3:]))


def shows(place: str, view: Json) -> Request:
    return Request(place, "sanitize", view["viewer"], "", gives_json(lambda actual: contains(actual, view)))


def lists(expected: list[Json]) -> Check:
    return gives_json(lambda actual: len(actual) == len(expected) and all(action in actual for action in expected))


def ask(host: list[str], requests: list[Request], before_start: Callable[[], None] | None = None) -> list[str]:
    """Sends every request, checks every reply, and returns the replies."""
    lines = "".join(f"{call}\t{'' if seat is None else seat}\t{text}\n" for _, call, seat, text, _ in requests)
    done = subprocess.run(host, input=lines.encode(), stdout=subprocess.PIPE, check=True, preexec_fn=before_start)
    replies = done.stdout.decode().split("\n")[:-1]
    for request, reply in zip(requests, replies, strict=True):
        if not request.check(reply):
            sys.exit(f"{request.place}: {request.call} {request.seat} {request.input[:300]} gave {reply[:3000]}")
    return replies


def table(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_bytes().decode().split("\n") if line]


def recordings() -> Iterator[Iterator[Json]]:
    """The games of each file, each with the hex of its `finalSave`."""
    saves = {name: save for name, save in table(FIXTURES / "recorded/final-saves.tsv")}
    for path in sorted(FIXTURES.glob("recorded/*.jsonl.gz")):
        games = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
        yield ({**game, "finalSave": saves[game["name"]]} for game in games)


def deal(game: Json) -> Request:
    return Request(game["name"], "newGame", None, compact(game["config"]), accepted)


def move(place: str, step: Json, check: Check = accepted) -> Request:
    return Request(place, "applyAction", step["seat"], compact(step["action"]), check)


def play_to_the_end(game: Json, first_step: int) -> Iterator[Request]:
    for index, step in enumerate(game["steps"][first_step:], first_step):
        place = f"{game['name']}, step {index}"
        yield Request(place, "legalActions", step["seat"], "", lists(step["legal"]))
        yield from (move(place, attempt, refused) for attempt in step.get("refused", []))
        yield move(place, step)
        yield shows(place, step["view"])
    yield Request(game["name"], "saveGame", None, "", says("ok", game["finalSave"]))


def recorded(host: list[str]) -> int:
    count = 0
    for games in recordings():
        requests: list[Request] = []
        for game in games:
            name = game["name"]
            requests += [Request(name, "loadGame", None, game["finalSave"], accepted)]
            requests += [shows(name, game["steps"][-1]["view"]), deal(game), shows(name, game["view"])]
            requests += play_to_the_end(game, 0)
            count += 1
        ask(host, requests)
    if count != RECORDED_GAMES:
        sys.exit(f"played {count} games of {RECORDED_GAMES}")
    return count


def exchange(arguments: list[str]) -> int:
    """The peer plays half of a game from each file, and the host finishes it from the peer's save."""
    peer, *host = arguments
    games = [next(games) for games in recordings()]
    for game in games:
        name, half = game["name"], len(game["steps"]) // 2
        moves = [move(name, step) for step in game["steps"][:half]]
        save = ask([peer], [deal(game), *moves, Request(name, "saveGame", None, "", accepted)])[-1][3:]
        ask(host, [Request(name, "loadGame", None, save, accepted), *play_to_the_end(game, half)])
    return len(games)


def refusals(host: list[str]) -> int:
    rows = table(FIXTURES / "refusals.tsv")[1:]
    requests: list[Request] = []
    for line, (call, state, seat, text, *error) in enumerate(rows, 2):
        place = f"refusals.tsv:{line}"
        if not re.fullmatch(r"(-?\d{1,9})?", seat):
            sys.exit(f"{place}: a seat of {seat} is not an int32_t")
        refusal = Request(place, call, seat, text, says("error", *error))
        if state:
            unchanged = Request(place, "toText", None, "", says("ok", state))
            requests += [Request(place, "fromText", None, state, accepted), refusal, unchanged]
        else:
            requests.append(refusal)
    ask(host, requests)
    return len(rows)


def limits(host: list[str]) -> int:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))

    def padded(text: str, length: int) -> str:
        return text + " " * (length - len(text))

    def nested(start: str, length: int) -> str:
        depth = (length - len(start) - 1) // 2
        return start + "[" * depth + "]" * depth + "}"

    def invalid(reply: str) -> bool:
        return reply.startswith("error\tinvalid_input\t")

    config, action = '{"game":"tarot_duel","seed":1}', '{"type":"pass_turn"}'
    too_large = says("error", "too_large", "too_large", "")
    requests = [
        Request("a config past its limit", "newGame", None, padded(config, (1 << 20) + 1), too_large),
        Request("a config at its limit", "newGame", None, padded(config, 1 << 20), accepted),
        Request("a nested config", "newGame", None, nested('{"game":"tarot_duel","decks":', 1 << 20), invalid),
        Request("an action past its limit", "applyAction", 0, padded(action, (64 << 10) + 1), too_large),
        Request("a nested action", "applyAction", 0, nested('{"type":"choose","option":', 64 << 10), invalid),
        Request("a save past its limit", "loadGame", None, "00" * ((1 << 20) + 1), too_large),
        Request("a replay past its limit", "replayGame", None, padded("{}", (64 << 20) + 1), too_large),
        Request("a nested replay", "replayGame", None, nested('{"format":', 8 << 20), invalid),
        Request("an action at its limit", "applyAction", 0, padded(action, 64 << 10), accepted),
    ]
    return len(ask(host, requests, cap))


if __name__ == "__main__":
    suites = {suite.__name__: suite for suite in (recorded, exchange, refusals, limits)}
    print(suites[sys.argv[1]](sys.argv[2:]))
