// The median cost of a call from Kotlin, over the states of random games.
import dreamduel.*
import java.util.Locale

private const val MOVES = 2000
private const val WARM_UP_ROUNDS = 60
private const val ROUNDS = 15

private fun randomSteps(deal: (Seed) -> GameState): List<Step> {
    val random = kotlin.random.Random(1)
    var state = deal(Seed.Number(0))
    return List(MOVES) { index ->
        if (gameOutcome(state) != null) state = deal(Seed.Number(index.toLong()))
        val seat = toAct(state).first()
        applyAction(state, seat, legalActions(state, seat).random(random)).also { state = it.state }
    }
}

private fun report(game: String, call: String, steps: List<Step>, isRight: (Step) -> Boolean) {
    val rounds = List(WARM_UP_ROUNDS + ROUNDS) {
        val started = System.nanoTime()
        check(steps.all(isRight))
        (System.nanoTime() - started) / 1000.0 / steps.size
    }
    println("kotlin\t$game\t$call\t%.1f us".format(Locale.ROOT, rounds.takeLast(ROUNDS).sorted()[ROUNDS / 2]))
}

private fun GameView.viewer() = when (this) {
    is GameView.Dreamcats -> view.viewer
    is GameView.TarotDuel -> view.viewer
}

fun main() {
    val games = mapOf(
        "dreamcats" to randomSteps { newGame(DreamcatsConfig(seed = it, players = 4)) },
        "tarot_duel" to randomSteps { newGame(TarotConfig(seed = it)) },
    )
    for ((game, steps) in games) {
        report(game, "applyAction", steps) { applyAction(it.previous, it.seat, it.action).state == it.state }
        report(game, "sanitize", steps) { sanitize(it.state, it.seat).viewer() == it.seat }
    }
}
