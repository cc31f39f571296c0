"""Tic-tac-toe at a prompt. README.md says what it must do, and the steps below where to begin."""


def main() -> None:
    key = ["0", "1", "2", "3", "4", "5", "6", "7", "8"]
    print("Key")
    print_grid(key)

    # Step 1: keep a board of nine dots, and print it under the key.

    input("Enter your move: ")

    # Step 2: turn the line that input returns into a number, and mark that cell.
    # Step 3: do all of this in a loop, for X and O in turn.
    print("The game is not written yet.")


def print_grid(cells: list[str]) -> None:
    rows = [f" {cells[n]} | {cells[n + 1]} | {cells[n + 2]} " for n in (0, 3, 6)]
    print("\n---+---+---\n".join(rows))
    print()


if __name__ == "__main__":
    main()
