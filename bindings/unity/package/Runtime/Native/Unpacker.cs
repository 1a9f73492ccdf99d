#nullable enable

using System;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;

namespace Dreamduel
{
    /// <summary>
    /// Reads the text that the engine's <c>packed.rs</c> writes. Each thread reuses one, and the strings that it has met
    /// lately, so that a call leaves little garbage besides its result.
    /// </summary>
    internal sealed partial class Unpacker
    {
        private const char Long = (char)127;
        private const int LongestKept = 1 << 16;

        [ThreadStatic] private static Unpacker? kept;

        private readonly string?[] known = new string?[512];
        private byte[] bytes = new byte[4096];
        private char[] text = new char[4096];
        private int position;

        internal static Unpacker Of(IntPtr utf8, int length)
        {
            var unpacker = length > LongestKept ? new Unpacker() : kept ??= new Unpacker();
            if (unpacker.bytes.Length < length) (unpacker.bytes, unpacker.text) = (new byte[length], new char[length]);
            Marshal.Copy(utf8, unpacker.bytes, 0, length);
            Encoding.UTF8.GetChars(unpacker.bytes, 0, length, unpacker.text, 0);
            unpacker.position = 0;
            return unpacker;
        }

        internal T[] Items<T>(Func<Unpacker, T> read)
        {
            var count = Number();
            var items = count == 0 ? Array.Empty<T>() : new T[count];
            for (var index = 0; index < items.Length; index++) items[index] = read(this);
            return items;
        }

        private long Number()
        {
            var code = text[position++];
            if (code != Long) return code;
            var digits = new string(text, position, Array.IndexOf(text, Long, position) - position);
            position += digits.Length + 1;
            return long.Parse(digits, CultureInfo.InvariantCulture);
        }

        private bool Flag() => text[position++] == 1;

        private string Text()
        {
            var length = (int)Number();
            var start = position;
            position += length;
            var hash = 0;
            for (var index = start; index < position; index++) hash = unchecked(31 * hash + text[index]);
            ref var met = ref known[hash & (known.Length - 1)];
            return met != null && met.Length == length && IsAt(start, met) ? met : met = new string(text, start, length);
        }

        private bool IsAt(int start, string value)
        {
            for (var index = 0; index < value.Length; index++)
            {
                if (text[start + index] != value[index]) return false;
            }
            return true;
        }

        private static Exception UnknownTag() =>
            new InvalidOperationException("the native library is not the one that came with this package");
    }
}
