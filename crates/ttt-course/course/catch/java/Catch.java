// Catch Me If You Can. README.md says what it must do, and the steps below where to begin.

import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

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

/** A button that runs away. */
class Runner extends MouseAdapter {
    private final JFrame window;
    private final JButton button;

    Runner(JFrame window, int number) {
        this.window = window;
        this.button = new JButton(Integer.toString(number));
    }

    void appear() {
        button.addMouseListener(this);
        // Step 1: give the button its bounds, and add it to the window.
        window.repaint();
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        // Step 2: start a timer that calls jump.
    }

    private void jump() {
        // Step 3: move the button to a random place inside the window.
    }
}
