//! The bytes of a saved room, and the invariants that a loaded one must keep.

use super::game::{Account, Entry, Game, MAX_ACTIONS, Moment};
use super::history::{Checkpoint, retrace};
use super::options::{OnTimeout, RoomClock, Terms, check_id, check_name, check_time, check_timeout};
use super::state::{Member, Occupant, Person, Room};
use crate::base::version::{LATEST, Version};
use crate::save::codec::{Codec, Decoded, Flaw, Reader, Varint, Writer, decode, ensure, struct_codec};
use crate::save::envelope::{self, Saved};
use crate::{Result, Seat, limits};

/// The room as compact bytes, secrets and credentials included.
pub fn save_room(room: &Room) -> Vec<u8> {
    envelope::seal(room)
}

/// Opens a saved room, checking its checksum and its invariants, and replaying its game.
pub fn load_room(bytes: &[u8]) -> Result<Room> {
    envelope::open(bytes)
}

impl Room {
    /// The save as URL-safe base64, which is how JavaScript, C#, Kotlin and Swift hold a room.
    pub fn to_text(&self) -> String {
        envelope::seal_text(self)
    }

    /// Opens the result of [`to_text`](Self::to_text), with every check of [`load_room`].
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Self> {
        envelope::open_text(text.as_ref())
    }
}

impl Saved for Room {
    const MAGIC: [u8; 4] = *b"DDRM";
    const NEWEST: Version = LATEST;
    const NOUN: &'static str = "room";
}

struct_codec!(Member { seat, name, occupant });
struct_codec!(Person { player_id, user_id, last_seen_at, departed, deck since 2 });
struct_codec!(Moment { version, time });
struct_codec!(Terms { first_seat, clock, on_timeout, fair_deal });
struct_codec!(RoomClock { bank_ms, increment_ms });
struct_codec!(Account { bank_ms, stand_in_actions, forfeit, absent });

impl Codec for Occupant {
    fn encode(&self, out: &mut Writer) {
        matches!(self, Self::Bot(_)).encode(out);
        match self {
            Self::Person(person) => person.encode(out),
            Self::Bot(level) => level.encode(out),
        }
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        if decode(input)? { decode(input).map(Self::Bot) } else { decode(input).map(Self::Person) }
    }
}

impl Codec for Room {
    fn encode(&self, out: &mut Writer) {
        self.code.encode(out);
        self.mode.encode(out);
        self.secret.encode(out);
        self.config.encode(out);
        self.turn_timeout_ms.encode(out);
        [self.revision, self.version, self.clock].encode(out);
        self.host.encode(out);
        self.games_dealt.encode(out);
        self.members.encode(out);
        self.ledger.encode(out);
        out.since(2, &self.terms);
        out.since(2, &self.bans);
        out.since(2, &self.entropies);
        out.since(2, &self.dealt_decks);
        self.game.is_some().encode(out);
        self.game.iter().for_each(|game| game.encode(out));
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        let mut room = Self {
            code: decode(input)?,
            mode: decode(input)?,
            secret: decode(input)?,
            config: decode(input)?,
            turn_timeout_ms: decode(input)?,
            revision: decode(input)?,
            version: decode(input)?,
            clock: decode(input)?,
            host: decode(input)?,
            games_dealt: decode(input)?,
            members: decode(input)?,
            ledger: decode(input)?,
            terms: input.since(2)?,
            bans: input.since(2)?,
            entropies: input.since(2)?,
            dealt_decks: input.since(2)?,
            game: None,
        };
        let in_game: bool = decode(input)?;
        ensure(room.settings_fit(), "a setting, counter or time is out of range")?;
        ensure(room.members_fit(in_game), "the seats are impossible")?;
        ensure(room.entropies_fit(in_game), "the entropies are impossible")?;
        ensure(room.decks_fit(in_game), "a deck is not legal")?;
        if in_game {
            room.game = Some(Game::decode(input, &room)?);
        }
        Ok(room)
    }
}

impl Room {
    fn settings_fit(&self) -> bool {
        check_name(&self.code).is_ok()
            && self.turn_timeout_ms.is_none_or(|timeout| check_timeout(timeout).is_ok())
            && check_time(self.clock).is_ok()
            && (1..=limits::WHOLE_NUMBER).contains(&self.revision)
            && (1..=self.revision).contains(&self.version)
            && self.ledger.is_within_limits(self.config.most_seats())
            && self.bans.is_within_limits()
            && self.terms.clock.is_none_or(|clock| clock.check().is_ok())
            && !(self.terms.fair_deal && self.config.fixed_deal_field().is_some())
    }

