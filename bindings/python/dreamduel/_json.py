"""How the native module turns an argument into JSON."""

import json
import operator

from ._errors import invalid_input

# `operator.index` lets NumPy's integers in.
_encoder = json.JSONEncoder(allow_nan=False, separators=(",", ":"), default=operator.index)


def encode(value: object) -> str:
    try:
        return _encoder.encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        advice = "expected dicts, lists, strings, whole numbers and booleans"
        raise invalid_input("wrong_type", None, f"{advice}, but: {error}") from error
