import Dreamduel
import Foundation

extension Suite {
    mutating func testRecordings() throws {
        var games: [[[String]]] = []
        for row in try rows(of: "games.tsv") {
            if row[0] == "game" { games.append([]) }
            games[games.count - 1].append(row)
        }
        test("every recording is there") { try expect(games.count, is: 180) }
        for rows in games {
            test(rows[0][1]) { try play(GameConfig(json: rows[0][2]), rows: rows.dropFirst()) }
        }
    }
}

private func play(_ config: GameConfig, rows: ArraySlice<[String]>) throws {
    var state = try newGame(config)
    var steps: [Step] = []
    for row in rows {
        if row[0] == "step" {
            let step = try applyAction(state, seat: unwrap(Int(row[1])), action: GameAction(json: row[2]))
            steps.append(step)
            state = step.state
            continue
        }
        let save = try unwrap(Data(base64Encoded: row[1]))
        try expect(saveGame(state), is: save)
        try expect(loadGame(save), is: state)
        if row[0] == "check" {
            let step = try unwrap(steps.last)
            let events = try sanitizeEvents(step, viewer: step.seat).map { try $0.toJson() }
            try expect(sanitize(state, viewer: step.seat), is: GameView(json: row[2]))
            try expect("[\(events.joined(separator: ","))]", is: row[3])
            try expect(Set(legalActions(step.previous, seat: step.seat)), is: Set(row[4...].map(GameAction.init(json:))))
        }
    }
    try expect(rows.last?[0], is: "end")
    let actions = steps.map { ReplayAction(seat: $0.seat, action: $0.action) }
    try expect(replayGame(Replay(config: config, actions: actions)), is: state)
}
