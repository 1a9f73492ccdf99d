#nullable enable

using static Dreamduel.Abi;
using static Dreamduel.Results;

namespace Dreamduel
{
    // Bots, search and the tutorial.
    public static partial class Engine
    {
        /// <summary>The move that a bot makes for a seat that has a decision. It never concedes.</summary>
        public static GameAction BotAction(GameState state, int seat, BotOptions options)
        {
            var json = Bytes.Json(options, nameof(options));
            using var game = StateHandle.Open(state);
            var status = dreamduel_bot_action(
                game.Pointer, seat, json.Data, json.Length, out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadGameAction);
        }

        /// <summary>The number of an action that is legal in this state. It holds for this state only.</summary>
        public static int EncodeAction(GameState state, GameAction action)
        {
            var json = Bytes.Json(action, nameof(action));
            using var game = StateHandle.Open(state);
            Check(dreamduel_encode_action(game.Pointer, json.Data, json.Length, out var number, out var error), error);
            return number;
        }

        /// <summary>The action that is legal in this state under that number.</summary>
        public static GameAction DecodeAction(GameState state, int number)
        {
            using var game = StateHandle.Open(state);
            var status = dreamduel_decode_action(game.Pointer, number, out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadGameAction);
        }

        /// <summary>A random state that the seat cannot tell from this one, with a fresh seed of its own.</summary>
        public static GameState Determinize(GameState state, int seat, Seed seed)
        {
            var json = Bytes.Json(seed, nameof(seed));
            using var game = StateHandle.Open(state);
            var status = dreamduel_determinize_json(
                game.Pointer, seat, json.Data, json.Length, out var output, out var error);
            return TakeState(status, output, error);
        }

        /// <summary>Plays uniformly random actions until the game ends or that many have been applied.</summary>
        public static GameState Playout(GameState state, Seed seed, int maxActions)
        {
            var json = Bytes.Json(seed, nameof(seed));
            using var game = StateHandle.Open(state);
            var status = dreamduel_playout_json(
                game.Pointer, json.Data, json.Length, maxActions, out var output, out var error);
            return TakeState(status, output, error);
        }

        /// <summary>Deals the Tarot Duel tutorial. The learner has seat 0, and the Veil seat 1.</summary>
        public static GameState NewTutorialGame()
        {
            var status = dreamduel_new_tutorial_game(out var output, out var error);
            return TakeState(status, output, error);
        }

        /// <summary>The config of the tutorial, for its replay or its card catalog.</summary>
        public static GameConfig TutorialConfig()
        {
            var status = dreamduel_tutorial_config(out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadGameConfig);
        }

        /// <summary>The Veil's move, when seat 1 has a decision.</summary>
        public static GameAction TutorialOpponentMove(GameState state)
        {
            using var game = StateHandle.Open(state);
            var status = dreamduel_tutorial_opponent_move(game.Pointer, out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadGameAction);
        }

        /// <summary>What to tell the learner now.</summary>
        public static TutorialHint TutorialHint(GameState state)
        {
            using var game = StateHandle.Open(state);
            var status = dreamduel_tutorial_hint(game.Pointer, out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadTutorialHint);
        }
    }
}
