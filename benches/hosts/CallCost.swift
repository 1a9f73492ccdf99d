// The median cost of a call from Swift, over the states of random games.
import Dreamduel
import Foundation

let moves = 2000
let rounds = 15

func randomSteps(_ config: (Seed) -> GameConfig) throws -> [Step] {
    var state = try newGame(config(0))
    return try (0..<moves).map { index in
        if try gameOutcome(state) != nil { state = try newGame(config(.number(Int64(index)))) }
        let seat = try toAct(state)[0]
        let legal = try legalActions(state, seat: seat)
        // A multiplicative hash, since the standard library has no generator that takes a seed.
        let step = try applyAction(state, seat: seat, action: legal[(index * 2_654_435_761) >> 16 % legal.count])
        state = step.state
        return step
    }
}

func report(_ game: String, _ call: String, _ steps: [Step], isRight: (Step) throws -> Bool) throws {
    let times = try (0..<rounds).map { _ in
        try ContinuousClock().measure {
            guard try steps.allSatisfy(isRight) else { fatalError("\(call) gave a wrong result") }
        }
    }
    let median = times.sorted()[rounds / 2] / .microseconds(steps.count)
    print("swift\t\(game)\t\(call)\t\(String(format: "%.1f", median)) us")
}

let games = [
    ("dreamcats", try randomSteps { .dreamcats(DreamcatsConfig(seed: $0, players: 4)) }),
    ("tarot_duel", try randomSteps { .tarotDuel(TarotConfig(seed: $0)) }),
]
for (game, steps) in games {
    try report(game, "applyAction", steps) { try applyAction($0.previous, seat: $0.seat, action: $0.action).state == $0.state }
    try report(game, "sanitize", steps) { step in
        switch try sanitize(step.state, viewer: step.seat) {
        case let .dreamcats(view): view.viewer == step.seat
        case let .tarotDuel(view): view.viewer == step.seat
        }
    }
}
