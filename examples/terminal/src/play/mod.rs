//! The `play` command.

mod console;
mod record;
mod session;

use std::io::Write;
use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result, anyhow, ensure};
use console::{Console, Quit};
use dreamduel::{BotLevel, GameState, Replay, Seed, new_game, resolve_config, to_act, to_json, tutorial_config};
use record::Player;
pub(crate) use record::Record;
use session::Session;

use crate::player::{Bot, Budget, fill_seats};
use crate::setup::Setup;
use crate::{files, tell};

const SOLO: [Player; 2] = [Player::Human, Player::Bot(Bot::Level(BotLevel::Normal))];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    setup: Setup,
    /// Who plays, in seat order: human, easy, normal, hard or random. The last takes the seats that are left
    /// [default: human,normal]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    seats: Vec<Player>,
    /// Deal this game, and not a random one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Learn Tarot Duel against the Veil
    #[arg(long, conflicts_with_all = ["Setup", "seats", "seed", "resume"])]
    tutorial: bool,
    /// Go on from a save or a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["Setup", "seed"])]
    resume: Option<PathBuf>,
    /// Keep the game in this new file [default: the save that is resumed, or dreamduel-save.json until the game ends]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also write the game as a replay, which every host can read
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    budget: Budget,
}

pub(crate) fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let (mut record, state) = match &args.resume {
        Some(path) => Record::read(path)?,
        None => args.deal()?,
    };
    ensure!(!to_act(&state).is_empty(), "this game is over; `dreamduel replay` shows it");
    let storage = args.storage(!record.seats.is_empty())?;
    let named = [&args.seats[..], &record.seats, &SOLO].into_iter().find(|named| !named.is_empty());
    record.seats = fill_seats(named.unwrap_or_default(), &state)?;
    storage.store(&record)?;

    let mut session = Session::new(record, state, args.budget, Console { out })?;
    let ending = session.play(&storage);
    // However the session ended, the game is stored before anything is reported.
    storage.store(&session.record)?;
    if !session.is_over() {
        tell(&format!("The game is saved. Go on with: dreamduel play --resume {}", storage.save.display()));
    } else if storage.is_temporary {
        std::fs::remove_file(&storage.save).with_context(|| format!("cannot remove {}", storage.save.display()))?;
    }
    ending.or_else(|error| if error.is::<Quit>() { Ok(()) } else { Err(error) })
}

impl Args {
    fn deal(&self) -> Result<(Record, GameState)> {
        let (config, seats) = match self.tutorial {
            true => (tutorial_config(), vec![Player::Human, Player::Veil]),
            false => (self.setup.config_for(self.seats.len())?, Vec::new()),
        };
        let config = self.seed.map(Seed::from).into_iter().fold(config, |config, seed| config.with_seed(seed));
        let no_randomness = |error| anyhow!("the system gave no random bytes: {error}");
        let bot_seed = if config.seed().is_some() { 0 } else { getrandom::u32().map_err(no_randomness)? };
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).map_err(no_randomness)?;
        let config = resolve_config(&config, entropy)?;
        let state = new_game(&config)?;
        Ok((Record { seats, bot_seed, replay: Replay::new(config) }, state))
    }

    /// The only game that is ever written over is the one that is being played.
    fn storage(&self, has_seats: bool) -> Result<Storage> {
        let resumed_save = self.resume.as_ref().filter(|_| has_seats);
        if let Some(path) = &self.save {
            let is_free = !path.exists() || resumed_save.is_some_and(|resumed| is_same_file(resumed, path));
            ensure!(is_free, "{} is already there; go on with --resume, or name another file", path.display());
        }
        let named = self.save.as_ref().or(resumed_save);
        let save = named.cloned().unwrap_or_else(unused_save_name);
        if let Some(path) = &self.replay {
            ensure!(!is_same_file(path, &save), "the save and the replay need a file each");
            let is_free = !path.exists() || self.resume.as_ref().is_some_and(|resumed| leads_to(path, resumed));
            ensure!(is_free, "{} is already there, and is no replay of this game; name another file", path.display());
        }
        Ok(Storage { save, is_temporary: named.is_none(), replay: self.replay.clone() })
    }
}

fn unused_save_name() -> PathBuf {
    let numbered = (2..).map(|number| format!("dreamduel-save-{number}.json"));
    let mut names = std::iter::once("dreamduel-save.json".into()).chain(numbered).map(PathBuf::from);
    names.find(|path| !path.exists()).unwrap_or_default()
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    let resolve = |path: &Path| path.canonicalize().or_else(|_| absolute(path)).ok();
    resolve(one) == resolve(other)
}

/// Whether the game in `later` goes on from the one in `earlier`.
fn leads_to(earlier: &Path, later: &Path) -> bool {
    let (Ok((earlier, _)), Ok((later, _))) = (Record::read(earlier), Record::read(later)) else { return false };
    earlier.replay.config == later.replay.config && later.replay.actions.starts_with(&earlier.replay.actions)
}

/// The files that a game is kept in.
struct Storage {
    save: PathBuf,
    /// Nobody asked for the save, so it goes when the game ends.
    is_temporary: bool,
    replay: Option<PathBuf>,
}

impl Storage {
    fn store(&self, record: &Record) -> Result<()> {
        files::write(&self.save, &to_json(record))?;
        self.replay.iter().try_for_each(|path| files::write(path, &to_json(&record.replay)))
    }
}
