// Plays one game of each kind between bots, and shows the last move as a spectator saw it.
#include <dreamduel.hpp>
#include <iostream>

static void play(std::string_view title, std::string_view config) {
    auto state = dreamduel::new_game(config);
    std::string last_events;
    while (const auto seat = dreamduel::first_to_act(state)) {
        const auto action = dreamduel::bot_action(state, *seat, R"({"level":"normal"})");
        const auto step = dreamduel::apply_action(state, *seat, action);
        last_events = dreamduel::sanitize_events(step, dreamduel::spectator);
        state = step.state;
    }

    std::cout << "The last move: " << last_events << '\n';
    const auto outcome = dreamduel::game_outcome(state).value();
    for (const auto winner : outcome.winners) std::cout << title << ": seat " << winner << " wins\n";
}

int main() {
    try {
        play("Dreamcats", R"({"game":"dreamcats","players":3,"seed":42})");
        play("Tarot Duel", R"({"game":"tarot_duel","seed":42})");
    } catch (const dreamduel::Error &error) {
        std::cerr << error.reason() << ": " << error.what() << '\n';
        return 1;
    }
}
