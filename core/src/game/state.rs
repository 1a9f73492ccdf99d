//! A state of either game.

use crate::base::version::{LATEST, Version};
use crate::rules::Hosted;
use crate::save::codec::{Codec, Decoded, Flaw, LEFT_OUT, Reader, Writer, decode};
use crate::save::envelope::{self, Saved};
use crate::{GameAction, GameEvent, GameKind, Result, Rules, Seat, dreamcats, tarot};

/// A whole game, secrets included, so it stays with the host. It is a value: keeping an old one is undo.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a box would make every step allocate")]
pub enum GameState {
    /// A game of Dreamcats.
    Dreamcats(dreamcats::State),
    /// A game of Tarot Duel.
    TarotDuel(tarot::State),
}

/// Without it, no config or save of Tarot Duel is read, and the compiler drops all that would handle one.
pub(crate) const HAS_TAROT: bool = !cfg!(all(feature = "dreamcats-only", target_arch = "wasm32"));

/// Evaluates `$body` with `$game` bound to the state inside, whichever game it is.
macro_rules! each_game {
    ($state:expr, |$game:ident| $body:expr) => {
        match $state {
            $crate::GameState::Dreamcats($game) => $body,
            $crate::GameState::TarotDuel(_) if !$crate::game::HAS_TAROT => unreachable!(),
            $crate::GameState::TarotDuel($game) => $body,
        }
    };
}
pub(crate) use each_game;

impl GameState {
    /// Which game this is.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Dreamcats(_) => GameKind::Dreamcats,
            Self::TarotDuel(_) => GameKind::TarotDuel,
        }
    }

    /// How many seats the game has.
    #[inline]
    pub fn seat_count(&self) -> u8 {
        each_game!(self, |game| game.seat_count())
    }

    /// How many actions have been applied.
    #[inline]
    pub fn action_count(&self) -> u32 {
        each_game!(self, |game| game.action_count())
    }

    /// The save as URL-safe base64, which is how JavaScript, C#, Kotlin and Swift hold a state.
    pub fn to_text(&self) -> String {
        envelope::seal_text(self)
    }

    /// Opens the result of [`to_text`](Self::to_text), with every check of [`load_game`](crate::load_game).
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self> {
        envelope::open_text(text.as_ref())
    }

    /// Applies an action in place and returns its number. A refused action changes nothing.
    pub fn play(&mut self, seat: Seat, action: &GameAction) -> Result<u32> {
        each_game!(self, |game| {
            let action = game.to_action(seat, action)?;
            game.play(seat, action).map(|()| action.into())
        })
    }

    pub(crate) fn scores(&self) -> Vec<i32> {
        each_game!(self, |game| game.scores())
    }

    /// Whether all that can be done is to deal the next round.
    pub(crate) fn is_between_rounds(&self) -> bool {
        each_game!(self, |game| game.is_between_rounds())
    }

    /// The seat whose turn the step from this state to `after` ended.
    pub(crate) fn turn_ended_by(&self, after: &Self) -> Option<Seat> {
        let turn = |state: &Self| each_game!(state, |game| game.turn());
        turn(self).filter(|&before| Some(before) != turn(after)).map(|(seat, _)| seat)
    }

    pub(crate) fn concession(&self) -> Option<GameAction> {
        fn of<G: Hosted>(_: &G) -> Option<GameAction> {
            G::CONCESSION
        }
        each_game!(self, |game| of(game))
    }

    pub(crate) fn numbered_action(&self, seat: Seat, number: u32) -> Result<GameAction> {
        each_game!(self, |game| game.to_game_action(seat, number.try_into()?))
    }

    pub(crate) fn events(&self, seat: Seat, number: u32, viewer: Option<Seat>) -> Result<Vec<GameEvent>> {
        each_game!(self, |game| {
            Ok(game.events(seat, number.try_into()?, viewer)?.into_iter().map(GameEvent::from).collect())
        })
    }
}

impl From<dreamcats::State> for GameState {
    #[inline]
    fn from(state: dreamcats::State) -> Self {
        Self::Dreamcats(state)
    }
}

impl From<tarot::State> for GameState {
    #[inline]
    fn from(state: tarot::State) -> Self {
        Self::TarotDuel(state)
    }
}

impl Saved for GameState {
    const MAGIC: [u8; 4] = *b"DDGS";
    const NEWEST: Version = LATEST;
    const NOUN: &'static str = "game";
}

impl Codec for GameState {
    fn encode(&self, out: &mut Writer) {
        self.kind().encode(out);
        each_game!(self, |game| game.encode(out));
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        match decode(input)? {
            GameKind::Dreamcats => decode(input).map(Self::Dreamcats),
            GameKind::TarotDuel if !HAS_TAROT => Err(LEFT_OUT),
            GameKind::TarotDuel => decode(input).map(Self::TarotDuel),
            GameKind::Unknown => Err(Flaw("the game is unknown")),
        }
    }
}
