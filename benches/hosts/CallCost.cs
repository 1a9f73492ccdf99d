// The median cost of a call from C#, and its garbage, over the states of random games.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using Dreamduel;

static class CallCost
{
    const int Moves = 2000, WarmUpRounds = 60, Rounds = 15;

    static List<(GameState Before, int Seat, GameAction Action, GameState After)> RandomMoves(Func<long, GameConfig> config)
    {
        var random = new Random(1);
        var moves = new List<(GameState, int, GameAction, GameState)>();
        for (var state = Engine.NewGame(config(0)); moves.Count < Moves;)
        {
            if (Engine.GameOutcome(state) != null) state = Engine.NewGame(config(moves.Count));
            var seat = Engine.ToAct(state)[0];
            var legal = Engine.LegalActions(state, seat);
            var action = legal[random.Next(legal.Count)];
            var after = Engine.ApplyAction(state, seat, action).State;
            moves.Add((state, seat, action, after));
            state = after;
        }
        return moves;
    }

    static void Report(string label, Func<bool> allAreRight)
    {
        var rounds = new List<double>();
        while (rounds.Count < WarmUpRounds + Rounds)
        {
            var watch = Stopwatch.StartNew();
            if (!allAreRight()) throw new InvalidOperationException($"{label} gave a wrong result");
            rounds.Add(watch.Elapsed.TotalMilliseconds * 1000 / Moves);
        }
        var median = rounds.Skip(WarmUpRounds).OrderBy(time => time).ElementAt(Rounds / 2);
        var allocated = GC.GetAllocatedBytesForCurrentThread();
        allAreRight();
        var garbage = (GC.GetAllocatedBytesForCurrentThread() - allocated) / Moves;
        Console.WriteLine(FormattableString.Invariant($"{label}\t{median:F1} us\t{garbage} B"));
    }

    static int? Viewer(GameView view) => view is DreamcatsView dreamcats ? dreamcats.Viewer : ((TarotView)view).Viewer;

    static void Main(string[] runtime)
    {
        var games = new[]
        {
            ("dreamcats", RandomMoves(seed => new DreamcatsConfig { Seed = seed, Players = 4 })),
            ("tarot_duel", RandomMoves(seed => new TarotConfig { Seed = seed })),
        };
        foreach (var (game, moves) in games)
        {
            var label = $"{runtime[0]}\t{game}";
            Report($"{label}\tapplyAction", () => moves.All(m => Engine.ApplyAction(m.Before, m.Seat, m.Action).State.Equals(m.After)));
            Report($"{label}\tsanitize", () => moves.All(m => Viewer(Engine.Sanitize(m.After, m.Seat)) == m.Seat));
        }
    }
}
