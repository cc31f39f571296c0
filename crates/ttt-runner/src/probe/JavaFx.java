package tttprobe;

import javafx.application.Platform;
import javafx.application.Preloader;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Toggle;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Describes the windows of JavaFX. */
public class JavaFx extends Document {
    /** JavaFX runs a preloader before any program, and this one shows nothing. */
    public static class Loader extends Preloader {
        @Override
        public void start(Stage unused) {
            new JavaFx().start();
        }
    }

    @Override
    void describe() {
        for (Window window : Window.getWindows()) {
            Scene scene = window.getScene();
            if (!(window instanceof Stage) || scene == null) continue;
            Stage stage = (Stage) window;
            int left = (int) (stage.getX() + scene.getX());
            int top = (int) (stage.getY() + scene.getY());
            int[] place = {left, top, (int) scene.getWidth(), (int) scene.getHeight()};
            add("window", stage, place, stage.getModality() == Modality.NONE ? "" : "m", null, stage.getTitle());
            describe(scene.getRoot(), left, top);
        }
    }

    private void describe(Node thing, int left, int top) {
        if (!thing.isVisible() || thing.getOpacity() == 0) return;
        Bounds box = thing.localToScene(thing.getLayoutBounds());
        int[] place = {left + (int) box.getMinX(), top + (int) box.getMinY(), (int) box.getWidth(), (int) box.getHeight()};
        String flags = thing.isDisabled() ? "d" : "";
        String kind = thing instanceof Toggle || thing instanceof CheckBox ? "tick"
            : thing instanceof ButtonBase || thing.getOnMouseClicked() != null ? "button" : "plain";
        if (thing instanceof MenuBar) {
            for (Menu menu : ((MenuBar) thing).getMenus()) describe(menu);
        } else if (thing instanceof Labeled) {
            flags += thing instanceof Toggle && ((Toggle) thing).isSelected() ? "t" : "";
            add(kind, thing, place, flags, null, ((Labeled) thing).getText());
            if (((Labeled) thing).getGraphic() != null) describe(((Labeled) thing).getGraphic(), left, top);
        } else if (thing instanceof TextInputControl) {
            TextInputControl field = (TextInputControl) thing;
            add(field.isEditable() ? "field" : "plain", thing, place, flags, null, field.getText());
        } else if (thing instanceof Parent) {
            add(kind, thing, place, flags, null, "");
            for (Node child : ((Parent) thing).getChildrenUnmodifiable()) describe(child, left, top);
        } else {
            boolean isPicture = thing instanceof ImageView && ((ImageView) thing).getImage() != null;
            Object picture = isPicture ? "image " + ((ImageView) thing).getImage().getUrl() : null;
            add(kind, thing, place, flags, picture, thing instanceof Text ? ((Text) thing).getText() : "");
        }
    }

    private void describe(MenuItem entry) {
        if (entry instanceof Menu) {
            for (MenuItem inner : ((Menu) entry).getItems()) describe(inner);
        } else {
            add("menu", entry, new int[4], entry.isDisable() ? "d" : "", null, entry.getText());
        }
    }

    @Override
    void choose(Object entry) {
        Platform.runLater(((MenuItem) entry)::fire);
    }
}
