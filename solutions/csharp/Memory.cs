// Memory in a window, for two players.

using System;
using System.Collections.Generic;
using System.Drawing;
using System.Windows.Forms;

// The rules, which know nothing of the window.
class Game
{
    const string Faces = "ABCDEFGH";
    public const int Cards = 16;

    static readonly Random random = new Random();

    readonly char[] faces = (Faces + Faces).ToCharArray();
    readonly HashSet<int> matched = new HashSet<int>();
    // These are the cards that have been turned in this turn.
    readonly List<int> turned = new List<int>();

    public Game()
    {
        // Each card is swapped with one at or before it, so every order is as likely as any other.
        for (int last = 1; last < Cards; last++)
        {
            int other = random.Next(last + 1);
            char face = faces[last];
            faces[last] = faces[other];
            faces[other] = face;
        }
    }

    public int[] Scores { get; } = new int[2];

    public int Player { get; private set; }

    // A pair leaves the list at once, so two cards in it must differ.
    public bool HasMismatch => turned.Count == 2;

    public bool IsOver => matched.Count == Cards;

    public string Result =>
        Scores[0] == Scores[1] ? "It is a tie." : Scores[0] > Scores[1] ? "Player 1 wins." : "Player 2 wins.";

    public char Face(int card) => faces[card];

    public bool IsUp(int card) => matched.Contains(card) || turned.Contains(card);

    public bool CanTurn(int card) => !IsUp(card) && !HasMismatch;

    public void Turn(int card)
    {
        turned.Add(card);
        if (turned.Count == 2 && faces[turned[0]] == faces[card])
        {
            matched.UnionWith(turned);
            turned.Clear();
            Scores[Player]++;
        }
    }

    public void Cover()
    {
        turned.Clear();
        Player = 1 - Player;
    }
}

// Shows a game, and turns presses of the cards into moves.
class Table : Form
{
    const int Columns = 4;
    // This is the distance from one card to the next, in pixels.
    const int Pitch = 108;
    const int BarHeight = 44;

    readonly Button[] buttons = new Button[Game.Cards];
    readonly Label[] labels = new Label[2];
    // Two cards that differ stay up for its interval, which is in milliseconds.
    readonly Timer timer = new Timer { Interval = 1000 };
    Game game = new Game();

    Table()
    {
        Text = "Memory";
        int bottom = BarHeight + Game.Cards / Columns * Pitch;
        ClientSize = new Size(Columns * Pitch + 8, bottom + BarHeight);
        for (int player = 0; player < labels.Length; player++)
        {
            labels[player] = new Label { Bounds = new Rectangle(8 + 2 * Pitch * player, 8, 200, 30) };
            Controls.Add(labels[player]);
        }
        for (int card = 0; card < Game.Cards; card++)
        {
            // The tag tells the one handler which card was pressed.
            buttons[card] = new Button { Tag = card, Font = new Font("Arial", 40) };
            buttons[card].SetBounds(8 + card % Columns * Pitch, BarHeight + card / Columns * Pitch, 100, 100);
            buttons[card].Click += OnCardClick;
            Controls.Add(buttons[card]);
        }
        var newGame = new Button { Text = "New game", Bounds = new Rectangle(8, bottom, 120, 34) };
        newGame.Click += (sender, e) => NewGame();
        Controls.Add(newGame);
        timer.Tick += OnTick;
        Draw();
    }

    void NewGame()
    {
        // The old game's timer would cover the first cards of the new one.
        timer.Stop();
        game = new Game();
        Draw();
    }

    void OnCardClick(object sender, EventArgs e)
    {
        int card = (int)((Button)sender).Tag;
        if (!game.CanTurn(card))
        {
            return;
        }
        game.Turn(card);
        Draw();
        if (game.HasMismatch)
        {
            timer.Start();
        }
        else if (game.IsOver)
        {
            ShowResult();
        }
    }

    void OnTick(object sender, EventArgs e)
    {
        // A timer goes off again and again until it is stopped.
        timer.Stop();
        game.Cover();
        Draw();
    }

    void Draw()
    {
        for (int card = 0; card < Game.Cards; card++)
        {
            buttons[card].Text = game.IsUp(card) ? game.Face(card).ToString() : "";
        }
        for (int player = 0; player < labels.Length; player++)
        {
            labels[player].Text = $"Player {player + 1}: {game.Scores[player]}";
            labels[player].Font = new Font("Arial", 16, player == game.Player ? FontStyle.Underline : FontStyle.Regular);
        }
    }

    void ShowResult()
    {
        using (var form = new ResultForm(game.Result))
        {
            // ShowDialog returns only when the second form has closed.
            if (form.ShowDialog(this) == DialogResult.Retry)
            {
                NewGame();
            }
        }
    }

    [STAThread]
    static void Main()
    {
        Application.Run(new Table());
    }
}

class ResultForm : Form
{
    public ResultForm(string result)
    {
        Text = "Game over";
        ClientSize = new Size(260, 120);
        StartPosition = FormStartPosition.CenterParent;
        Controls.Add(new Label { Text = result, Font = new Font("Arial", 18), Bounds = new Rectangle(20, 20, 220, 36) });
        // A button with a DialogResult closes its form.
        Controls.Add(new Button { Text = "Play again", DialogResult = DialogResult.Retry, Bounds = new Rectangle(20, 70, 120, 34) });
    }
}
