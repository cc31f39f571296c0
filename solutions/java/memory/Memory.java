// Memory in a window, for two players.

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Shows a game, and turns presses of the cards into moves. */
public class Memory {
    private static final int COLUMNS = 4;
    /** How long two cards that differ stay up, in milliseconds. */
    private static final int PEEK = 1000;

    private final JFrame window = new JFrame("Memory");
    private final JButton[] buttons = new JButton[Game.CARDS];
    private final JLabel[] labels = new JLabel[2];
    private final Timer timer = new Timer(PEEK, event -> onTimer());
    private Game game = new Game();

    public static void main(String[] args) {
        // Swing may be used only from its own thread.
        SwingUtilities.invokeLater(() -> new Memory().open());
    }

    private void open() {
        JPanel scores = new JPanel(new GridLayout(1, 2));
        for (int player = 0; player < labels.length; player++) {
            labels[player] = new JLabel("", SwingConstants.CENTER);
            scores.add(labels[player]);
        }
        JPanel cards = new JPanel(new GridLayout(0, COLUMNS, 8, 8));
        for (int card = 0; card < Game.CARDS; card++) {
            cards.add(makeButton(card));
        }
        JButton newGame = new JButton("New game");
        newGame.addActionListener(event -> newGame());
        timer.setRepeats(false);
        draw();

        window.add(scores, BorderLayout.NORTH);
        window.add(cards, BorderLayout.CENTER);
        window.add(newGame, BorderLayout.SOUTH);
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }

    private JButton makeButton(int card) {
        JButton button = new JButton();
        button.setPreferredSize(new Dimension(100, 100));
        button.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 44));
        // The lambda gives the one handler the number of this card.
        button.addActionListener(event -> onPress(card));
        buttons[card] = button;
        return button;
    }

    private void newGame() {
        // The old game's timer would cover the first cards of the new one.
        timer.stop();
        game = new Game();
        draw();
    }

    private void onPress(int card) {
        if (!game.canTurn(card)) {
            return;
        }
        game.turn(card);
        draw();
        if (game.hasMismatch()) {
            timer.start();
        } else if (game.isOver()) {
            showResult();
        }
    }

    private void onTimer() {
        game.cover();
        draw();
    }

    private void draw() {
        for (int card = 0; card < Game.CARDS; card++) {
            buttons[card].setText(game.isUp(card) ? game.face(card) : "");
        }
        for (int player = 0; player < labels.length; player++) {
            labels[player].setText("Player " + (player + 1) + ": " + game.score(player));
            int style = player == game.player() ? Font.BOLD : Font.PLAIN;
            labels[player].setFont(new Font(Font.SANS_SERIF, style, 20));
        }
    }

    private void showResult() {
        // This opens a second window, and returns only when that has closed.
        int answer = JOptionPane.showConfirmDialog(
            window, game.result() + " Play again?", "Game over", JOptionPane.YES_NO_OPTION);
        if (answer == JOptionPane.YES_OPTION) {
            newGame();
        }
    }
}

/** The rules, which know nothing of the window. */
class Game {
    private static final List<String> FACES = List.of("A", "B", "C", "D", "E", "F", "G", "H");
    static final int CARDS = 2 * FACES.size();

    private final List<String> faces = new ArrayList<>(FACES);
    private final Set<Integer> matched = new HashSet<>();
    /** The cards that have been turned in this turn. */
    private final List<Integer> turned = new ArrayList<>();
    private final int[] scores = new int[2];
    private int player;

    Game() {
        faces.addAll(FACES);
        Collections.shuffle(faces);
    }

    String face(int card) {
        return faces.get(card);
    }

    int score(int ofPlayer) {
        return scores[ofPlayer];
    }

    int player() {
        return player;
    }

    boolean isUp(int card) {
        return matched.contains(card) || turned.contains(card);
    }

    /** A pair leaves the list at once, so two cards in it must differ. */
    boolean hasMismatch() {
        return turned.size() == 2;
    }

    boolean canTurn(int card) {
        return !isUp(card) && !hasMismatch();
    }

    void turn(int card) {
        turned.add(card);
        if (turned.size() == 2 && face(turned.get(0)).equals(face(card))) {
            matched.addAll(turned);
            turned.clear();
            scores[player]++;
        }
    }

    void cover() {
        turned.clear();
        player = 1 - player;
    }

    boolean isOver() {
        return matched.size() == CARDS;
    }

    String result() {
        if (scores[0] == scores[1]) {
            return "It is a tie.";
        }
        return scores[0] > scores[1] ? "Player 1 wins." : "Player 2 wins.";
    }
}
