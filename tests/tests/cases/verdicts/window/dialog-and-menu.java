// marks=pass result=pass messages=pass turn=pass again=pass (JavaFX, with a dialog at the end and a menu)
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.*;
import javafx.scene.layout.*;
import javafx.stage.Stage;

public class Fx extends Application {
    final Button[] pads = new Button[9];
    final Label note = new Label("X to move");
    int count;
    boolean isOver;

    void press(Button pad) {
        if (isOver) return;
        if (!pad.getText().isEmpty()) { note.setText("That cell is taken"); return; }
        String mark = count++ % 2 == 0 ? "X" : "O";
        pad.setText(mark);
        for (String trio : "012 345 678 036 147 258 048 246".split(" "))
            isOver |= trio.chars().allMatch(k -> pads[k - '0'].getText().equals(mark));
        note.setText((count % 2 == 0 ? "X" : "O") + " to move");
        if (isOver || count == 9) new Alert(Alert.AlertType.INFORMATION, isOver ? mark + " wins" : "A draw").showAndWait();
    }

    public void start(Stage stage) {
        GridPane board = new GridPane();
        for (int n = 0; n < 9; n++) {
            Button pad = pads[n] = new Button("");
            pad.setPrefSize(90, 90);
            pad.setOnAction(event -> press(pad));
            board.add(pad, n % 3, n / 3);
        }
        MenuItem fresh = new MenuItem("New");
        fresh.setOnAction(event -> {
            for (Button pad : pads) pad.setText("");
            count = 0;
            isOver = false;
        });
        stage.setScene(new Scene(new VBox(new MenuBar(new Menu("Game", null, fresh)), board, note)));
        stage.show();
    }
}
