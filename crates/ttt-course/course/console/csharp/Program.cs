// Tic-tac-toe at a prompt. README.md says what it must do, and the steps below where to begin.

using System;

class Program
{
    static void Main()
    {
        char[] key = { '0', '1', '2', '3', '4', '5', '6', '7', '8' };
        Console.WriteLine("Key");
        PrintGrid(key);

        // Step 1: keep a board of nine dots, and print it under the key.

        Console.Write("Enter your move: ");
        Console.ReadLine();

        // Step 2: turn the line that ReadLine returns into a number, and mark that cell.
        // Step 3: do all of this in a loop, for X and O in turn.
        Console.WriteLine("The game is not written yet.");
    }

    static void PrintGrid(char[] cells)
    {
        for (int n = 0; n < 9; n += 3)
        {
            Console.WriteLine($" {cells[n]} | {cells[n + 1]} | {cells[n + 2]} ");
            Console.WriteLine(n < 6 ? "---+---+---" : "");
        }
    }
}
