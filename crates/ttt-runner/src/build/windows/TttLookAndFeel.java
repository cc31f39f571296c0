import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.UIDefaults;
import javax.swing.plaf.ComponentUI;
import javax.swing.plaf.metal.MetalButtonUI;
import javax.swing.plaf.metal.MetalLookAndFeel;

/** Swing's usual look, except that a letter that fits in a font of Windows is not cut to dots. */
public class TttLookAndFeel extends MetalLookAndFeel {
    private static final long serialVersionUID = 1;

    @Override
    protected void initClassDefaults(UIDefaults table) {
        super.initClassDefaults(table);
        table.put("ButtonUI", WholeLetter.class.getName());
    }

    public static class WholeLetter extends MetalButtonUI {
        public static ComponentUI createUI(JComponent button) {
            return new WholeLetter();
        }

        @Override
        protected void paintText(Graphics pen, JComponent component, Rectangle area, String text) {
            String whole = ((AbstractButton) component).getText().trim();
            if (text.equals("...") && whole.length() == 1) {
                text = whole;
                area.x = (component.getWidth() - pen.getFontMetrics().stringWidth(whole)) / 2;
            }
            super.paintText(pen, component, area, text);
        }
    }
}
