#nullable enable

using System;

namespace Dreamduel
{
    /// <summary>
    /// A whole game, secrets included, so it stays with the host. It never changes and holds no native memory:
    /// keeping an old one is undo, and there is nothing to dispose of.
    /// </summary>
    public sealed class GameState : IEquatable<GameState>
    {
        private readonly string text;

        internal GameState(string text) => this.text = text;

        /// <summary>Opens the result of <see cref="ToText"/>, with every check of a save.</summary>
        public static GameState FromText(string text)
        {
            using var handle = StateHandle.Open(text);
            return handle.ToValue();
        }

        /// <summary>The save as URL-safe base64, which is also how JavaScript holds a state.</summary>
        public string ToText() => text;

        /// <summary>Whether the two are the same game at the same point.</summary>
        public bool Equals(GameState? other) => other?.text == text;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => Equals(obj as GameState);

        /// <inheritdoc/>
        public override int GetHashCode() => text.GetHashCode();
    }

    /// <summary>An accepted action: the state after it, and enough to tell each viewer what happened.</summary>
    public sealed class Step
    {
        internal Step(GameState state, GameState previous, int seat, Bytes action) =>
            (State, Previous, Seat, Action) = (state, previous, seat, action);

        /// <summary>The state after the action.</summary>
        public GameState State { get; }

        internal GameState Previous { get; }

        internal int Seat { get; }

        internal Bytes Action { get; }
    }
}
