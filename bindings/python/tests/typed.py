"""For mypy: what a user writes must check, and each line that is marked must not."""

from typing import assert_type

import dreamduel
from dreamduel.batch import BatchEnv
from dreamduel.types import DreamcatsCard, TarotConfig

config: TarotConfig = {"game": "tarot_duel", "startingLife": 5}
state = dreamduel.new_game(config)
step = dreamduel.apply_action(state, 0, {"type": "place_card", "handIndex": 0})
view = dreamduel.sanitize(step.state, None)
if view["game"] == "dreamcats":
    assert_type(view["players"][0]["dream"], list[DreamcatsCard | None])
for event in dreamduel.sanitize_events(step, 0):
    if event["game"] == "dreamcats" and event["type"] == "card_moved":
        assert_type(event["from"]["index"], int)
batch = BatchEnv(config, 8, bots=[None, "easy"])
batch.step(batch.reset().action_mask.argmax(axis=1))

dreamduel.new_game({"game": "tarot_duel", "players": 3})  # type: ignore[typeddict-item]
dreamduel.bot_action(state, 0, {"level": "expert"})  # type: ignore[typeddict-item]
dreamduel.sanitize(step, 0)  # type: ignore[arg-type]
