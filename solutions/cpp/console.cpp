// Tic-tac-toe at a prompt, for two players.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>

// Standard C++ cannot tell a terminal from a file, so each system is asked in its own way.
#ifdef _WIN32
#include <io.h>
bool output_is_terminal() { return _isatty(_fileno(stdout)) != 0; }
#else
#include <unistd.h>
bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }
#endif

using Cells = std::array<char, 9>;

constexpr int LINES[8][3] = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8},  // rows
    {0, 3, 6}, {1, 4, 7}, {2, 5, 8},  // columns
    {0, 4, 8}, {2, 4, 6},             // diagonals
};
constexpr Cells KEY = {'0', '1', '2', '3', '4', '5', '6', '7', '8'};
constexpr char EMPTY = '.';
constexpr char CLEAR_SCREEN[] = "\x1b[2J\x1b[H";

// A player's mistake, after which the same player tries again.
struct MoveError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct NotANumberError : MoveError {
    NotANumberError() : MoveError("That is not a number.") {}
};

struct OffBoardError : MoveError {
    OffBoardError() : MoveError("That is off the board: choose from 0 to 8.") {}
};

struct CellTakenError : MoveError {
    explicit CellTakenError(long cell)
        : MoveError("Cell " + std::to_string(cell) + " is already taken.") {}
};

// The rules, which neither read nor print.
class Game {
public:
    Game() { cells_.fill(EMPTY); }

    const Cells& cells() const { return cells_; }

    void play(long cell) {
        if (cell < 0 || cell > 8) {
            throw OffBoardError();
        }
        if (cells_[cell] != EMPTY) {
            throw CellTakenError(cell);
        }
        cells_[cell] = turn();
        ++marks_made_;
    }

    // Counting the marks means that a refused move cannot pass the turn.
    char turn() const { return marks_made_ % 2 == 0 ? 'X' : 'O'; }

    bool is_over() const { return winner() != EMPTY || marks_made_ == 9; }

    // A full board is not always a draw, because the ninth move can win.
    std::string result() const {
        return winner() == EMPTY ? "It is a draw." : winner() + std::string(" wins.");
    }

private:
    // The mark that holds a line, or EMPTY if neither does.
    char winner() const {
        for (const auto& line : LINES) {
            const char first = cells_[line[0]];
            if (first != EMPTY && first == cells_[line[1]] && first == cells_[line[2]]) {
                return first;
            }
        }
        return EMPTY;
    }

    Cells cells_;
    int marks_made_ = 0;
};

// Returns false at the end of the input.
bool read_line(std::string& line) {
    std::getline(std::cin, line);
    // A stream does not throw when reading goes wrong, so we have to ask.
    if (std::cin.bad() || std::ferror(stdin)) {
        throw std::runtime_error("the input could not be read");
    }
    return !std::cin.fail();
}

// For thirty digits, strtol gives the largest long, which is off the board too.
long parse_number(const std::string& line) {
    char* number_end = nullptr;
    const long number = std::strtol(line.c_str(), &number_end, 10);
    const std::size_t used = number_end - line.c_str();
    // strtol stops where the digits do, so on its own it would take "4abc" for 4.
    const bool rest_is_blank = line.find_first_not_of(" \t\r", used) == std::string::npos;
    if (used == 0 || !rest_is_blank) {
        throw NotANumberError();
    }
    return number;
}

void print_grid(const Cells& cells) {
    for (int n = 0; n < 9; n += 3) {
        std::cout << ' ' << cells[n] << " | " << cells[n + 1] << " | " << cells[n + 2] << " \n";
        std::cout << (n < 6 ? "---+---+---\n" : "\n");
    }
}

void draw_screen(const Game& game) {
    // In a file or a pipe, the codes that clear the screen would be litter.
    if (output_is_terminal()) {
        std::cout << CLEAR_SCREEN;
    }
    std::cout << "Key\n";
    print_grid(KEY);
    print_grid(game.cells());
}

void ask_for_move(const Game& game, const std::string& complaint) {
    draw_screen(game);
    // Printed as soon as the mistake was made, this would have been cleared away unread.
    if (!complaint.empty()) {
        std::cout << complaint << '\n';
    }
    std::cout << game.turn() << "'s turn.\nEnter your move: " << std::flush;
}

// Plays one game. A player's mistakes are dealt with here, and main gets the rest.
void play_game() {
    Game game;
    std::string complaint;
    while (!game.is_over()) {
        ask_for_move(game, complaint);
        std::string line;
        if (!read_line(line)) {
            std::cout << "\nThe input ended before the game did.\n";
            return;
        }
        try {
            game.play(parse_number(line));
            complaint.clear();
        } catch (const MoveError& error) {
            complaint = error.what();
        }
    }
    draw_screen(game);
    std::cout << game.result() << '\n';
}

int main() {
    try {
        play_game();
        return EXIT_SUCCESS;
    } catch (const std::exception& cause) {
        std::cerr << "Unknown Error: " << cause.what() << '\n';
        return EXIT_FAILURE;
    }
}
