#nullable enable

using System;
using System.Text;

namespace Dreamduel
{
    /// <summary>Moves through JSON text and checks its syntax. Skipping a value allocates nothing.</summary>
    internal struct JsonScanner
    {
        // Far deeper than any wire type, and shallow enough for any thread's stack.
        private const int MaxDepth = 64;

        private readonly string text;

        internal JsonScanner(string text, int position) => (this.text, Position) = (text, position);

        internal int Position { get; private set; }

        private char Current => Position < text.Length ? text[Position] : '\0';

        /// <summary>Moves past white space, and returns the character after it.</summary>
        internal char Peek()
        {
            while (Current is ' ' or '\n' or '\r' or '\t') Position++;
            return Current;
        }

        internal void ExpectEnd()
        {
            Peek();
            if (Position < text.Length) throw Expected("the end");
        }

        /// <summary>Moves into an array or object, and says whether it has a first item.</summary>
        internal bool Enter(char open, char close)
        {
            Expect(open);
            Peek();
            return !Accept(close);
        }

        /// <summary>After an item: moves to the next one, or out of the array or object.</summary>
        internal bool Next(char close)
        {
            Peek();
            if (Accept(',')) return true;
            Expect(close);
            return false;
        }

        internal void Expect(char wanted)
        {
            Peek();
            if (!Accept(wanted)) throw Expected(wanted.ToString());
        }

        internal void SkipValue(int depth = 0)
        {
            var first = Peek();
            if (first is '[' or '{')
            {
                if (depth == MaxDepth) throw Expected($"no more than {MaxDepth} levels of nesting");
                var close = first == '[' ? ']' : '}';
                for (var more = Enter(first, close); more; more = Next(close))
                {
                    if (first == '{')
                    {
                        ScanString(null);
                        Expect(':');
                    }
                    SkipValue(depth + 1);
                }
            }
            else if (first == '"') ScanString(null);
            else if (first is '-' or >= '0' and <= '9') SkipNumber();
            else if (!Accept("null") && !Accept("true") && !Accept("false")) throw Expected("a value");
        }

        internal string ReadString()
        {
            Peek();
            var start = Position;
            ScanString(null);
            var raw = text.Substring(start + 1, Position - start - 2);
            if (raw.IndexOf('\\') < 0) return raw;

            var unescaped = new StringBuilder();
            Position = start;
            ScanString(unescaped);
            return unescaped.ToString();
        }

        private void ScanString(StringBuilder? contents)
        {
            Expect('"');
            while (!Accept('"'))
            {
                if (Current < ' ') throw Expected("a closing quote");
                var character = Accept('\\') ? ScanEscape() : text[Position++];
                contents?.Append(character);
            }
        }

        private char ScanEscape()
        {
            if (!Accept('u')) return "\"\\/\b\f\n\r\t"[OneOf("\"\\/bfnrt", "an escape")];
            var code = 0;
            for (var count = 0; count < 4; count++)
            {
                var digit = OneOf("0123456789abcdefABCDEF", "a hex digit");
                code = code * 16 + (digit < 16 ? digit : digit - 6);
            }
            return (char)code;
        }

        private void SkipNumber()
        {
            Accept('-');
            if (!Accept('0')) SkipDigits();
            if (Accept('.')) SkipDigits();
            if (!Accept('e') && !Accept('E')) return;
            if (!Accept('+')) Accept('-');
            SkipDigits();
        }

        private void SkipDigits()
        {
            OneOf("0123456789", "a digit");
            while (Current is >= '0' and <= '9') Position++;
        }

        private int OneOf(string characters, string description)
        {
            var index = characters.IndexOf(Current);
            if (index < 0) throw Expected(description);
            Position++;
            return index;
        }

        private bool Accept(char wanted)
        {
            if (Current != wanted) return false;
            Position++;
            return true;
        }

        private bool Accept(string word)
        {
            if (string.CompareOrdinal(text, Position, word, 0, word.Length) != 0) return false;
            Position += word.Length;
            return true;
        }

        private Exception Expected(string what) => DreamduelException.InvalidInput(
            ErrorReason.MalformedJson, $"malformed JSON at character {Position + 1}: expected {what}");
    }
}
