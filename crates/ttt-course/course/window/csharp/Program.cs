// Tic-tac-toe in a window. README.md says what it must do, and the steps below where to begin.

using System;
using System.Drawing;
using System.Windows.Forms;

class Game : Form
{
    // Step 3: keep the nine cells in a field.

    Game()
    {
        // Step 1: give the window its title.
        Text = "Untitled";
        BackColor = Color.White;
        ClientSize = new Size(540, 540);
        ResizeRedraw = true;
    }

    // The system calls this whenever the window needs drawing, so all drawing belongs here.
    protected override void OnPaint(PaintEventArgs e)
    {
        base.OnPaint(e);

        // Step 2: replace this line with the four of the grid.
        int margin = Math.Min(ClientSize.Width, ClientSize.Height) / 10;
        int middle = ClientSize.Height / 2;
        using (var pen = new Pen(Color.Black, 4))
        {
            e.Graphics.DrawLine(pen, margin, middle, ClientSize.Width - margin, middle);
        }
    }

    protected override void OnMouseDown(MouseEventArgs e)
    {
        base.OnMouseDown(e);

        // Step 4: mark the cell under e.Location, and call Invalidate to have it drawn.
    }

    [STAThread]
    static void Main()
    {
        Application.Run(new Game());
    }
}
