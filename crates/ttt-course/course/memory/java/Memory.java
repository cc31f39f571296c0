// Memory in a window. README.md says what it must do, and the steps below where to begin.

import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

public class Memory {
    private static final int COLUMNS = 4;

    // Step 1: keep the sixteen faces in a field, with each of the letters A to H twice.

    public static void main(String[] args) {
        // Swing may be used only from its own thread.
        SwingUtilities.invokeLater(() -> new Memory().open());
    }

    private void open() {
        JPanel cards = new JPanel(new GridLayout(0, COLUMNS, 8, 8));

        // Step 2: make a button for each of the sixteen cards in a loop, and keep them in an array.
        cards.add(makeButton(0));

        JFrame window = new JFrame("Memory");
        window.add(cards);
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }

    private JButton makeButton(int card) {
        JButton button = new JButton();
        button.setPreferredSize(new Dimension(100, 100));
        button.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 44));
        button.addActionListener(event -> onPress(card));
        return button;
    }

    private void onPress(int card) {
        // Step 3: show this card's face, as the text of its button.
        System.out.println("Card " + card + " was pressed.");
    }
}
