/* The steps of src/main.rs, through the C ABI's number path: steps GAME GAMES */

#include <dreamduel.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CHECK(call) ((call) == DREAMDUEL_STATUS_OK ? (void)0 : abort())

enum { MOST_ACTIONS = 8192 };

static uint32_t pick(uint64_t *picker, const uint32_t *items, size_t count) {
  *picker = *picker * 6364136223846793005u + 1442695040888963407u;
  return items[((*picker >> 32) * count) >> 32];
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  const char *game = strcmp(argv[1], "dreamcats") == 0 ? "\"dreamcats\",\"players\":4" : "\"tarot_duel\"";
  const long games = atol(argv[2]);
  static uint32_t legal[MOST_ACTIONS];
  uint64_t picker = 0, steps = 0, digest = 0;

  const clock_t started = clock();
  for (long seed = 0; seed < games; seed++) {
    char config[96];
    const int length = snprintf(config, sizeof config, "{\"game\":%s,\"seed\":%ld}", game, seed);
    dreamduel_state *state, *next;
    CHECK(dreamduel_new_game(config, (size_t)length, &state, NULL));
    for (uint32_t seats; CHECK(dreamduel_to_act(state, &seats, NULL)), seats != 0; steps++) {
      const int32_t seat = __builtin_ctz(seats);
      size_t count;
      CHECK(dreamduel_legal_numbers(state, seat, legal, MOST_ACTIONS, &count, NULL));
      CHECK(dreamduel_apply_number(state, seat, pick(&picker, legal, count), &next, NULL));
      dreamduel_state_free(state);
      state = next;
    }
    dreamduel_outcome outcome;
    CHECK(dreamduel_game_outcome(state, &outcome, NULL));
    digest += outcome.winners;
    dreamduel_state_free(state);
  }
  const double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
  printf("{\"count\":%" PRIu64 ",\"digest\":%" PRIu64 ",\"seconds\":%f}\n", steps, digest, seconds);
  return 0;
}
