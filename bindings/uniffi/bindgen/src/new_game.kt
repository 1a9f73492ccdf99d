
/** Deals a game of Dreamcats. A config with no seed gets a secure random one. */
@Throws(DreamduelException::class)
fun newGame(config: DreamcatsConfig): GameState = newGame(GameConfig.Dreamcats(config))

/** Deals a game of Tarot Duel. A config with no seed gets a secure random one. */
@Throws(DreamduelException::class)
fun newGame(config: TarotConfig): GameState = newGame(GameConfig.TarotDuel(config))
