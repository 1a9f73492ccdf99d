using System;
using System.IO;
using Dreamduel;

/// <summary>The C# host of ffi/tests/conformance.py. Everything passes through the typed classes.</summary>
internal static class Driver
{
    private static GameState state;

    internal static void Run()
    {
        using var input = new StreamReader(Console.OpenStandardInput());
        using var output = new StreamWriter(Console.OpenStandardOutput());
        for (string line; (line = input.ReadLine()) != null;)
        {
            var columns = line.Split(new[] { '\t' }, 3);
            try
            {
                var seat = columns[1] == "" ? (int?)null : int.Parse(columns[1]);
                output.Write($"ok\t{Answer(columns[0], seat, columns[2])}\n");
            }
            catch (DreamduelException error)
            {
                output.Write($"error\t{error.Code.ToWireName()}\t{error.Reason.ToWireName()}\t{error.Field}\n");
            }
        }
    }

    private static string Answer(string call, int? seat, string input) => call switch
    {
        "newGame" => Keep(Engine.NewGame(GameConfig.FromJson(input))),
        "applyAction" => Keep(Engine.ApplyAction(state, seat.Value, GameAction.FromJson(input)).State),
        "loadGame" => Keep(Engine.LoadGame(FromHex(input))),
        "replayGame" => Keep(Engine.ReplayGame(Replay.FromJson(input))),
        "fromText" => Keep(GameState.FromText(input)),
        "legalActions" => WireValue.ListToJson(Engine.LegalActions(state, seat.Value)),
        "sanitize" => Engine.Sanitize(state, seat).ToJson(),
        "saveGame" => BitConverter.ToString(Engine.SaveGame(state)).Replace("-", "").ToLowerInvariant(),
        "toText" => state.ToText(),
        _ => throw new ArgumentException(call),
    };

    private static string Keep(GameState next)
    {
        state = next;
        return "";
    }

    private static byte[] FromHex(string digits)
    {
        var bytes = new byte[digits.Length / 2];
        for (var at = 0; at < bytes.Length; at++) bytes[at] = Convert.ToByte(digits.Substring(2 * at, 2), 16);
        return bytes;
    }
}
