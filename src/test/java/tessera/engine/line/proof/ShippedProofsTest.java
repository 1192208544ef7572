package tessera.engine.line.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static tessera.Positions.after;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tessera.analysis.SolverStrategy;
import tessera.checker.ProofChecker;
import tessera.engine.Candidate;
import tessera.engine.Limits;
import tessera.engine.Proof;
import tessera.engine.Resources;
import tessera.engine.Solution;
import tessera.engine.line.LineEngine;
import tessera.rules.Outcome;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.Side;
import tessera.rules.Symmetry;

class ShippedProofsTest {
    private static final Limits GLANCE = Limits.NONE.withNodes(100);
    private static final Limits CHEAP = Limits.NONE.withNodes(3_000_000);

    private final LineEngine engine = new LineEngine(new Resources(1, 16));

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void everyReplyOnTheEdgeIsKnownToLose() {
        Position centre = after("pente", "K10");
        List<Point> edge = centre.legalPoints().stream()
                .filter(point -> point.column() % 18 == 0 || point.row() % 18 == 0)
                .toList();

        assertThat(edge)
                .hasSize(72)
                .allMatch(reply -> ShippedProofs.find(centre.play(reply)).isPresent());
        assertThat(ShippedProofs.find(centre.play(Point.of("L9")))).isEmpty();
    }

    @Test
    void aGlanceShowsTheWinWhicheverWayThePositionIsTurned() {
        for (Symmetry symmetry : List.of(Symmetry.IDENTITY, Symmetry.QUARTER_TURN)) {
            Position position = after("pente", "K10 A3").transformed(symmetry);
            Candidate best = engine.analyse(position, GLANCE).best().orElseThrow();

            assertThat(best.winIn()).isNotNull();
            assertThat(best.move()).isEqualTo(symmetry.apply(Point.of("M10"), 19));
            assertThat(position.play(best.line()).outcome().flatMap(Outcome::winner))
                    .contains(Side.FIRST);
            assertThat(engine.solve(position, GLANCE).proof()).isEqualTo(best.proof());
        }
    }

    @Test
    void theyAreNotTakenForProofsOfOtherRules() {
        for (String rules : List.of("pente+tournament", "keryo", "boat", "gomoku+19x19")) {
            assertThat(engine.solve(after(rules, "K10 A1"), GLANCE).proof())
                    .as(rules)
                    .isNull();
        }
    }

    @Test
    void anyDefenceIsAnsweredWithAShorterWin() {
        Random random = new Random(1);
        for (String reply : List.of("A1", "A7", "B4")) {
            Position position = after("pente", "K10 " + reply);
            Solution found = engine.solve(position, GLANCE);
            while (!(position = position.play(found.line().get(0))).isOver()) {
                List<Point> legal = position.legalPoints();
                position = position.play(
                        random.nextInt(3) > 0 ? found.line().get(1) : legal.get(random.nextInt(legal.size())));
                found = engine.prove(position, Proof.winIn(found.proof().stones() - 1), CHEAP, () -> false);
                assertThat(found.proof()).as("%s", position).isNotNull();
            }
            assertThat(position.outcome().flatMap(Outcome::winner)).contains(Side.FIRST);
        }
    }

    @Test
    void aBranchPassesTheChecker() {
        Position position = after("pente", "K10 A2 M10 R4");
        Solution found = engine.solve(position, GLANCE);

        ProofChecker.Report report = ProofChecker.check(
                position,
                Side.FIRST,
                found.proof().stones(),
                new SolverStrategy(engine, position, found.line()),
                new ProofChecker.Effort(0, 1, 0));

        assertThat(report.fault()).isNull();
        assertThat(report.positions()).isGreaterThan(10_000);
    }
}
