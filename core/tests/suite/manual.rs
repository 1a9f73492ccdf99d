//! The JSON samples of the manual.

use dreamduel::*;

fn sample(page: &str) -> &str {
    page.split("```json\n").nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn the_sample_configs_deal_and_the_sample_replay_plays() {
    let deal = |page| new_game(&GameConfig::from_json(sample(page)).unwrap()).unwrap().kind();
    assert_eq!(deal(include_str!("../../../docs/dreamcats.md")), GameKind::Dreamcats);
    assert_eq!(deal(include_str!("../../../docs/tarot-duel.md")), GameKind::TarotDuel);
    let replay = Replay::from_json(sample(include_str!("../../../docs/api.md"))).unwrap();
    assert_eq!(replay_game(&replay, None).unwrap().action_count(), 1);
}
