#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Dreamduel
{
    /// <summary>Writes compact JSON, and places the commas itself.</summary>
    internal sealed class JsonWriter
    {
        private readonly StringBuilder text = new StringBuilder();
        private bool needsComma;

        public override string ToString() => text.ToString();

        internal void Open(char bracket)
        {
            Token("").text.Append(bracket);
            needsComma = false;
        }

        internal void Close(char bracket)
        {
            text.Append(bracket);
            needsComma = true;
        }

        internal JsonWriter Key(string key)
        {
            Value(key).text.Append(':');
            needsComma = false;
            return this;
        }

        internal JsonWriter Null() => Token("null");

        internal JsonWriter Value(bool? value) => value == null ? Null() : Token(value.Value ? "true" : "false");

        internal JsonWriter Value(long? value) =>
            value == null ? Null() : Token(value.Value.ToString(CultureInfo.InvariantCulture));

        internal JsonWriter Value(string? value)
        {
            if (value == null) return Null();
            Token("\"");
            foreach (var character in value)
            {
                if (character is '"' or '\\') text.Append('\\').Append(character);
                else if (character < ' ') text.Append("\\u").Append(((int)character).ToString("x4"));
                else text.Append(character);
            }
            text.Append('"');
            return this;
        }

        internal JsonWriter Value(WireValue? value)
        {
            if (value == null) return Null();
            value.Write(this);
            return this;
        }

        internal JsonWriter List<T>(IReadOnlyList<T>? items, Action<JsonWriter, T> write)
        {
            if (items == null) return Null();
            Open('[');
            foreach (var item in items) write(this, item);
            Close(']');
            return this;
        }

        private JsonWriter Token(string token)
        {
            if (needsComma) text.Append(',');
            text.Append(token);
            needsComma = true;
            return this;
        }
    }
}
