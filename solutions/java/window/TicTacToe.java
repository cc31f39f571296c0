// Tic-tac-toe in a window, for two players.

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

public class TicTacToe {
    public static void main(String[] args) {
        // Swing may be used only from its own thread.
        SwingUtilities.invokeLater(TicTacToe::openWindow);
    }

    private static void openWindow() {
        JFrame window = new JFrame("TicTacToe2345");
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.add(new Board());
        window.pack();
        window.setVisible(true);
    }
}

enum Mark { EMPTY, X, O }

/** The rules, which know nothing of the window. */
class Game {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, // rows
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, // columns
        {0, 4, 8}, {2, 4, 6}, // diagonals
    };

    private final Mark[] cells = new Mark[9];
    private int marksMade = 0;

    Game() {
        Arrays.fill(cells, Mark.EMPTY);
    }

    Mark markAt(int cell) {
        return cells[cell];
    }

    /** Marks a cell, if that is a legal move. */
    void play(int cell) {
        if (cells[cell] == Mark.EMPTY && !isWon()) {
            cells[cell] = turn();
            marksMade++;
        }
    }

    /** Asks about every line through the cell, because one move can complete two. */
    boolean isWinning(int cell) {
        for (int[] line : LINES) {
            boolean holdsCell = line[0] == cell || line[1] == cell || line[2] == cell;
            if (holdsCell && isComplete(line)) {
                return true;
            }
        }
        return false;
    }

    /** Counting the marks means that a press which makes none cannot pass the turn. */
    private Mark turn() {
        return marksMade % 2 == 0 ? Mark.X : Mark.O;
    }

    private boolean isWon() {
        return Arrays.stream(LINES).anyMatch(this::isComplete);
    }

    /** Three empty cells are equal too, so the first must hold a mark. */
    private boolean isComplete(int[] line) {
        Mark first = cells[line[0]];
        return first != Mark.EMPTY && first == cells[line[1]] && first == cells[line[2]];
    }
}

/** Shows a game, and turns presses of the mouse into moves. */
@SuppressWarnings("serial") // That warning is about saving objects, and this one is never saved.
class Board extends JPanel {
    private final Game game = new Game();

    Board() {
        setBackground(Color.WHITE);
        setPreferredSize(new Dimension(540, 540));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (event.getButton() == MouseEvent.BUTTON1) {
                    playAt(event.getPoint());
                }
            }
        });
    }

    /** Where a cell is. Cells count from 0 to 8, row by row, and only this method places them. */
    private Rectangle cellRect(int cell) {
        // Three cells take nine tenths of the window, and the rest is the margin.
        int side = Math.min(getWidth(), getHeight()) * 3 / 10;
        int column = cell % 3;
        int row = cell / 3;
        int left = (getWidth() - 3 * side) / 2 + column * side;
        int top = (getHeight() - 3 * side) / 2 + row * side;
        return new Rectangle(left, top, side, side);
    }

    private void playAt(Point point) {
        for (int cell = 0; cell < 9; cell++) {
            if (cellRect(cell).contains(point)) {
                game.play(cell);
                repaint();
                return;
            }
        }
    }

    // Swing draws this out of sight and then shows all of it, so nothing flickers.
    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        // Drawing with a copy leaves Swing's own settings as they were.
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        drawGrid(pen);
        for (int cell = 0; cell < 9; cell++) {
            drawMark(pen, cell);
        }
        pen.dispose();
    }

    /** The grid's four lines are the sides of the middle cell, drawn out to the edges. */
    private void drawGrid(Graphics2D pen) {
        Rectangle middle = cellRect(4);
        Rectangle grid = cellRect(0).union(cellRect(8));
        pen.setColor(Color.BLACK);
        pen.setStroke(new BasicStroke(middle.width * 0.025f));
        for (int x : new int[] {middle.x, middle.x + middle.width}) {
            pen.drawLine(x, grid.y, x, grid.y + grid.height);
        }
        for (int y : new int[] {middle.y, middle.y + middle.height}) {
            pen.drawLine(grid.x, y, grid.x + grid.width, y);
        }
    }

    private void drawMark(Graphics2D pen, int cell) {
        Rectangle rect = cellRect(cell);
        int size = rect.width / 2;
        int left = rect.x + (rect.width - size) / 2;
        int top = rect.y + (rect.height - size) / 2;
        pen.setColor(game.isWinning(cell) ? Color.RED : Color.BLACK);
        pen.setStroke(new BasicStroke(rect.width * 0.06f));
        if (game.markAt(cell) == Mark.X) {
            pen.drawLine(left, top, left + size, top + size);
            pen.drawLine(left + size, top, left, top + size);
        } else if (game.markAt(cell) == Mark.O) {
            pen.drawOval(left, top, size, size);
        }
    }
}
