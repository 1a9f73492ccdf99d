//! A room's config, which is checked and written out once however often the room is copied, saved and loaded.

use std::ops::Deref;
use std::sync::Arc;

use crate::base::version::{Version, Versioned};
use crate::save::codec::{Codec, Decoded, Flaw, Reader, Writer, text_bytes};
use crate::save::memo::{Memo, same_bytes};
use crate::{GameConfig, Result, to_json};

/// With its defaults filled in, and a seed only if the deal is fixed.
#[derive(Clone)]
pub(super) struct RoomConfig(Arc<Checked>);

struct Checked {
    config: GameConfig,
    json: String,
    version: Version,
}

impl RoomConfig {
    pub(super) fn new(config: &GameConfig) -> Result<Self> {
        let config = config.with_defaults()?;
        Ok(Self(Arc::new(Checked { json: to_json(&config), version: config.version_needed()?, config })))
    }

    pub(super) fn saved_size(&self) -> usize {
        self.0.json.len()
    }
}

impl Deref for RoomConfig {
    type Target = GameConfig;

    fn deref(&self) -> &GameConfig {
        &self.0.config
    }
}

impl PartialEq for RoomConfig {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || same_bytes(self.0.json.as_bytes(), other.0.json.as_bytes())
    }
}

impl Eq for RoomConfig {}

/// As JSON, whose fields are frozen and whose reader is strict.
impl Codec for RoomConfig {
    fn encode(&self, out: &mut Writer) {
        out.require(self.0.version);
        self.0.json.encode(out);
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        static CONFIGS: Memo<Checked> = Memo::new();
        let json = text_bytes(input)?;
        let config = match CONFIGS.find(|known| same_bytes(known.json.as_bytes(), json)) {
            Some(known) => Self(known),
            None => {
                let json = str::from_utf8(json).map_err(|_| Flaw("a text is not UTF-8"))?;
                let config = GameConfig::from_json(json).and_then(|config| Self::new(&config));
                let config = config.map_err(|_| Flaw("the config is not valid"))?;
                CONFIGS.keep(Arc::clone(&config.0), config.saved_size(), None);
                config
            }
        };
        input.require(config.0.version).map(|()| config)
    }
}
