package tessera.studio.analyse.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import tessera.review.proof.HeldDefence;
import tessera.review.proof.ProofStep;
import tessera.rules.Board;
import tessera.rules.Move;
import tessera.rules.Point;
import tessera.rules.Side;
import tessera.studio.core.board.BoardGeometry;
import tessera.studio.core.board.BoardOverlay;
import tessera.studio.core.board.BoardView;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.board.Stones;
import tessera.studio.core.shell.Workbench;
import tessera.studio.core.study.BoardTool;

/**
 * The proof on the board. Each defence that matters shows its length, and the other points are shaded. During a walk the
 * board shows the line so far, and a click is a defence.
 */
final class ProofBoard implements BoardTool {
    private final ProofViewModel model;
    private final BoardViewModel board;

    ProofBoard(Workbench bench, ProofViewModel model) {
        this.model = model;
        board = bench.board();
        BoardView view = bench.frame().board();
        view.addOverlay(BoardOverlay.Level.UNDER_STONES, this::shadeTheRest, model.page(), board.diagram());
        view.addOverlay(BoardOverlay.Level.OVER_STONES, this::markMoves, model.page(), board.diagram());
        model.page().subscribe((was, now) -> {
            if (now.isWalking()) {
                board.tool().set(this);
                showWalk();
            } else if (was.isWalking()) {
                if (board.tool().get() == this) {
                    board.useUsualTool();
                }
                board.endPreview();
            }
        });
        board.tool().subscribe((was, now) -> {
            if (was == this) {
                model.leave();
            }
        });
        // A line that was pointed at has borrowed the board.
        board.previewed().subscribe((was, now) -> {
            if (now.isEmpty()) {
                bench.background().onWindow(this::showWalk);
            }
        });
    }

    @Override
    public void use(Point from, Point to) {
        model.tryDefence(to);
    }

    @Override
    public void useOther(Point point) {
        model.back();
    }

    @Override
    public Optional<Side> ghostAt(Point point) {
        return Optional.ofNullable(model.page().get().step())
                .map(ProofStep::defending)
                .filter(position -> position.refusal(point).isEmpty())
                .map(position -> position.toMove());
    }

    private void showWalk() {
        ProofPage page = model.page().get();
        if (page.isWalking()) {
            board.preview(page.place().position(), page.line());
        }
    }

    /** The step, while the board shows the position that it speaks of. */
    private Optional<ProofStep> shownStep() {
        ProofPage page = model.page().get();
        boolean shown = page.isWalking()
                ? board.previewed()
                        .get()
                        .filter(line -> line.line().subList(0, line.shown()).equals(page.line()))
                        .isPresent()
                : board.showsPlace().get();
        return Optional.ofNullable(shown ? page.step() : null);
    }

    /** The shade runs on under the stones, so that only the defences stand out. */
    private List<Node> shadeTheRest(BoardGeometry grid) {
        return shownStep().filter(step -> step.rest() != null).stream()
                .flatMap(step -> {
                    List<Move> defences = step.defences().stream()
                            .map(ProofStep.Defence::move)
                            .toList();
                    return Board.empty(grid.size()).pointsOf(null).stream().filter(point -> !defences.contains(point));
                })
                .filter(grid.viewport()::shows)
                .map(point -> shade(grid, point))
                .toList();
    }

    private List<Node> markMoves(BoardGeometry grid) {
        ProofPage page = model.page().get();
        HeldDefence held = page.held();
        List<Node> shapes = new ArrayList<>();
        if (held != null && board.showsPlace().get()) {
            points(held.position().turn().movesOf(held.best().line()))
                    .forEach(point -> shapes.add(grid.disc(point, 0.45, "proof-holds")));
        }
        shownStep().ifPresent(step -> {
            for (ProofStep.Defence defence : step.defences()) {
                if (defence.move() instanceof Point point && grid.viewport().shows(point)) {
                    shapes.add(grid.disc(point, 0.36, "proof-defence"));
                    shapes.add(grid.text(point, String.valueOf(defence.then().stones()), "proof-length"));
                }
            }
            if (!page.isWalking()) {
                String colour =
                        Stones.styleOf(page.place().rules().colourOf(step.win().winner()));
                points(step.move()).forEach(point -> shapes.add(grid.disc(point, 0.43, "proof-move", colour)));
            }
        });
        return shapes;
    }

    private static Node shade(BoardGeometry grid, Point point) {
        double left = Math.round(grid.x(point) - grid.cell() / 2);
        double top = Math.round(grid.y(point) - grid.cell() / 2);
        Rectangle square = new Rectangle(
                left,
                top,
                Math.round(grid.x(point) + grid.cell() / 2) - left,
                Math.round(grid.y(point) + grid.cell() / 2) - top);
        square.getStyleClass().add("proof-rest");
        return square;
    }

    private static List<Point> points(List<Move> moves) {
        return moves.stream()
                .filter(Point.class::isInstance)
                .map(Point.class::cast)
                .toList();
    }
}
