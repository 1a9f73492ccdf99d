#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Dreamduel.Abi;
using static Dreamduel.Results;

namespace Dreamduel
{
    /// <summary>
    /// The rules. Every call may be made from any thread, leaves its arguments as they are, and throws a
    /// <see cref="DreamduelException"/> if it is refused.
    /// </summary>
    public static partial class Engine
    {
        /// <summary>The version of the native library, such as <c>1.0.0</c>.</summary>
        public static string Version => Marshal.PtrToStringAnsi(dreamduel_version())!;

        /// <summary>Deals a game. A config with no seed gets a secure random one.</summary>
        public static GameState NewGame(GameConfig config)
        {
            var json = Bytes.Json(config, nameof(config));
            var status = dreamduel_new_game(json.Data, json.Length, out var output, out var error);
            return TakeState(status, output, error);
        }

        /// <summary>The config with its defaults filled in and a seed drawn, so that it can be replayed.</summary>
        public static GameConfig ResolveConfig(GameConfig config)
        {
            var json = Bytes.Json(config, nameof(config));
            var status = dreamduel_resolve_config(json.Data, json.Length, out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadGameConfig);
        }

        /// <summary>The cards of the config's edition or card set, with rules text made from their data.</summary>
        public static IReadOnlyList<CardInfo> CardCatalog(GameConfig config)
        {
            var json = Bytes.Json(config, nameof(config));
            var status = dreamduel_card_catalog(json.Data, json.Length, out var output, out var error);
            return TakeJson(status, output, error, node => node.KnownItems(Readers.TryReadCardInfo));
        }

        /// <summary>Applies a seat's action. The step holds the next state.</summary>
        public static Step ApplyAction(GameState state, int seat, GameAction action)
        {
            var json = Bytes.Json(action, nameof(action));
            using var game = StateHandle.Open(state);
            var status = dreamduel_apply_action(
                game.Pointer, seat, json.Data, json.Length, out var output, out var applied, out var error);
            Check(status, error);
            dreamduel_step_free(applied);
            return new Step(TakeState(status, output, error), state, seat, json);
        }

        /// <summary>Every action that the seat may take, but for conceding, in a stable order.</summary>
        public static IReadOnlyList<GameAction> LegalActions(GameState state, int seat)
        {
            using var game = StateHandle.Open(state);
            var status = dreamduel_legal_actions(game.Pointer, seat, out var output, out var error);
            return TakeJson(status, output, error, node => node.KnownItems(Readers.TryReadGameAction));
        }

        /// <summary>The seats that have a decision, ascending. Empty exactly when the game is over.</summary>
        public static IReadOnlyList<int> ToAct(GameState state)
        {
            using var game = StateHandle.Open(state);
            Check(dreamduel_to_act(game.Pointer, out var seats, out var error), error);
            return Seats(seats);
        }

        /// <summary>Who won, once the game is over; until then, null.</summary>
        public static GameOutcome? GameOutcome(GameState state)
        {
            using var game = StateHandle.Open(state);
            // A dreamduel_outcome: is_over, winners, seat_count and the scores.
            var outcome = new int[3 + MaxSeats];
            Check(dreamduel_game_outcome(game.Pointer, outcome, out var error), error);
            if (outcome[0] == 0) return null;
            return new GameOutcome(Seats(outcome[1]), new List<int>(outcome).GetRange(3, outcome[2]));
        }

        /// <summary>What a seat, or a spectator (null), sees. This is what may be sent to that player.</summary>
        public static GameView Sanitize(GameState state, int? viewer)
        {
            using var game = StateHandle.Open(state);
            var status = dreamduel_sanitize(game.Pointer, Viewer(viewer), out var output, out var error);
            return TakeJson(status, output, error, Readers.ReadGameView);
        }

        /// <summary>What happened in a step, in order, as a seat or a spectator (null) may know it.</summary>
        public static IReadOnlyList<GameEvent> SanitizeEvents(Step step, int? viewer)
        {
            // A step holds no native memory, so its action is applied again.
            using var game = StateHandle.Open(DreamduelException.NotNull(step, nameof(step)).Previous);
            var status = dreamduel_apply_action(
                game.Pointer, step.Seat, step.Action.Data, step.Action.Length,
                out var next, out var applied, out var error);
            Check(status, error);
            dreamduel_state_free(next);
            try
            {
                status = dreamduel_sanitize_events(applied, Viewer(viewer), out var output, out error);
                return TakeJson(status, output, error, node => node.KnownItems(Readers.TryReadGameEvent));
            }
            finally
            {
                dreamduel_step_free(applied);
            }
        }

        /// <summary>The game as compact bytes, secrets included. Equal states give equal bytes everywhere.</summary>
        public static byte[] SaveGame(GameState state)
        {
            using var game = StateHandle.Open(state);
            var status = dreamduel_save_game(game.Pointer, out var output, out var error);
            return TakeBytes(status, output, error);
        }

        /// <summary>Opens a save, checking its checksum and every invariant of the game.</summary>
        public static GameState LoadGame(byte[] save)
        {
            var bytes = Bytes.Raw(save, nameof(save));
            var status = dreamduel_load_game(bytes.Data, bytes.Length, out var output, out var error);
            return TakeState(status, output, error);
        }

        /// <summary>The state after a replay's first <paramref name="upTo"/> actions, or after all of them.</summary>
        public static GameState ReplayGame(Replay replay, int? upTo = null)
        {
            var json = Bytes.Json(replay, nameof(replay));
            var status = dreamduel_replay_game(
                json.Data, json.Length, upTo ?? AllActions, out var output, out var error);
            return TakeState(status, output, error);
        }

        internal static T ReadStrictly<T>(InputKind kind, string json, Func<JsonNode, T> read) =>
            ReadStrictly(kind, Bytes.Text(json, nameof(json)), read);

        internal static T ReadStrictly<T>(InputKind kind, byte[] json, Func<JsonNode, T> read) =>
            ReadStrictly(kind, Bytes.Raw(json, nameof(json)), read);

        private static T ReadStrictly<T>(InputKind kind, Bytes json, Func<JsonNode, T> read)
        {
            var status = dreamduel_normalize_json((int)kind, json.Data, json.Length, out var output, out var error);
            return TakeJson(status, output, error, read);
        }

        private static int Viewer(int? viewer)
        {
            // In C this number is the spectator. Here it is one more seat that no game has.
            if (viewer != Spectator) return viewer ?? Spectator;
            throw DreamduelException.InvalidInput(ErrorReason.NoSuchSeat, "there is no such seat").Within("viewer");
        }

        private static List<int> Seats(int mask)
        {
            var seats = new List<int>();
            for (var seat = 0; seat < MaxSeats; seat++)
            {
                if ((mask >> seat & 1) == 1) seats.Add(seat);
            }
            return seats;
        }
    }
}
