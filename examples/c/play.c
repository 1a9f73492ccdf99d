// Plays one game of each kind between bots, and shows how it begins and how it ends.
#include <dreamduel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(dreamduel_status status, dreamduel_error **error) {
    if (status == DREAMDUEL_STATUS_OK) return;
    fprintf(stderr, "%s: %s\n", dreamduel_error_reason(*error, NULL), dreamduel_error_message(*error, NULL));
    dreamduel_error_free(*error);
    exit(EXIT_FAILURE);
}

// The lowest seat that has a decision, or -1 once the game is over.
static int32_t first_to_act(const dreamduel_state *state) {
    dreamduel_error *error;
    uint32_t seats;
    check(dreamduel_to_act(state, &seats, &error), &error);
    for (int32_t seat = 0; seat < DREAMDUEL_MAX_SEATS; seat++) {
        if (seats >> seat & 1) return seat;
    }
    return -1;
}

static void play(const char *title, const char *config) {
    static const char bot[] = "{\"level\":\"normal\"}";
    dreamduel_error *error;
    dreamduel_state *state;
    check(dreamduel_new_game(config, strlen(config), &state, &error), &error);

    // A player is sent a view, never the state.
    dreamduel_buffer *view;
    check(dreamduel_sanitize(state, 0, &view, &error), &error);
    printf("Seat 0 sees %s\n", dreamduel_buffer_text(view));
    dreamduel_buffer_free(view);

    for (int32_t seat; (seat = first_to_act(state)) >= 0;) {
        dreamduel_buffer *action;
        dreamduel_state *next;
        check(dreamduel_bot_action(state, seat, bot, strlen(bot), &action, &error), &error);
        const char *json = dreamduel_buffer_text(action);
        check(dreamduel_apply_action(state, seat, json, dreamduel_buffer_len(action), &next, NULL, &error), &error);
        dreamduel_buffer_free(action);
        dreamduel_state_free(state);
        state = next;
    }

    dreamduel_outcome outcome;
    check(dreamduel_game_outcome(state, &outcome, &error), &error);
    for (int seat = 0; seat < outcome.seat_count; seat++) {
        const char *result = outcome.winners >> seat & 1 ? "wins" : "loses";
        printf("%s: seat %d %s with %d\n", title, seat, result, (int)outcome.scores[seat]);
    }
    dreamduel_state_free(state);
}

int main(void) {
    play("Dreamcats", "{\"game\":\"dreamcats\",\"players\":3,\"seed\":42}");
    play("Tarot Duel", "{\"game\":\"tarot_duel\",\"seed\":42}");
    return EXIT_SUCCESS;
}
