#nullable enable

using System;
using static Dreamduel.Abi;
using static Dreamduel.Results;

namespace Dreamduel
{
    /// <summary>A <c>dreamduel_state</c> that lives for one call.</summary>
    internal readonly ref struct StateHandle
    {
        internal StateHandle(IntPtr pointer) => Pointer = pointer;

        internal IntPtr Pointer { get; }

        internal static StateHandle Open(GameState state) =>
            Open(DreamduelException.NotNull(state, nameof(state)).ToText());

        internal static StateHandle Open(string text)
        {
            var bytes = Bytes.Text(text, nameof(text));
            Check(dreamduel_state_from_text(bytes.Data, bytes.Length, out var state, out var error), error);
            return new StateHandle(state);
        }

        internal GameState ToValue() =>
            new GameState(TakeText(dreamduel_state_to_text(Pointer, out var text, out var error), text, error));

        public void Dispose() => dreamduel_state_free(Pointer);
    }

    /// <summary>A <c>dreamduel_room</c> that lives for one call.</summary>
    internal readonly ref struct RoomHandle
    {
        internal RoomHandle(IntPtr pointer) => Pointer = pointer;

        internal IntPtr Pointer { get; }

        internal static RoomHandle Open(Room room) =>
            Open(DreamduelException.NotNull(room, nameof(room)).ToText());

        internal static RoomHandle Open(string text)
        {
            var bytes = Bytes.Text(text, nameof(text));
            Check(dreamduel_room_from_text(bytes.Data, bytes.Length, out var room, out var error), error);
            return new RoomHandle(room);
        }

        internal Room ToValue() =>
            new Room(TakeText(dreamduel_room_to_text(Pointer, out var text, out var error), text, error));

        public void Dispose() => dreamduel_room_free(Pointer);
    }
}
