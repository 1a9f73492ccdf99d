"""The fixtures that every host shares."""

import base64
import json
import zlib

import dreamduel
from support import recordings, refusal, table


def test_the_recorded_games_give_the_same_bytes_as_in_rust():
    saves, outputs, learning = (dict(table(f"recorded/{name}.tsv")) for name in ("final-saves", "outputs", "learning"))
    for game in recordings():
        state, shown, observed = dreamduel.new_game(game["config"]), 0, 0
        for recorded in game["steps"]:
            seat, legal = recorded["seat"], dreamduel.legal_actions(state, recorded["seat"])
            assert len(legal) == len(recorded["legal"]) and all(action in legal for action in recorded["legal"])
            for array in (dreamduel.observe, dreamduel.action_mask):
                observed = zlib.crc32(array(state, seat), observed)
            step = dreamduel.apply_action(state, seat, recorded["action"])
            state = step.state
            for viewer in (seat, None):
                told = [dreamduel.sanitize(state, viewer), dreamduel.sanitize_events(step, viewer)]
                shown = zlib.crc32(json.dumps(told, separators=(",", ":"), ensure_ascii=False).encode(), shown)
        name = game["name"]
        assert dreamduel.save_game(state).hex() == saves.pop(name)
        assert (str(shown), str(observed)) == (outputs[name], learning[name])
    assert not saves


def test_the_shared_refusals_are_the_same():
    calls = {
        "newGame": lambda state, seat, text: dreamduel.new_game(json.loads(text)),
        "applyAction": lambda state, seat, text: dreamduel.apply_action(state, int(seat), json.loads(text)),
        "replayGame": lambda state, seat, text: dreamduel.replay_game(json.loads(text)),
        "sanitize": lambda state, seat, text: dreamduel.sanitize(state, int(seat)),
        "loadGame": lambda state, seat, text: dreamduel.load_game(bytes.fromhex(text)),
    }
    rows = [row for row in table("refusals.tsv")[1:] if row[5] != "malformed_json"]
    assert len(rows) >= 60
    for call, save, seat, text, code, reason, field in rows:
        state = save and dreamduel.load_game(base64.urlsafe_b64decode(save + "=="))
        assert refusal(calls[call], state, seat, text) == (code, reason, field or None)
