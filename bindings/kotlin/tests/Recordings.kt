package consumer

import dreamduel.*
import java.io.File
import java.util.Base64
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals

fun testRecordings(inputs: File) {
    val games = inputs.resolve("games.tsv").readText().split(Regex("\n(?=game\t)"))
    test("every recording is there") { assertEquals(180, games.size) }
    for (game in games) {
        val rows = game.lines().map { it.split('\t') }
        test(rows[0][1]) { play(GameConfig.fromJson(rows[0][2]), rows.drop(1)) }
    }
}

private fun play(config: GameConfig, rows: List<List<String>>) {
    var state = newGame(config)
    val steps = mutableListOf<Step>()
    for (row in rows) {
        if (row[0] == "step") {
            steps += applyAction(state, row[1].toInt(), GameAction.fromJson(row[2]))
            state = steps.last().state
            continue
        }
        val save = Base64.getDecoder().decode(row[1])
        assertContentEquals(save, saveGame(state))
        assertEquals(state, loadGame(save))
        if (row[0] == "check") {
            val step = steps.last()
            assertEquals(GameView.fromJson(row[2]), sanitize(state, step.seat))
            assertEquals(row[3], sanitizeEvents(step, step.seat).joinToString(",", "[", "]") { it.toJson() })
            assertEquals(row.drop(4).map(GameAction::fromJson).toSet(), legalActions(step.previous, step.seat).toSet())
        }
    }
    assertEquals("end", rows.last()[0])
    assertEquals(state, replayGame(Replay(config = config, actions = steps.map { ReplayAction(it.seat, it.action) })))
}
