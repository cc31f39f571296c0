// Right result: A+; the font is taller than the buttons, and Mono on its own would draw no marks.
using System; using System.Drawing; using System.Linq; using System.Windows.Forms;
class Board : Form {
    static readonly string[] Triples = "012 345 678 036 147 258 048 246".Split(' ');
    readonly Control[] pads = new Control[9];
    int played; bool over;
    Board() {
        SuspendLayout();
        Text = "TicTacToe1234";
        ClientSize = new Size(340, 340);
        for (int n = 0; n < 9; n++) {
            Control pad = pads[n] = new Button { FlatStyle = FlatStyle.Flat, Bounds = new Rectangle(14 + n % 3 * 106, 14 + n / 3 * 106, 100, 100) };
            pad.Font = new Font(DefaultFont.FontFamily, 70, FontStyle.Bold);
            pad.Click += (s, e) => Take(pad);
            Controls.Add(pad);
        }
        ResumeLayout(false);
    }
    void Take(Control pad) {
        if (over || pad.Text != "") return;
        pad.Text = played++ % 2 == 0 ? "X" : "O";
        foreach (string t in Triples.Where(t => t.All(d => pads[d - '0'].Text == pad.Text))) {
            over = true;
            foreach (char d in t) pads[d - '0'].ForeColor = Color.Red;
        }
    }
    [STAThread] static void Main() { Application.Run(new Board()); }
}
