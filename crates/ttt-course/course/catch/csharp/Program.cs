// Catch Me If You Can. README.md says what it must do, and the steps below where to begin.

using System;
using System.Drawing;
using System.Windows.Forms;

// A button that runs away.
class Runner : Button
{
    public Runner(int number)
    {
        Text = number.ToString();
        Bounds = new Rectangle(10, 10, 54, 23);
    }

    protected override void OnMouseEnter(EventArgs e)
    {
        base.OnMouseEnter(e);

        // Step 2: start a timer that calls Jump.
    }

    void Jump()
    {
        // Step 3: move the button to a random place inside its Parent.
    }
}

static class Program
{
    [STAThread]
    static void Main()
    {
        var window = new Form { Text = "Catch Me If You Can", ClientSize = new Size(640, 480) };

        // Step 1: add a new Runner to the window's Controls.

        Application.Run(window);
    }
}
