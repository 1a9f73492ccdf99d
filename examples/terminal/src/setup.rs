//! The options that say which game to play, shared by the commands.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use dreamduel::dreamcats::{DreamcatsConfig, DreamcatsEdition};
use dreamduel::tarot::{CardSet, TarotConfig};
use dreamduel::{GameConfig, GameKind, card_catalog, limits};

use crate::files;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Dreamcats,
    #[value(aliases = ["tarot_duel", "tarot-duel"])]
    Tarot,
}

#[derive(clap::Args)]
pub(crate) struct Setup {
    /// The game, unless an option implies it
    game: Option<Game>,
    /// A config in JSON; the other options override it
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Tarot Duel: a card set in JSON
    #[arg(long, value_name = "FILE")]
    card_set: Option<PathBuf>,
    /// Dreamcats: how many seats
    #[arg(long, value_name = "N")]
    players: Option<i32>,
    /// Dreamcats: classic or hourglass
    #[arg(long)]
    edition: Option<DreamcatsEdition>,
}

impl Setup {
    /// The checked config, if the options name a game at all.
    pub(crate) fn config(&self) -> Result<Option<GameConfig>> {
        let for_dreamcats = self.players.is_some() || self.edition.is_some();
        let implied = self.card_set.as_ref().map(|_| Game::Tarot).or(for_dreamcats.then_some(Game::Dreamcats));
        let mut config = match (&self.config, self.game.or(implied)) {
            (Some(path), _) => files::read(path, limits::CONFIG_BYTES, |bytes| self.parse_config(bytes))?,
            (None, Some(Game::Dreamcats)) => DreamcatsConfig::default().into(),
            (None, Some(Game::Tarot)) => TarotConfig::default().into(),
            (None, None) => return Ok(None),
        };
        match &mut config {
            GameConfig::Dreamcats(config) => {
                ensure!(self.card_set.is_none(), "--card-set is for Tarot Duel, not Dreamcats");
                config.players = self.players.or(config.players);
                config.edition = self.edition.or(config.edition);
            }
            GameConfig::TarotDuel(config) => {
                ensure!(!for_dreamcats, "--players and --edition are for Dreamcats, not Tarot Duel");
                if let Some(path) = &self.card_set {
                    config.card_set = Some(files::read(path, limits::CONFIG_BYTES, parse_card_set)?.into());
                }
            }
            other => bail!("this program cannot play {}", other.kind()),
        }
        let source = || self.config.as_ref().map_or("the options".into(), |path| path.display().to_string());
        card_catalog(&config).with_context(source)?;
        Ok(Some(config))
    }

    /// The config of a game to be played. Dreamcats gets `named_seats` seats, unless it is told another number.
    pub(crate) fn config_for(&self, named_seats: usize) -> Result<GameConfig> {
        let mut config = self.config()?.context("name a game (dreamcats or tarot), or give --config or --card-set")?;
        if let GameConfig::Dreamcats(config) = &mut config {
            config.players.get_or_insert(named_seats.max(2).try_into()?);
        }
        Ok(config)
    }

    fn parse_config(&self, bytes: &[u8]) -> Result<GameConfig> {
        let config = GameConfig::from_json(bytes)?;
        let named = self.game.map(|game| match game {
            Game::Dreamcats => GameKind::Dreamcats,
            Game::Tarot => GameKind::TarotDuel,
        });
        ensure!(named.is_none_or(|kind| kind == config.kind()), "it sets up {}, not the game named", config.kind());
        Ok(config)
    }
}

fn parse_card_set(bytes: &[u8]) -> Result<CardSet> {
    let set = CardSet::from_json(bytes)?;
    set.validate()?;
    Ok(set)
}
