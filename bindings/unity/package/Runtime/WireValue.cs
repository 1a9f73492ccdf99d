#nullable enable

using System.Collections.Generic;

namespace Dreamduel
{
    /// <summary>A config, action, view, event or other value with a JSON form. It compares by contents.</summary>
    public abstract class WireValue
    {
        private protected WireValue() { }

        /// <summary>The JSON that every other host reads.</summary>
        public string ToJson() => new JsonWriter().Value(this).ToString();

        /// <summary>A JSON array, such as of a step's events.</summary>
        public static string ListToJson(IReadOnlyList<WireValue> values) =>
            new JsonWriter().List(values, (json, value) => json.Value(value)).ToString();

        /// <summary>Whether the other has the same type and contents.</summary>
        public sealed override bool Equals(object? obj) =>
            obj is WireValue other && other.GetType() == GetType() && other.ToJson() == ToJson();

        /// <summary>A hash of the contents.</summary>
        public sealed override int GetHashCode() => ToJson().GetHashCode();

        /// <summary>The JSON.</summary>
        public sealed override string ToString() => ToJson();

        internal abstract void Write(JsonWriter json);
    }
}
