package tessera.studio.analyse.review;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Scale;
import tessera.record.Glyph;
import tessera.review.PlayedTurn;
import tessera.review.Review;
import tessera.rules.Move;
import tessera.rules.Point;
import tessera.studio.core.board.BoardGeometry;
import tessera.studio.core.board.BoardOverlay;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.board.GlyphStyles;

/** At a mistake, rings the better move and puts the mark on the stone's left shoulder. The right one is the user's. */
record VerdictOverlay(VerdictsViewModel model, BoardViewModel board) implements BoardOverlay {
    @Override
    public List<Node> draw(BoardGeometry grid) {
        List<Node> shapes = new ArrayList<>();
        model.lit().get().stream()
                .filter(point -> point.isOn(grid.size()))
                .forEach(point -> shapes.add(grid.disc(point, 0.56, "reason-point")));
        Review.Judged judged = model.current().getValue().orElse(null);
        Glyph glyph = judged == null ? null : judged.verdict().glyph();
        if (judged == null
                || glyph == null
                || !board.showsPlace().get()
                || board.hintsHidden().get()) {
            return shapes;
        }
        PlayedTurn turn = judged.turn();
        for (Move move : turn.before().turn().movesOf(judged.verdict().better())) {
            if (move instanceof Point point && point.isOn(grid.size())) {
                shapes.add(grid.disc(point, 0.52, "better-move"));
            }
        }
        if (turn.stones().get(turn.stones().size() - 1) instanceof Point point) {
            Group badge = new Group(
                    grid.disc(point, 0.42, "glyph-badge", GlyphStyles.of(judged.verdict())),
                    grid.text(point, glyph.symbol(), "badge-text"));
            badge.setOpacity(
                    model.review()
                                    .getValue()
                                    .filter(review -> review.isProvisional(turn))
                                    .isPresent()
                            ? 0.5
                            : 1);
            badge.getTransforms()
                    .add(new Scale(0.66, 0.66, grid.x(point) - grid.cell() * 1.1, grid.y(point) - grid.cell() * 1.1));
            shapes.add(badge);
        }
        return shapes;
    }
}
