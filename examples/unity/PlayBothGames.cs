using System.Collections;
using Dreamduel;
using UnityEngine;

/// <summary>Add this to any object and press Play: bots play a game of each kind, one move a frame.</summary>
public sealed class PlayBothGames : MonoBehaviour
{
    private IEnumerator Start()
    {
        yield return Play("Dreamcats", new DreamcatsConfig { Players = 3, Seed = 42 });
        yield return Play("Tarot Duel", new TarotConfig { Seed = 42 });
    }

    private static IEnumerator Play(string title, GameConfig config)
    {
        var state = Engine.NewGame(config);
        var bot = new BotOptions(BotLevel.Normal);
        GameOutcome outcome;
        while ((outcome = Engine.GameOutcome(state)) == null)
        {
            var seat = Engine.ToAct(state)[0];
            var step = Engine.ApplyAction(state, seat, Engine.BotAction(state, seat, bot));
            foreach (var happened in Engine.SanitizeEvents(step, viewer: 0)) Show(happened);
            state = step.State;
            yield return null;
        }
        foreach (var winner in outcome.Winners) Debug.Log($"{title}: seat {winner} wins");
    }

    // A real game would animate these. They hold only what seat 0 may know.
    private static void Show(GameEvent happened)
    {
        switch (happened)
        {
            case DreamcatsEvent.RoundEnded round:
                Debug.Log($"The scores are {string.Join(", ", round.Scores)}");
                break;
            case TarotEvent.DamageDealt damage:
                Debug.Log($"Seat {damage.Seat} takes {damage.Amount} damage");
                break;
        }
    }
}
