// Tic-tac-toe in a window. README.md says what it must do, and the steps below where to begin.

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

public class TicTacToe {
    public static void main(String[] args) {
        // Swing may be used only from its own thread.
        SwingUtilities.invokeLater(TicTacToe::openWindow);
    }

    private static void openWindow() {
        // Step 1: give the window its title.
        JFrame window = new JFrame("Untitled");
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.add(new Board());
        window.pack();
        window.setVisible(true);
    }
}

@SuppressWarnings("serial") // That warning is about saving objects, and this one is never saved.
class Board extends JPanel {
    // Step 3: keep the nine cells in a field.

    Board() {
        setBackground(Color.WHITE);
        setPreferredSize(new Dimension(540, 540));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                // Step 4: mark the cell under event.getPoint(), and call repaint to have it drawn.
            }
        });
    }

    // Swing calls this whenever the panel needs drawing, so all drawing belongs here.
    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        // Drawing with a copy leaves Swing's own settings as they were.
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setColor(Color.BLACK);
        pen.setStroke(new BasicStroke(4));

        // Step 2: replace this line with the four of the grid.
        int margin = Math.min(getWidth(), getHeight()) / 10;
        int middle = getHeight() / 2;
        pen.drawLine(margin, middle, getWidth() - margin, middle);

        pen.dispose();
    }
}
