package tessera.studio.analyse.lines;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.rules.Move;
import tessera.rules.Point;
import tessera.studio.core.board.BoardGeometry;
import tessera.studio.core.board.BoardOverlay;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.engine.CandidateScores;
import tessera.studio.kit.control.Controls;

/**
 * Draws each candidate as a hexagon, which no stone is, with its worth and in the corner its rank. The second stone of
 * a turn is a faint one, tied to the first. Rings mark the moves that the engine is held to.
 */
record CandidatesOverlay(AnalysisViewModel model, BoardViewModel board, CandidateScores scores)
        implements BoardOverlay {
    @Override
    public List<Node> draw(BoardGeometry grid) {
        List<Node> shapes = new ArrayList<>();
        if (!board.showsPlace().get() || model.focus().isAway()) {
            return shapes;
        }
        model.analysis()
                .get()
                .filter(found -> model.running().get() && !board.hintsHidden().get())
                .ifPresent(found -> addCandidates(grid, found, shapes));
        model.focus().onlyMoves().get().forEach(point -> shapes.add(grid.disc(point, 0.56, "only-move")));
        return shapes;
    }

    private void addCandidates(BoardGeometry grid, Analysis found, List<Node> shapes) {
        Set<Move> taken =
                found.candidates().stream().map(Candidate::move).collect(Collectors.toCollection(HashSet::new));
        int rank = 0;
        for (Candidate candidate : found.candidates()) {
            rank++;
            List<Move> turn = found.position().turn().movesOf(candidate.line());
            String grade = model.gradeOf(candidate);
            if (!(candidate.move() instanceof Point first)) {
                continue;
            }
            if (turn.size() > 1 && turn.get(1) instanceof Point second) {
                shapes.add(0, grid.stroke(first, second, 0.09, "candidate-tie", grade));
                if (taken.add(second)) {
                    shapes.addAll(List.of(hexagon(grid, second, "candidate-second", grade), badge(grid, second, rank)));
                }
            }
            Text worth = grid.text(first, scores.brief(found.position(), candidate), "candidate-text", grade);
            worth.setScaleX(0.9);
            shapes.addAll(List.of(hexagon(grid, first, "candidate", grade), worth, badge(grid, first, rank)));
        }
    }

    private static Node hexagon(BoardGeometry grid, Point point, String... styleClasses) {
        Polygon hexagon = Controls.styled(new Polygon(), styleClasses);
        for (int corner = 0; corner < 6; corner++) {
            double angle = corner * Math.PI / 3;
            hexagon.getPoints().add(grid.x(point) + 0.53 * grid.cell() * Math.cos(angle));
            hexagon.getPoints().add(grid.y(point) + 0.5 * grid.cell() * Math.sin(angle));
        }
        hexagon.setStrokeWidth(Math.max(1, grid.cell() * 0.045));
        return hexagon;
    }

    private static Node badge(BoardGeometry grid, Point point, int rank) {
        Group badge = new Group(
                grid.disc(point, 0.29, "candidate-rank"),
                grid.text(point, String.valueOf(rank), "candidate-rank-text"));
        badge.getTransforms()
                .add(new Scale(0.7, 0.7, grid.x(point) - grid.cell() * 1.15, grid.y(point) - grid.cell() * 1.3));
        return badge;
    }
}
