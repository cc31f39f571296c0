// Catch Me If You Can: press a button before it gets away.

using System;
using System.Drawing;
using System.Windows.Forms;

// A button that runs away. Each one has a timer and a count of its own.
class Runner : Button
{
    const int CatchesForAnother = 3;

    static readonly Random random = new Random();

    // The button waits for its interval after the pointer has entered, which is in milliseconds.
    readonly Timer timer = new Timer { Interval = 150 };
    readonly int number;
    int catches;

    public Runner(int number)
    {
        this.number = number;
        Text = number.ToString();
        FlatStyle = FlatStyle.Flat;
        Bounds = new Rectangle(10, 10, 54, 23);
        timer.Tick += (sender, e) => Jump();
    }

    protected override void OnMouseEnter(EventArgs e)
    {
        base.OnMouseEnter(e);
        timer.Start();
    }

    // Click would wait for the release, and Space and Enter would raise it too.
    protected override void OnMouseDown(MouseEventArgs e)
    {
        base.OnMouseDown(e);
        Jump();
        catches++;
        // Each button reaches this count once, and it is the newest one then.
        if (catches == CatchesForAnother)
        {
            Parent.Controls.Add(new Runner(number + 1));
        }
    }

    void Jump()
    {
        // A timer goes off again and again until it is stopped.
        timer.Stop();
        // The corner must leave room for the rest of the button. ClientSize leaves out the title bar.
        Size room = Parent.ClientSize - Size;
        Location = new Point(random.Next(Math.Max(room.Width, 0) + 1), random.Next(Math.Max(room.Height, 0) + 1));
        Parent.Text = $"X: {Left} Y: {Top}";
    }
}

static class Program
{
    [STAThread]
    static void Main()
    {
        var window = new Form { Text = "Catch Me If You Can", ClientSize = new Size(640, 480) };
        window.Controls.Add(new Runner(1));
        Application.Run(window);
    }
}
