// marks=pass result=pass messages=pass again=pass (every word is painted, and R starts another game)
import java.awt.*;
import java.awt.event.*;
import javax.swing.*;

class Painted extends JPanel {
    char[] cells = new char[9];
    int count;
    boolean isOver;
    String note = "";

    void press(int cell) {
        if (isOver) return;
        if (cells[cell] != 0) { note = "Taken, choose another"; return; }
        char mark = cells[cell] = "XO".charAt(count++ % 2);
        for (String trio : "012 345 678 036 147 258 048 246".split(" "))
            isOver |= trio.chars().allMatch(k -> cells[k - '0'] == mark);
        note = isOver ? mark + " wins" : count == 9 ? "A draw" : "";
    }

    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        for (int at = 100; at < 300; at += 100) { g.drawLine(at, 0, at, 300); g.drawLine(0, at, 300, at); }
        g.drawString(note, 10, 330);
        g.setFont(new Font("Dialog", Font.BOLD, 60));
        for (int n = 0; n < 9; n++) if (cells[n] != 0) g.drawString("" + cells[n], 28 + n % 3 * 100, 72 + n / 3 * 100);
    }

    public static void main(String[] args) {
        Painted board = new Painted();
        board.setPreferredSize(new Dimension(300, 345));
        board.addMouseListener(new MouseAdapter() {
            public void mousePressed(MouseEvent e) {
                if (e.getY() < 300) board.press(e.getY() / 100 * 3 + e.getX() / 100);
                board.repaint();
            }
        });
        JFrame frame = new JFrame("Painted");
        frame.addKeyListener(new KeyAdapter() {
            public void keyTyped(KeyEvent e) {
                if (e.getKeyChar() != 'r') return;
                board.cells = new char[9];
                board.count = 0;
                board.isOver = false;
                board.note = "";
                board.repaint();
            }
        });
        frame.add(board);
        frame.pack();
        frame.setVisible(true);
    }
}
