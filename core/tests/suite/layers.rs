//! Imports point down: the order of `docs/architecture.md`, held to the source.

use std::path::Path;

/// Each layer's folders and files, lowest first, and what the crate's root exports from it.
const LAYERS: [(&[&str], &[&str]); 6] = [
    (&["base", "json", "save", "limits"], &[]),
    (&["rules"], &["GameAction", "GameKind", "GameOutcome", "Rules"]),
    (&["bot"], &[]),
    (&["dreamcats", "tarot"], &[]),
    (
        &["game"],
        &["GameState", "GameConfig", "GameView", "GameEvent", "BotLevel", "BotOptions", "Replay", "bot_action"],
    ),
    (&["room", "tutorial"], &[]),
];

/// The code of a file or folder, without comments and unit tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn nothing_imports_from_a_higher_layer_or_from_the_other_game() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, (parts, _)) in LAYERS.iter().enumerate() {
        for part in *parts {
            let folder = source.join(part);
            let code = code(&if folder.is_dir() { folder } else { folder.with_extension("rs") });
            let words: Vec<_> = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
            let siblings = parts.iter().filter(|other| height > 0 && *other != part);
            for module in LAYERS[height + 1..].iter().flat_map(|layer| layer.0).chain(siblings) {
                assert!(!code.contains(&format!("crate::{module}::")), "{part} imports {module}");
            }
            for export in LAYERS[height + 1..].iter().flat_map(|layer| layer.1) {
                assert!(!words.contains(export), "{part} uses {export}");
            }
        }
    }
}
