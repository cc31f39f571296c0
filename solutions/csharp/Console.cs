// Tic-tac-toe at a prompt, for two players.

using System;
using System.Linq;

class Program
{
    static readonly char[] Key = "012345678".ToCharArray();

    static int Main()
    {
        try
        {
            PlayGame();
            return 0;
        }
        catch (Exception cause)
        {
            Console.Error.WriteLine($"Unknown Error: {cause.Message}");
            return 1;
        }
    }

    // Plays one game. A player's mistakes are dealt with here, and Main gets the rest.
    static void PlayGame()
    {
        var game = new Game();
        string complaint = "";
        while (!game.IsOver)
        {
            AskForMove(game, complaint);
            string line = Console.ReadLine();
            if (line == null)
            {
                Console.WriteLine("\nThe input ended before the game did.");
                return;
            }
            try
            {
                game.Play(ParseNumber(line));
                complaint = "";
            }
            catch (MoveException error)
            {
                complaint = error.Message;
            }
        }
        DrawScreen(game);
        Console.WriteLine(game.Result);
    }

    static int ParseNumber(string line)
    {
        try
        {
            return int.Parse(line);
        }
        catch (FormatException)
        {
            throw new NotANumberException();
        }
        catch (OverflowException)
        {
            // Thirty digits do not fit in an int, but they are a number, and off the board.
            throw new OffBoardException();
        }
    }

    static void AskForMove(Game game, string complaint)
    {
        DrawScreen(game);
        // Printed as soon as the mistake was made, this would have been cleared away unread.
        if (complaint != "")
        {
            Console.WriteLine(complaint);
        }
        Console.WriteLine($"{game.Turn}'s turn.");
        Console.Write("Enter your move: ");
    }

    static void DrawScreen(Game game)
    {
        // A file or a pipe has no screen to clear.
        if (!Console.IsOutputRedirected)
        {
            Console.Clear();
        }
        Console.WriteLine("Key");
        PrintGrid(Key);
        PrintGrid(game.CopyCells());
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

// The rules, which neither read nor print.
class Game
{
    const char Empty = '.';

    static readonly int[][] Lines =
    {
        new[] { 0, 1, 2 }, new[] { 3, 4, 5 }, new[] { 6, 7, 8 }, // rows
        new[] { 0, 3, 6 }, new[] { 1, 4, 7 }, new[] { 2, 5, 8 }, // columns
        new[] { 0, 4, 8 }, new[] { 2, 4, 6 }, // diagonals
    };

    readonly char[] cells = Enumerable.Repeat(Empty, 9).ToArray();

    // Counting the marks means that a refused move cannot pass the turn.
    public char Turn => cells.Count(mark => mark != Empty) % 2 == 0 ? 'X' : 'O';

    public bool IsOver => Winner() != Empty || !cells.Contains(Empty);

    // A full board is not always a draw, because the ninth move can win.
    public string Result => Winner() == Empty ? "It is a draw." : $"{Winner()} wins.";

    // A copy, so that only Play can change the board.
    public char[] CopyCells() => cells.ToArray();

    public void Play(int cell)
    {
        if (cell < 0 || cell >= cells.Length)
        {
            throw new OffBoardException();
        }
        if (cells[cell] != Empty)
        {
            throw new CellTakenException(cell);
        }
        cells[cell] = Turn;
    }

    // The mark that holds a line, or Empty if neither does.
    char Winner()
    {
        foreach (int[] line in Lines)
        {
            char first = cells[line[0]];
            if (first != Empty && first == cells[line[1]] && first == cells[line[2]])
            {
                return first;
            }
        }
        return Empty;
    }
}

// A player's mistake, after which the same player tries again.
class MoveException : Exception
{
    public MoveException(string message) : base(message) { }
}

class NotANumberException : MoveException
{
    public NotANumberException() : base("That is not a number.") { }
}

class OffBoardException : MoveException
{
    public OffBoardException() : base("That is off the board: choose from 0 to 8.") { }
}

class CellTakenException : MoveException
{
    public CellTakenException(int cell) : base($"Cell {cell} is already taken.") { }
}
