// Tic-tac-toe in a window, for two players.

using System;
using System.Drawing;
using System.Drawing.Drawing2D;
using System.Linq;
using System.Windows.Forms;

// Empty comes first, so that a new array is full of it.
enum Mark { Empty, X, O }

// The rules, which know nothing of the window.
class Game
{
    static readonly int[][] Lines =
    {
        new[] { 0, 1, 2 }, new[] { 3, 4, 5 }, new[] { 6, 7, 8 }, // rows
        new[] { 0, 3, 6 }, new[] { 1, 4, 7 }, new[] { 2, 5, 8 }, // columns
        new[] { 0, 4, 8 }, new[] { 2, 4, 6 }, // diagonals
    };

    readonly Mark[] cells = new Mark[9];

    // Counting the marks means that a press which makes none cannot pass the turn.
    Mark Turn => cells.Count(mark => mark != Mark.Empty) % 2 == 0 ? Mark.X : Mark.O;

    bool IsWon => Lines.Any(IsComplete);

    public Mark MarkAt(int cell) => cells[cell];

    // Marks a cell, if that is a legal move.
    public void Play(int cell)
    {
        if (cells[cell] == Mark.Empty && !IsWon)
        {
            cells[cell] = Turn;
        }
    }

    // Asks about every line through the cell, because one move can complete two.
    public bool IsWinning(int cell) => Lines.Any(line => line.Contains(cell) && IsComplete(line));

    // Three empty cells are equal too, so the first must hold a mark.
    bool IsComplete(int[] line)
    {
        Mark first = cells[line[0]];
        return first != Mark.Empty && first == cells[line[1]] && first == cells[line[2]];
    }
}

// Shows a game, and turns presses of the mouse into moves.
class GameWindow : Form
{
    readonly Game game = new Game();

    GameWindow()
    {
        Text = "TicTacToe2345";
        BackColor = Color.White;
        ClientSize = new Size(540, 540);
        ResizeRedraw = true;
        // Each picture is drawn out of sight and then shown whole, so nothing flickers.
        DoubleBuffered = true;
    }

    // Where a cell is. Cells count from 0 to 8, row by row, and only this method places them.
    Rectangle CellRect(int cell)
    {
        // Three cells take nine tenths of the window, and the rest is the margin.
        int side = Math.Min(ClientSize.Width, ClientSize.Height) * 3 / 10;
        int column = cell % 3;
        int row = cell / 3;
        int left = (ClientSize.Width - 3 * side) / 2 + column * side;
        int top = (ClientSize.Height - 3 * side) / 2 + row * side;
        return new Rectangle(left, top, side, side);
    }

    protected override void OnMouseDown(MouseEventArgs e)
    {
        base.OnMouseDown(e);
        if (e.Button == MouseButtons.Left)
        {
            PlayAt(e.Location);
        }
    }

    void PlayAt(Point point)
    {
        for (int cell = 0; cell < 9; cell++)
        {
            if (CellRect(cell).Contains(point))
            {
                game.Play(cell);
                // The whole window, because a win changes the colour of other cells too.
                Invalidate();
                return;
            }
        }
    }

    protected override void OnPaint(PaintEventArgs e)
    {
        base.OnPaint(e);
        DrawGrid(e.Graphics);
        // Smoothing suits slopes and curves, but it would blur the grid.
        e.Graphics.SmoothingMode = SmoothingMode.AntiAlias;
        for (int cell = 0; cell < 9; cell++)
        {
            DrawMark(e.Graphics, cell);
        }
    }

    // The grid's four lines are the sides of the middle cell, drawn out to the edges.
    void DrawGrid(Graphics graphics)
    {
        Rectangle middle = CellRect(4);
        Rectangle grid = Rectangle.Union(CellRect(0), CellRect(8));
        using (var pen = new Pen(Color.Black, middle.Width * 0.025f))
        {
            graphics.DrawLine(pen, middle.Left, grid.Top, middle.Left, grid.Bottom);
            graphics.DrawLine(pen, middle.Right, grid.Top, middle.Right, grid.Bottom);
            graphics.DrawLine(pen, grid.Left, middle.Top, grid.Right, middle.Top);
            graphics.DrawLine(pen, grid.Left, middle.Bottom, grid.Right, middle.Bottom);
        }
    }

    void DrawMark(Graphics graphics, int cell)
    {
        Rectangle rect = CellRect(cell);
        Rectangle inner = Rectangle.Inflate(rect, -rect.Width / 4, -rect.Height / 4);
        Color colour = game.IsWinning(cell) ? Color.Red : Color.Black;
        using (var pen = new Pen(colour, rect.Width * 0.06f))
        {
            if (game.MarkAt(cell) == Mark.X)
            {
                graphics.DrawLine(pen, inner.Left, inner.Top, inner.Right, inner.Bottom);
                graphics.DrawLine(pen, inner.Right, inner.Top, inner.Left, inner.Bottom);
            }
            else if (game.MarkAt(cell) == Mark.O)
            {
                graphics.DrawEllipse(pen, inner);
            }
        }
    }

    [STAThread]
    static void Main()
    {
        Application.Run(new GameWindow());
    }
}
