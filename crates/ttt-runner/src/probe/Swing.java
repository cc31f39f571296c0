package tttprobe;

import java.awt.Button;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Insets;
import java.awt.Label;
import java.awt.Point;
import java.awt.TextComponent;
import java.awt.Window;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;
import javax.swing.text.JTextComponent;

/** Describes the windows of Swing and AWT, which load it as they would a screen reader. */
public class Swing extends Document {
    public Swing() {
        start();
    }

    @Override
    void describe() {
        for (Window window : Window.getWindows()) {
            if (!window.isShowing()) continue;
            boolean isModal = window instanceof Dialog && ((Dialog) window).isModal();
            String title = window instanceof Frame ? ((Frame) window).getTitle()
                : window instanceof Dialog ? ((Dialog) window).getTitle() : "";
            Point corner = window.getLocationOnScreen();
            Insets frame = window.getInsets();
            int width = window.getWidth() - frame.left - frame.right;
            int height = window.getHeight() - frame.top - frame.bottom;
            int[] place = {corner.x + frame.left, corner.y + frame.top, width, height};
            add("window", window, place, isModal ? "m" : "", null, title);
            for (Component child : window.getComponents()) describe(child, corner.x, corner.y);
        }
    }

    private void describe(Component thing, int left, int top) {
        if (!thing.isVisible()) return;
        int[] place = {left + thing.getX(), top + thing.getY(), thing.getWidth(), thing.getHeight()};
        String kind = isClickable(thing) ? "button" : "plain";
        String flags = thing.isEnabled() ? "" : "d";
        String text = "";
        Icon icon = null;
        if (thing instanceof AbstractButton) {
            AbstractButton button = (AbstractButton) thing;
            kind = thing instanceof JMenu ? "plain" : thing instanceof JMenuItem ? "menu"
                : thing instanceof JToggleButton ? "tick" : "button";
            flags += button.isSelected() ? "t" : "";
            text = button.getText();
            icon = button.getIcon();
        } else if (thing instanceof JLabel) {
            text = ((JLabel) thing).getText();
            icon = ((JLabel) thing).getIcon();
        } else if (thing instanceof JTextComponent) {
            kind = ((JTextComponent) thing).isEditable() ? "field" : "plain";
            text = ((JTextComponent) thing).getText();
        } else if (thing instanceof TextComponent) {
            kind = ((TextComponent) thing).isEditable() ? "field" : "plain";
            text = ((TextComponent) thing).getText();
        } else if (thing instanceof Button) {
            kind = "button";
            text = ((Button) thing).getLabel();
        } else if (thing instanceof Label) {
            text = ((Label) thing).getText();
        }
        if (text != null && text.startsWith("<html")) text = text.replaceAll("<[^>]*>", " ");
        boolean isPicture = icon instanceof ImageIcon;
        add(kind, thing, place, flags, isPicture ? "image " + ((ImageIcon) icon).getDescription() : null, text);

        Component[] children = thing instanceof JMenu ? ((JMenu) thing).getMenuComponents()
            : thing instanceof Container ? ((Container) thing).getComponents() : new Component[0];
        for (Component child : children) describe(child, place[0], place[1]);
    }

    private static boolean isClickable(Component thing) {
        return thing instanceof JLabel && thing.getMouseListeners().length > 0;
    }

    @Override
    void choose(Object entry) {
        EventQueue.invokeLater(() -> ((JMenuItem) entry).doClick(0));
    }
}
