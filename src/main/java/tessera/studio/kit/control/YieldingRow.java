package tessera.studio.kit.control;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** A row that hides its extras where room is short, so that nothing in it is cut off. */
public class YieldingRow extends HBox {
    private List<Node> extras = List.of();

    public YieldingRow(Node... parts) {
        super(parts);
    }

    /** Names the children that may be hidden, of which the last goes first. */
    public void setExtras(Node... children) {
        extras = List.of(children);
    }

    @Override
    protected void layoutChildren() {
        double room = getWidth() - snappedLeftInset() - snappedRightInset() + getSpacing();
        for (Node part : getChildren()) {
            if (part.isManaged() && !extras.contains(part)) {
                room -= part.prefWidth(-1) + getSpacing();
            }
        }
        for (Node extra : extras) {
            room -= extra.prefWidth(-1) + getSpacing();
            extra.setVisible(room >= 0);
            extra.setManaged(room >= 0);
        }
        super.layoutChildren();
    }
}
