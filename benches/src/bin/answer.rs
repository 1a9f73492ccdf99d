//! Answers each line of `SEAT STATE OPTIONS` with the number of the bot's action. `scripts/bench` builds it against
//! release 1.0, so that today's bots can meet that release's.

use dreamduel::{BotOptions, GameState, Seat, bot_action, encode_action};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let [seat, state, options] = line.split(' ').collect::<Vec<_>>()[..] else { return Err(line.into()) };
        let state = GameState::from_text(state)?;
        let action = bot_action(&state, Seat(seat.parse()?), &BotOptions::from_json(options)?)?;
        println!("{}", encode_action(&state, &action)?);
    }
    Ok(())
}
