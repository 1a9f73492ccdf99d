#nullable enable

using System;

namespace Dreamduel
{
    /// <summary>A room, secrets and credentials included, so it stays with the host. It is a value.</summary>
    public sealed class Room : IEquatable<Room>
    {
        private readonly string text;

        internal Room(string text) => this.text = text;

        /// <summary>Opens the result of <see cref="ToText"/>, with every check of a saved room.</summary>
        public static Room FromText(string text)
        {
            using var handle = RoomHandle.Open(text);
            return handle.ToValue();
        }

        /// <summary>The save as URL-safe base64, which is also how JavaScript holds a room.</summary>
        public string ToText() => text;

        /// <summary>Whether the two are the same room at the same revision.</summary>
        public bool Equals(Room? other) => other?.text == text;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => Equals(obj as Room);

        /// <inheritdoc/>
        public override int GetHashCode() => text.GetHashCode();
    }

    /// <summary>A room after a command or a tick.</summary>
    public sealed class RoomStep
    {
        internal RoomStep(Room room, bool duplicate) => (Room, Duplicate) = (room, duplicate);

        /// <summary>The room now.</summary>
        public Room Room { get; }

        /// <summary>Whether the command was a retry of one that had been applied, so that nothing changed.</summary>
        public bool Duplicate { get; }
    }
}
