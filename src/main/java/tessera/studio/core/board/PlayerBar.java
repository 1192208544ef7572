package tessera.studio.core.board;

import atlantafx.base.controls.Spacer;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Circle;
import tessera.rules.Rules;
import tessera.rules.Side;
import tessera.studio.core.study.WorkspaceViewModel;
import tessera.studio.kit.control.YieldingRow;

/** One player: colour, name, rating, and the stones they have captured. */
public final class PlayerBar extends YieldingRow {
    private static final PseudoClass TO_MOVE = PseudoClass.getPseudoClass("to-move");

    private final Side side;
    private final Label name = new Label();
    private final Label rating = new Label();
    private final Label count = new Label();
    private final HBox tray = new HBox();

    private record Haul(Rules rules, int stones) {}

    public PlayerBar(WorkspaceViewModel workspace, BoardViewModel board, Side side) {
        this.side = side;
        getStyleClass().add("player-bar");
        name.getStyleClass().add("player-name");
        rating.getStyleClass().add("hint");
        count.getStyleClass().add("capture-count");
        count.setId(CaptureFlights.trayOf(side));
        count.setMinWidth(USE_PREF_SIZE);
        tray.getStyleClass().add("tray");
        getChildren().addAll(name, rating, tray, count, new Spacer());
        // The count says the same as the tray.
        setExtras(rating, tray);

        workspace
                .place()
                .map(place -> place.rules().colourOf(side))
                .subscribe(colour -> name.setGraphic(Stones.icon(colour, 8)));
        workspace.place().subscribe(place -> {
            name.setText(place.game().info().player(side).orElse(place.rules().nameOf(side)));
            rating.setText(place.game().info().rating(side).orElse(""));
        });
        board.position()
                .subscribe(
                        position -> pseudoClassStateChanged(TO_MOVE, !position.isOver() && position.toMove() == side));
        board.diagram()
                .map(ShownStones::position)
                .map(position -> new Haul(position.rules(), position.captures().by(side)))
                .subscribe(this::show);
    }

    /** A hollow for every stone that a win takes, filled as they are captured. */
    private void show(Haul haul) {
        int target = haul.rules().capturesToWin();
        boolean inPairs = target % 2 == 0;
        tray.getChildren().clear();
        for (int i = 0; i < target; i++) {
            Circle slot = i < haul.stones() ? Stones.icon(haul.rules().colourOf(side.opponent()), 5) : hollow();
            setMargin(slot, new Insets(0, 0, 0, i % (inPairs ? 2 : 5) == 0 ? 6 : 0));
            tray.getChildren().add(slot);
        }
        count.setText(
                !haul.rules().hasCaptures()
                        ? ""
                        : target > 0 ? haul.stones() + "/" + target : haul.stones() + " captured");
        count.setAccessibleText(haul.rules().nameOf(side) + " has captured " + haul.stones() + " stones");
    }

    private static Circle hollow() {
        Circle hollow = new Circle(5);
        hollow.getStyleClass().add("hollow");
        return hollow;
    }
}