    fn members_fit(&self, in_game: bool) -> bool {
        let person_fits = |member: &Member, person: &Person| {
            check_id(&person.player_id).is_ok()
                && person.user_id.as_deref().is_none_or(|id| check_id(id).is_ok())
                && (0..=self.clock).contains(&person.last_seen_at)
                && (in_game || !person.departed)
                && self.member_of(&person.player_id).is_some_and(|first| first.seat == member.seat)
        };
        let member_fits = |member: &Member| {
            member.seat.0 < self.config.most_seats()
                && check_name(&member.name).is_ok()
                && member.person().is_none_or(|person| person_fits(member, person))
        };
        let mut people = self.members.iter().filter(|member| member.present().is_some());
        let host_fits = if self.host.is_some() {
            people.any(|member| Some(member.seat) == self.host)
        } else {
            people.next().is_none()
        };
        let without_gaps = self.members.last().is_some_and(|last| last.seat.index() + 1 == self.members.len());
        self.members.is_sorted_by(|first, second| first.seat < second.seat)
            && self.members.iter().all(member_fits)
            && host_fits
            && (!in_game || without_gaps && self.members.len() >= 2 && self.games_dealt > 0)
    }
}

impl Game {
    /// The state is left out. Replaying the log restores it, and proves that the two agree.
    fn encode(&self, out: &mut Writer) {
        self.decisions.encode(out);
        self.ended_at.encode(out);
        out.since(2, &self.accounts);
        Varint(self.log.len() as u64).encode(out);
        let mut version = 0;
        for entry in &self.log {
            entry.seat.encode(out);
            Varint(entry.number.into()).encode(out);
            Varint((entry.version - version) as u64).encode(out);
            version = entry.version;
        }
    }

    fn decode(input: &mut Reader<'_>, room: &Room) -> Decoded<Self> {
        let decisions: Vec<Moment> = decode(input)?;
        let ended_at: Option<i64> = decode(input)?;
        let accounts = input.since(2)?;
        let Varint(length) = decode(input)?;
        ensure(length <= MAX_ACTIONS as u64, "the game is too long")?;
        let (mut log, mut version) = (Vec::with_capacity(length as usize), 0);
        for _ in 0..length {
            let seat: Seat = decode(input)?;
            let number = Varint::decode(input)?.0.try_into().map_err(|_| Flaw("an action is unknown"))?;
            version += Varint::decode(input)?.0 as i64;
            ensure(version <= room.version, "an action is from the future")?;
            log.push(Entry { seat, number, version });
        }
        let replayed = Checkpoint::of(room.current_deal(), &log).and_then(|checkpoint| {
            Ok((retrace(checkpoint.state.clone(), &log[checkpoint.played..], &mut |_, _| Ok(()))?, checkpoint))
        });
        let (state, checkpoint) = replayed.map_err(|_| Flaw("its game does not replay"))?;
        let game = Self { state, log, checkpoint, decisions, ended_at, accounts };

        let is_past = |time: i64| (0..=room.clock).contains(&time);
        let decision_fits = |moment: &Moment| (0..=room.version).contains(&moment.version) && is_past(moment.time);
        ensure(
            game.decisions.len() == room.members.len() && game.decisions.iter().all(decision_fits),
            "a deadline is wrong",
        )?;
        ensure(
            ended_at.is_some() == game.is_finished() && ended_at.is_none_or(is_past),
            "the end of the game is wrong",
        )?;
        ensure(game.accounts_fit(room), "a bank, a forfeit or a count of actions is wrong")?;
        Ok(game)
    }

    fn accounts_fit(&self, room: &Room) -> bool {
        let fits = |account: &Account, member: &Member| {
            let actions = self.log.iter().filter(|entry| entry.seat == member.seat).count();
            (0..=room.terms.clock.map_or(0, |_| limits::WHOLE_NUMBER)).contains(&account.bank_ms)
                && usize::from(account.stand_in_actions) <= actions
                && (account.forfeit.is_none() || room.terms.on_timeout == OnTimeout::Forfeit)
                && (member.person().is_some() || *account == Account { bank_ms: account.bank_ms, ..Account::default() })
        };
        let mut accounts = self.accounts.iter().enumerate();
        accounts.all(|(index, account)| {
            *account == Account::default() || room.members.get(index).is_some_and(|member| fits(account, member))
        })
    }
}
