// Tic-tac-toe at a prompt, for two players.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class TicTacToe {
    private static final char[] KEY = "012345678".toCharArray();
    private static final String CLEAR_SCREEN = "\033[2J\033[H";

    public static void main(String[] args) {
        try {
            playGame(new BufferedReader(new InputStreamReader(System.in)));
        } catch (Exception cause) {
            System.err.println("Unknown Error: " + cause);
            System.exit(1);
        }
    }

    /** Plays one game. A player's mistakes are dealt with here, and main gets the rest. */
    private static void playGame(BufferedReader input) throws IOException {
        Game game = new Game();
        String complaint = "";
        while (!game.isOver()) {
            askForMove(game, complaint);
            String line = input.readLine();
            if (line == null) {
                System.out.println("\nThe input ended before the game did.");
                return;
            }
            try {
                game.play(parseNumber(line));
                complaint = "";
            } catch (MoveException error) {
                complaint = error.getMessage();
            }
        }
        drawScreen(game);
        System.out.println(game.result());
    }

    private static int parseNumber(String line) throws MoveException {
        String text = line.strip();
        // A sign or none, and then at least one digit.
        if (!text.matches("[+-]?[0-9]+")) {
            throw new NotANumberException();
        }
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException tooLarge) {
            // Thirty digits do not fit in an int, but they are a number, and off the board.
            throw new OffBoardException();
        }
    }

    private static void askForMove(Game game, String complaint) {
        drawScreen(game);
        // Printed as soon as the mistake was made, this would have been cleared away unread.
        if (!complaint.isEmpty()) {
            System.out.println(complaint);
        }
        System.out.println(game.turn() + "'s turn.");
        System.out.print("Enter your move: ");
    }

    private static void drawScreen(Game game) {
        // In a file or a pipe, the codes that clear the screen would be litter.
        if (System.console() != null) {
            System.out.print(CLEAR_SCREEN);
        }
        System.out.println("Key");
        printGrid(KEY);
        printGrid(game.cells());
    }

    private static void printGrid(char[] cells) {
        for (int n = 0; n < 9; n += 3) {
            System.out.printf(" %c | %c | %c %n", cells[n], cells[n + 1], cells[n + 2]);
            System.out.println(n < 6 ? "---+---+---" : "");
        }
    }
}

/** The rules, which neither read nor print. */
class Game {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, // rows
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, // columns
        {0, 4, 8}, {2, 4, 6}, // diagonals
    };
    private static final char EMPTY = '.';

    private final char[] cells = new char[9];
    private int marksMade = 0;

    Game() {
        Arrays.fill(cells, EMPTY);
    }

    /** A copy, so that only play can change the board. */
    char[] cells() {
        return cells.clone();
    }

    void play(int cell) throws MoveException {
        if (cell < 0 || cell >= cells.length) {
            throw new OffBoardException();
        }
        if (cells[cell] != EMPTY) {
            throw new CellTakenException(cell);
        }
        cells[cell] = turn();
        marksMade++;
    }

    /** Counting the marks means that a refused move cannot pass the turn. */
    char turn() {
        return marksMade % 2 == 0 ? 'X' : 'O';
    }

    boolean isOver() {
        return winner() != EMPTY || marksMade == cells.length;
    }

    /** A full board is not always a draw, because the ninth move can win. */
    String result() {
        return winner() == EMPTY ? "It is a draw." : winner() + " wins.";
    }

    /** The mark that holds a line, or EMPTY if neither does. */
    private char winner() {
        for (int[] line : LINES) {
            char first = cells[line[0]];
            if (first != EMPTY && first == cells[line[1]] && first == cells[line[2]]) {
                return first;
            }
        }
        return EMPTY;
    }
}

/** A player's mistake, after which the same player tries again. */
@SuppressWarnings("serial") // That warning is about saving objects, and these are never saved.
class MoveException extends Exception {
    MoveException(String message) {
        super(message);
    }
}

@SuppressWarnings("serial")
class NotANumberException extends MoveException {
    NotANumberException() {
        super("That is not a number.");
    }
}

@SuppressWarnings("serial")
class OffBoardException extends MoveException {
    OffBoardException() {
        super("That is off the board: choose from 0 to 8.");
    }
}

@SuppressWarnings("serial")
class CellTakenException extends MoveException {
    CellTakenException(int cell) {
        super("Cell " + cell + " is already taken.");
    }
}
