// Tic-tac-toe at a prompt. README.md says what it must do, and the steps below where to begin.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class TicTacToe {
    public static void main(String[] args) throws IOException {
        // Make only one reader: it reads ahead, so a second would miss lines.
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));

        char[] key = {'0', '1', '2', '3', '4', '5', '6', '7', '8'};
        System.out.println("Key");
        printGrid(key);

        // Step 1: keep a board of nine dots, and print it under the key.

        System.out.print("Enter your move: ");
        input.readLine();

        // Step 2: turn the line that readLine returns into a number, and mark that cell.
        // Step 3: print, read and mark in a loop, for X and O in turn.
        System.out.println("The game is not written yet.");
    }

    private static void printGrid(char[] cells) {
        for (int n = 0; n < 9; n += 3) {
            System.out.printf(" %c | %c | %c %n", cells[n], cells[n + 1], cells[n + 2]);
            System.out.println(n < 6 ? "---+---+---" : "");
        }
    }
}
