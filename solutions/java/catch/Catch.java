// Catch Me If You Can: press a button before it gets away.

import java.awt.Container;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Random;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

public class Catch {
    public static void main(String[] args) {
        // Swing may be used only from its own thread.
        SwingUtilities.invokeLater(Catch::openWindow);
    }

    private static void openWindow() {
        JFrame window = new JFrame("Catch Me If You Can");
        // A layout manager would put each button back where it thinks best.
        window.setLayout(null);
        window.getContentPane().setPreferredSize(new Dimension(640, 480));
        new Runner(window, 1).appear();
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }
}

/** A button that runs away. Each one has a timer and a count of its own. */
class Runner extends MouseAdapter {
    /** How long a button waits after the pointer has entered it, in milliseconds. */
    private static final int DODGE = 150;
    private static final int CATCHES_FOR_ANOTHER = 3;
    private static final Random RANDOM = new Random();

    private final JFrame window;
    private final int number;
    private final JButton button = new JButton();
    private final Timer timer = new Timer(DODGE, event -> jump());
    private int catches;

    Runner(JFrame window, int number) {
        this.window = window;
        this.number = number;
    }

    void appear() {
        button.setText(Integer.toString(number));
        button.setBounds(10, 10, 54, 23);
        button.addMouseListener(this);
        window.add(button);
        window.repaint();
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        timer.start();
    }

    // An ActionListener would wait for the release, and Space would call it too.
    @Override
    public void mousePressed(MouseEvent event) {
        jump();
        catches++;
        // Each button reaches this count once, and it is the newest one then.
        if (catches == CATCHES_FOR_ANOTHER) {
            new Runner(window, number + 1).appear();
        }
    }

    private void jump() {
        // A timer goes off again and again until it is stopped.
        timer.stop();
        // The corner must leave room for the rest of the button. The content pane leaves out the title bar.
        Container inside = window.getContentPane();
        int x = RANDOM.nextInt(Math.max(inside.getWidth() - button.getWidth(), 0) + 1);
        int y = RANDOM.nextInt(Math.max(inside.getHeight() - button.getHeight(), 0) + 1);
        button.setLocation(x, y);
        window.setTitle("X: " + x + " Y: " + y);
    }
}
