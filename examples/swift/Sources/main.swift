// Two bots play each game to its end. From the root of the checkout:
//   scripts/package swift
//   tar -xzf dist/dreamduel-swift-*.tar.gz -C dist
//   swift run --package-path examples/swift
import Dreamduel

/// A line for the events that a spectator cares about.
func commentary(on event: GameEvent) -> String? {
    switch event {
    case let .dreamcats(.pobudkaCalled(seat)): "Seat \(seat) calls Pobudka!"
    case let .dreamcats(.roundEnded(_, _, scores)): "Scores: \(scores)"
    case let .tarotDuel(.damageDealt(seat, amount, _)): "Seat \(seat) takes \(amount) damage"
    default: nil
    }
}

let games: [(String, GameConfig)] = [
    ("Dreamcats", .dreamcats(DreamcatsConfig(targetScore: 50))),
    ("Tarot Duel", .tarotDuel(TarotConfig())),
]
for (name, config) in games {
    var state = try newGame(config)
    while let seat = try toAct(state).first {
        let action = try botAction(state, seat: seat, options: BotOptions(level: .normal))
        let step = try applyAction(state, seat: seat, action: action)
        try sanitizeEvents(step, viewer: nil).compactMap(commentary).forEach { print($0) }
        state = step.state
    }
    print("\(name) is over. Winning seats: \(try gameOutcome(state)?.winners ?? [])\n")
}
