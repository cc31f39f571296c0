// Tic-tac-toe at a prompt. README.md says what it must do, and the steps below where to begin.

#include <array>
#include <iostream>
#include <string>

using Cells = std::array<char, 9>;

void print_grid(const Cells& cells) {
    for (int n = 0; n < 9; n += 3) {
        std::cout << ' ' << cells[n] << " | " << cells[n + 1] << " | " << cells[n + 2] << " \n";
        std::cout << (n < 6 ? "---+---+---\n" : "\n");
    }
}

int main() {
    const Cells key = {'0', '1', '2', '3', '4', '5', '6', '7', '8'};
    std::cout << "Key\n";
    print_grid(key);

    // Step 1: keep a board of nine dots, and print it under the key.

    std::cout << "Enter your move: " << std::flush;
    std::string line;
    std::getline(std::cin, line);

    // Step 2: turn the line into a number, and mark that cell.
    // Step 3: do all of this in a loop, for X and O in turn.
    std::cout << "The game is not written yet.\n";
}
