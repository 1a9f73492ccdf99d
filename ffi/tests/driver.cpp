// The C++ host of conformance.py, which describes the protocol.
#include <dreamduel.hpp>
#include <iostream>

using namespace dreamduel;

static Bytes from_hex(const std::string &digits) {
    Bytes bytes;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(digits.substr(at, 2), nullptr, 16)));
    }
    return bytes;
}

static std::string to_hex(const Bytes &bytes) {
    std::string digits;
    for (const auto byte : bytes) digits += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    return digits;
}

static std::string answer(GameState &state, const std::string &call, const std::string &seat,
                          const std::string &input) {
    if (call == "legalActions") return legal_actions(state, std::stoi(seat));
    if (call == "sanitize") return seat.empty() ? sanitize(state, spectator) : sanitize(state, std::stoi(seat));
    if (call == "saveGame") return to_hex(save_game(state));
    if (call == "toText") return state.to_text();

    if (call == "newGame") state = new_game(input);
    else if (call == "applyAction") state = apply_action(state, std::stoi(seat), input).state;
    else if (call == "loadGame") state = load_game(from_hex(input));
    else if (call == "replayGame") state = replay_game(input);
    else if (call == "fromText") state = GameState::from_text(input);
    else throw std::invalid_argument(call);
    return "";
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    GameState state(nullptr);
    std::string call, seat, input;
    while (std::getline(std::getline(std::getline(std::cin, call, '\t'), seat, '\t'), input)) {
        try {
            const auto output = answer(state, call, seat, input);
            std::cout << "ok\t" << output << '\n';
        } catch (const Error &error) {
            std::cout << "error\t" << error.code_name() << '\t' << error.reason() << '\t' << error.field().value_or("")
                      << '\n';
        }
    }
}
