// Memory in a window. README.md says what it must do, and the steps below where to begin.

using System;
using System.Drawing;
using System.Windows.Forms;

class Table : Form
{
    const int Columns = 4;
    // This is the distance from one card to the next, in pixels.
    const int Pitch = 108;

    // Step 1: keep the sixteen faces in a field, with each of the letters A to H twice.

    Table()
    {
        Text = "Memory";
        ClientSize = new Size(Columns * Pitch + 8, 4 * Pitch + 8);

        // Step 2: make a button for each of the sixteen cards in a loop, and keep them in an array.
        MakeButton(0);
    }

    Button MakeButton(int card)
    {
        var button = new Button { Tag = card, Font = new Font("Arial", 40) };
        button.SetBounds(8 + card % Columns * Pitch, 8 + card / Columns * Pitch, 100, 100);
        button.Click += OnCardClick;
        Controls.Add(button);
        return button;
    }

    void OnCardClick(object sender, EventArgs e)
    {
        // Step 3: the sender is the button, and its Tag is the card. Show that card's face as its Text.
    }

    [STAThread]
    static void Main()
    {
        Application.Run(new Table());
    }
}
