// marks=pass result=pass messages=fail again=pass (the result is painted, and a button restarts the whole program)
using System;
using System.Drawing;
using System.Linq;
using System.Windows.Forms;

class Game : Form {
    readonly Button[] pads = new Button[9];
    string note = "";
    int count;

    Game() {
        ClientSize = new Size(310, 390);
        for (int n = 0; n < 9; n++) {
            pads[n] = new Button { Bounds = new Rectangle(20 + n % 3 * 92, 20 + n / 3 * 92, 86, 86) };
            pads[n].Click += (pad, _) => Press((Button)pad);
            Controls.Add(pads[n]);
        }
        var restart = new Button { Text = "Noch mal", Left = 20, Top = 350 };
        restart.Click += (button, _) => Application.Restart();
        Controls.Add(restart);
        Paint += (form, e) => e.Graphics.DrawString(note, Font, Brushes.Black, 20, 315);
    }

    void Press(Button pad) {
        if (note != "" || pad.Text != "") return;
        pad.Text = count++ % 2 == 0 ? "X" : "O";
        bool hasWon = "012 345 678 036 147 258 048 246".Split(' ').Any(trio => trio.All(k => pads[k - '0'].Text == pad.Text));
        note = hasWon ? pad.Text + " siegt" : count == 9 ? "Keiner siegt" : "";
        Invalidate();
    }

    [STAThread]
    static void Main() {
        Application.Run(new Game());
    }
}
