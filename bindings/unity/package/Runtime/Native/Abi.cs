#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Dreamduel
{
    /// <summary>The <c>dreamduel_input</c> of the header.</summary>
    internal enum InputKind
    {
        GameConfig = 1,
        CardSet = 2,
        GameAction = 3,
        RoomCommand = 4,
        Replay = 5,
        Match = 6,
        RoomOptions = 7,
        BotOptions = 8,
        UserStats = 9,
    }

    /// <summary>
    /// The functions of dreamduel.h. Only integers, pointers and arrays of them cross: a marshaller would take a
    /// <c>bool</c> for four bytes, and would free a returned string.
    /// </summary>
    internal static class Abi
    {
        internal const int Spectator = int.MinValue;
        internal const int AllActions = int.MaxValue;
        internal const int MaxSeats = 8;

#if UNITY_IOS && !UNITY_EDITOR
        // iOS links the library into the app.
        private const string Library = "__Internal";
#else
        private const string Library = "dreamduel";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr dreamduel_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_new_game(
            byte[]? config, UIntPtr configLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_resolve_config(
            byte[]? config, UIntPtr configLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_card_catalog(
            byte[]? config, UIntPtr configLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_apply_action(
            IntPtr state, int seat, byte[]? action, UIntPtr actionLen, out IntPtr output, out IntPtr step,
            out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_legal_actions(IntPtr state, int seat, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_sanitize(IntPtr state, int viewer, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_sanitize_events(
            IntPtr step, int viewer, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void dreamduel_state_free(IntPtr state);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void dreamduel_step_free(IntPtr step);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_to_act(IntPtr state, out int output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_game_outcome(IntPtr state, [Out] int[] output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_encode_action(
            IntPtr state, byte[]? action, UIntPtr actionLen, out int output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_decode_action(
            IntPtr state, int number, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_determinize_json(
            IntPtr state, int seat, byte[]? seed, UIntPtr seedLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_playout_json(
            IntPtr state, byte[]? seed, UIntPtr seedLen, int maxActions, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_bot_action(
            IntPtr state, int seat, byte[]? options, UIntPtr optionsLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_new_tutorial_game(out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_tutorial_config(out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_tutorial_opponent_move(IntPtr state, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_tutorial_hint(IntPtr state, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_new_room(
            byte[]? options, UIntPtr optionsLen, long nowMs, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_apply_command(
            IntPtr room, byte[]? playerId, UIntPtr playerIdLen, byte[]? command, UIntPtr commandLen, long nowMs,
            out IntPtr output, out int duplicate, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_tick_room(IntPtr room, long nowMs, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_sanitize_room(
            IntPtr room, byte[]? playerId, UIntPtr playerIdLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_room_events(
            IntPtr room, byte[]? playerId, UIntPtr playerIdLen, long sinceVersion, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_room_catalog(IntPtr room, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_room_info(IntPtr room, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_room_match(IntPtr room, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_add_match(
            byte[]? stats, UIntPtr statsLen, byte[]? finished, UIntPtr finishedLen, byte[]? userId, UIntPtr userIdLen,
            out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void dreamduel_room_free(IntPtr room);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_save_game(IntPtr state, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_load_game(
            byte[]? save, UIntPtr saveLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_state_to_text(IntPtr state, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_state_from_text(
            byte[]? text, UIntPtr textLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_save_room(IntPtr room, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_load_room(
            byte[]? save, UIntPtr saveLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_room_to_text(IntPtr room, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_room_from_text(
            byte[]? text, UIntPtr textLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_replay_game(
            byte[]? replay, UIntPtr replayLen, int upTo, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_normalize_json(
            int kind, byte[]? json, UIntPtr jsonLen, out IntPtr output, out IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr dreamduel_buffer_bytes(IntPtr buffer);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern UIntPtr dreamduel_buffer_len(IntPtr buffer);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void dreamduel_buffer_free(IntPtr buffer);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr dreamduel_error_code(IntPtr error, out UIntPtr len);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr dreamduel_error_reason(IntPtr error, out UIntPtr len);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr dreamduel_error_field(IntPtr error, out UIntPtr len);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern IntPtr dreamduel_error_message(IntPtr error, out UIntPtr len);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern int dreamduel_error_action_index(IntPtr error);

        [DllImport(Library, CallingConvention = Cdecl)]
        internal static extern void dreamduel_error_free(IntPtr error);
    }
}
