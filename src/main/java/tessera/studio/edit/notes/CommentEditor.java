package tessera.studio.edit.notes;

import atlantafx.base.controls.Spacer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import tessera.studio.core.shell.TextSync;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.control.Controls;

/** The field in which the current move's comment is written. It grows with its text, and closes when it is left. */
public final class CommentEditor extends BorderPane {
    /** What the field's borders, padding and caret take from the room for its text. */
    private static final double TRIM = 22;

    private final NotesViewModel notes;
    private final HBox foot = Controls.styled(new HBox(), "foot");
    private final TextArea field = new TextArea();

    CommentEditor(NotesViewModel notes, Action adopt, Runnable focusBoard) {
        this.notes = notes;
        getStyleClass().add("comment-editor");
        ButtonBase engine =
                ActionControls.shownWhen(adopt.enabled(), ActionControls.button(adopt, "Add the engine’s note"));
        // The field must keep the keyboard, or it would close.
        engine.setFocusTraversable(false);
        Label signs = Controls.label("**bold**   *italic*   # heading   - list", "hint");
        foot.getChildren().addAll(signs, new Spacer(), engine);
        field.setId("comment");
        field.setWrapText(true);
        field.setMinHeight(0);
        field.setPromptText("Write a comment. Escape ends it.");
        field.setAccessibleText("Comment");
        // Only while it is open, or every step through a study would lay out a comment that nobody sees.
        TextSync.join(field, notes.comment().when(notes.isWriting()), notes::write);
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.TAB) {
                event.consume();
                notes.stopWriting();
            }
        });
        notes.isWriting().subscribe((was, now) -> {
            if (now && getCenter() == null) {
                // Only now, because a text area is slow to style, even unseen.
                setCenter(field);
                setBottom(foot);
                applyCss();
            } else if (!now && hasKeyboard()) {
                focusBoard.run();
            }
        });
        // Not the focused property, which also falls when the user only turns to another window.
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe((was, now) -> {
            if (was == field) {
                notes.stopWriting();
            }
        });
    }

    public ReadOnlyBooleanProperty isOpen() {
        return notes.isWriting();
    }

    public void open(int caret) {
        notes.startWriting();
        if (isOpen().get()) {
            field.requestFocus();
            field.positionCaret(caret);
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        Text measure = new Text(field.getText() + " ");
        measure.setFont(field.getFont());
        measure.setWrappingWidth(Math.max(1, width - snappedLeftInset() - snappedRightInset() - TRIM));
        return snappedTopInset()
                + measure.getLayoutBounds().getHeight()
                + TRIM
                + foot.prefHeight(-1)
                + snappedBottomInset();
    }

    private boolean hasKeyboard() {
        return getScene() != null && getScene().getFocusOwner() == field;
    }
}
