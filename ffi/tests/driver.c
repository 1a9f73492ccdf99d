// The C host of conformance.py, which describes the protocol.
#define _POSIX_C_SOURCE 200809L
#include <dreamduel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int nibble(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

// Decodes in place, and returns the number of bytes.
static size_t from_hex(char *digits, size_t len) {
    for (size_t at = 0; at < len / 2; at++)
        digits[at] = (char)(nibble(digits[2 * at]) << 4 | nibble(digits[2 * at + 1]));
    return len / 2;
}

static void answer(dreamduel_state **state, const char *call, int32_t seat, char *input, size_t len) {
    dreamduel_state *next = NULL;
    dreamduel_buffer *output = NULL;
    dreamduel_error *error = NULL;
    dreamduel_status status;

    if (!strcmp(call, "newGame")) status = dreamduel_new_game(input, len, &next, &error);
    else if (!strcmp(call, "applyAction"))
        status = dreamduel_apply_action(*state, seat, input, len, &next, NULL, &error);
    else if (!strcmp(call, "legalActions")) status = dreamduel_legal_actions(*state, seat, &output, &error);
    else if (!strcmp(call, "sanitize")) status = dreamduel_sanitize(*state, seat, &output, &error);
    else if (!strcmp(call, "saveGame")) status = dreamduel_save_game(*state, &output, &error);
    else if (!strcmp(call, "loadGame"))
        status = dreamduel_load_game((uint8_t *)input, from_hex(input, len), &next, &error);
    else if (!strcmp(call, "replayGame"))
        status = dreamduel_replay_game(input, len, DREAMDUEL_ALL_ACTIONS, &next, &error);
    else if (!strcmp(call, "fromText")) status = dreamduel_state_from_text(input, len, &next, &error);
    else if (!strcmp(call, "toText")) status = dreamduel_state_to_text(*state, &output, &error);
    else abort();

    // Exactly one of the output and the error is written.
    if ((status == DREAMDUEL_STATUS_OK) != (next || output) || (status == DREAMDUEL_STATUS_OK) != !error) abort();
    if (error) {
        const char *field = dreamduel_error_field(error, NULL);
        printf("error\t%s\t%s\t%s\n", dreamduel_error_code(error, NULL), dreamduel_error_reason(error, NULL),
               field ? field : "");
    } else if (!strcmp(call, "saveGame")) {
        printf("ok\t");
        for (size_t at = 0; at < dreamduel_buffer_len(output); at++) printf("%02x", dreamduel_buffer_bytes(output)[at]);
        printf("\n");
    } else {
        printf("ok\t%s\n", output ? dreamduel_buffer_text(output) : "");
    }

    if (next) {
        dreamduel_state_free(*state);
        *state = next;
    }
    dreamduel_buffer_free(output);
    dreamduel_error_free(error);
}

int main(void) {
    dreamduel_state *state = NULL;
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t len; (len = getline(&line, &capacity, stdin)) > 0;) {
        char *seat = strchr(line, '\t') + 1;
        char *input = strchr(seat, '\t') + 1;
        seat[-1] = input[-1] = '\0';
        answer(&state, line, *seat ? atoi(seat) : DREAMDUEL_SPECTATOR, input, (size_t)(line + len - 1 - input));
    }
    free(line);
    dreamduel_state_free(state);
    return EXIT_SUCCESS;
}
