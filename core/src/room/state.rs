//! What a room holds, and what is derived from its secret.

use super::bans::Bans;
use super::config::RoomConfig;
use super::fair::Entropies;
use super::game::Game;
use super::ledger::Ledger;
use super::options::{RoomMode, RoomOptions, Terms, check_time};
use crate::base::error::Within;
use crate::base::random::{Key, Random};
use crate::{BotLevel, GameState, Result, Seat};

/// No 0, 1, I, L or O, which are mistaken for one another, and no vowels, which could spell something.
const CODE_ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

/// A room, secrets and credentials included, so it stays with the host.
#[derive(Clone, PartialEq, Eq)]
pub struct Room {
    pub(super) code: String,
    pub(super) mode: RoomMode,
    pub(super) secret: Key,
    pub(super) config: RoomConfig,
    pub(super) turn_timeout_ms: Option<i64>,
    pub(super) revision: i64,
    pub(super) version: i64,
    /// The latest time at which the room changed.
    pub(super) clock: i64,
    /// `None` once every person has left.
    pub(super) host: Option<Seat>,
    pub(super) games_dealt: u32,
    /// In seat order. Seats may have gaps only in the lobby.
    pub(super) members: Vec<Member>,
    pub(super) ledger: Ledger,
    pub(super) terms: Terms,
    pub(super) bans: Bans,
    pub(super) entropies: Entropies,
    /// The seats' own lists when the current game was dealt: once it is over, they may set others.
    pub(super) dealt_decks: Vec<Vec<String>>,
    pub(super) game: Option<Game>,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Member {
    pub(super) seat: Seat,
    pub(super) name: String,
    pub(super) occupant: Occupant,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Occupant {
    Person(Person),
    Bot(BotLevel),
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Person {
    pub(super) player_id: String,
    pub(super) user_id: Option<String>,
    pub(super) last_seen_at: i64,
    /// Left during a game; the seat is kept, and a bot plays it.
    pub(super) departed: bool,
    /// Their own deck list, or nothing.
    pub(super) deck: Vec<String>,
}

impl Member {
    pub(super) fn person(&self) -> Option<&Person> {
        match &self.occupant {
            Occupant::Person(person) => Some(person),
            Occupant::Bot(_) => None,
        }
    }

    /// The person in this seat, unless they have left.
    pub(super) fn present(&self) -> Option<&Person> {
        self.person().filter(|person| !person.departed)
    }
}

/// Each use of a key has its own streams, far from those that a game reads.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Code = 1,
    Deal,
    Bots,
    MatchId,
    ServerSeed,
    FirstSeat,
}

impl Purpose {
    pub(super) fn stream(self, game_number: u32) -> u64 {
        (self as u64) << 32 | u64::from(game_number)
    }
}

/// Opens a room, with the host in seat 0. `secret` must be 32 random bytes: every deal is derived from it.
pub fn new_room(options: &RoomOptions, now_ms: i64, secret: [u8; 32]) -> Result<Room> {
    options.check()?;
    let clock = check_time(now_ms).within("nowMs")?;
    let secret = Key(secret);
    let drawn_code = || {
        let mut stream = secret.stream(Purpose::Code.stream(0));
        (0..CODE_LENGTH).map(|_| char::from(CODE_ALPHABET[stream.index(CODE_ALPHABET.len())])).collect()
    };
    let (player_id, user_id) = (options.host_id.clone(), options.user_id.clone());
    let host = Occupant::Person(Person { player_id, user_id, last_seen_at: clock, departed: false, deck: Vec::new() });
    Ok(Room {
        code: options.code.clone().unwrap_or_else(drawn_code),
        mode: options.mode.unwrap_or(RoomMode::Online),
        secret,
        config: RoomConfig::new(&options.config).within("config")?,
        turn_timeout_ms: options.turn_timeout_ms,
        revision: 1,
        version: 1,
        clock,
        host: Some(Seat(0)),
        games_dealt: 0,
        members: vec![Member { seat: Seat(0), name: options.host_name.clone(), occupant: host }],
        ledger: Ledger::default(),
        terms: options.terms(),
        bans: Bans::default(),
        entropies: Entropies::default(),
        dealt_decks: Vec::new(),
        game: None,
    })
}

/// The state of the room's current game, secrets included, so it is for the host only. `None` in the lobby.
pub fn room_state(room: &Room) -> Option<GameState> {
    room.game.as_ref().map(|game| game.state.clone())
}

impl Room {
    pub(super) fn member_of(&self, player_id: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.person().is_some_and(|person| person.player_id == player_id))
    }

    pub(super) fn member_in(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }

    /// The person who plays a seat of the game, unless they have left or forfeited.
    pub(super) fn player_of(&self, game: &Game, seat: Seat) -> Option<&Person> {
        self.members[seat.index()].present().filter(|_| game.accounts[seat.index()].forfeit.is_none())
    }

    pub(super) fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.ended_at.is_none())
    }
}

impl std::fmt::Debug for Room {
    // A room that ends up in a log must not give away a credential.
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Room")
            .field("code", &self.code)
            .field("revision", &self.revision)
            .finish_non_exhaustive()
    }
}
