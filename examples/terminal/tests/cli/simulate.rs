use serde_json::Value;

use crate::{Desk, SKIRMISH, has};

fn column(report: &Value, table: &str, field: &str) -> Vec<u64> {
    report[table].as_array().unwrap().iter().map(|row| row[field].as_u64().unwrap()).collect()
}

#[test]
fn results_do_not_depend_on_threads_and_split_runs_add_up() {
    let desk = Desk::new();
    for game in ["tarot --bots easy,random", "dreamcats --bots normal,easy,easy"] {
        let run = |options: &str| desk.json(&format!("simulate {game} {options}"));
        let whole = run("--seeds 0..20 --threads 1");
        assert_eq!(run("--seeds 0..20 --threads 3"), whole);
        let (head, tail) = (run("--seeds 0..7"), run("--seeds 7..20"));
        for (table, field) in [("seats", "wins"), ("bots", "wins"), ("cards", "wins"), ("cards", "trials")] {
            let parts = column(&head, table, field).into_iter().zip(column(&tail, table, field));
            assert_eq!(parts.map(|(head, tail)| head + tail).collect::<Vec<_>>(), column(&whole, table, field));
        }
        let (games, wins) = (whole["games"].as_u64().unwrap(), column(&whole, "seats", "wins"));
        assert_eq!(games, 20 * wins.len() as u64);
        assert_eq!(wins.iter().sum::<u64>() + whole["draws"].as_u64().unwrap(), games);
        assert_eq!(whole["lengths"].as_object().unwrap().values().filter_map(Value::as_u64).sum::<u64>(), games);
    }
}

#[test]
fn the_table_puts_an_overpowered_card_above_the_other_minors() {
    let desk = Desk::new();
    desk.write("set.json", SKIRMISH);
    let text = desk.run("simulate --card-set set.json --bots easy --games 400");
    ["Games: 400.", "Length in turns", "95% interval", "seat 1"].iter().for_each(|part| has(&text, part));
    let place = |name| text.find(name).unwrap();
    assert!(["Drummer", "Archer", "Raider", "(all cards)"].iter().all(|other| place("Ogre") < place(other)), "{text}");
}

/// The ladder of `docs/bots.md`, on few games. A bot that is as good as that page says falls below one of these bars
/// less than once in a thousand sets of seeds. `hard` is too near `normal` for so few games to tell them apart.
fn climb(game: &str) {
    for (bots, least) in [
        ("easy,random --games 100", 0.85),
        ("normal,easy --games 60", 0.75),
        ("hard,easy --games 24 --iterations 40", 0.65),
    ] {
        let rate = Desk::new().json(&format!("simulate {game} --bots {bots}"))["bots"][0]["winRate"].as_f64().unwrap();
        assert!(rate >= least, "{game} {bots}: {rate}");
    }
}

#[test]
fn the_dreamcats_levels_make_a_ladder() {
    climb("dreamcats");
}

#[test]
fn the_tarot_levels_make_a_ladder() {
    climb("tarot");
}
