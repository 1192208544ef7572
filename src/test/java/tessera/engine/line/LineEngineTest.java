package tessera.engine.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tessera.Positions.after;
import static tessera.Positions.arranged;
import static tessera.Positions.points;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.engine.Limits;
import tessera.engine.Proof;
import tessera.engine.Resources;
import tessera.engine.Solution;
import tessera.rules.Captures;
import tessera.rules.LineRules;
import tessera.rules.Move;
import tessera.rules.Outcome;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.Rules;
import tessera.rules.Side;

class LineEngineTest {
    private static final Limits BRIEF = Limits.NONE.withNodes(20_000);

    private final LineEngine engine = new LineEngine(new Resources(1, 4));

    @AfterEach
    void close() {
        engine.close();
    }

    @ParameterizedTest
    @MethodSource("tessera.engine.line.RandomGames#everyRuleSet")
    void givesDifferentLegalLinesBestFirstAndEndsProvedOnesInAWin(LineRules standard) {
        LineRules rules = standard.withSize(11);
        Random random = new Random(rules.id().hashCode());
        for (int i = 0; i < 6; i++) {
            Position position = i == 0 ? rules.start() : RandomGames.position(rules, random);
            List<Candidate> candidates = engine.analyse(
                            position, Limits.NONE.withNodes(4000).withLines(3))
                    .candidates();

            assertThat(candidates)
                    .hasSizeBetween(1, 3)
                    .extracting(Candidate::move)
                    .doesNotHaveDuplicates();
            assertThat(candidates.stream()
                            .map(candidate -> -candidate.winChance())
                            .toList())
                    .isSorted();
            for (Candidate candidate : candidates) {
                Position end = position.play(candidate.line());
                if (candidate.proof() == null) {
                    assertThat(candidate.winChance()).isStrictlyBetween(0.0, 1.0);
                } else {
                    assertThat(end.outcome().flatMap(Outcome::winner))
                            .as("%s in %s", candidate, position)
                            .contains(
                                    candidate.proof().wins()
                                            ? position.toMove()
                                            : position.toMove().opponent());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tessera.engine.line.RandomGames#everyRuleSet")
    void theBriefestSearchTakesAWinAtOnce(LineRules rules) {
        Random random = new Random(rules.id().hashCode());
        for (int game = 0; game < 10; game++) {
            List<Point> moves = RandomGames.playOut(rules.start(), random);
            Position last = rules.start().play(moves.subList(0, moves.size() - 1));
            Optional<Side> mover = Optional.of(last.toMove());
            if (rules.start().play(moves).outcome().flatMap(Outcome::winner).equals(mover)) {
                Move chosen = engine.analyse(last, Limits.NONE.withDepth(1).forPlay())
                        .best()
                        .orElseThrow()
                        .move();
                assertThat(last.play(chosen).outcome().flatMap(Outcome::winner))
                        .as("%s", last)
                        .isEqualTo(mover);
            }
        }
    }

    @Test
    void keepsToTheOpeningRules() {
        Position position = after("g-pente", "K10 L9");

        assertThat(engine.analyse(position, BRIEF.withLines(12)).candidates())
                .hasSize(12)
                .allSatisfy(candidate ->
                        assertThat(position.refusal(candidate.move())).isEmpty());
    }

    @Test
    void aTriaWinsUnlessACaptureBreaksTheTessera() {
        assertThat(solve(arranged("pente", "J10 K10 L10", "A1 T1")).proof()).isEqualTo(Proof.winIn(2));

        Solution exposed = solve(arranged("pente", "J10 K10 L10 K11", "K12 A1 T1"));

        assertThat(exposed.proof()).isNotEqualTo(Proof.winIn(2));
    }

    @Test
    void winsOnCapturesByAttackingTwoPairs() {
        Solution solution = solve(arranged("pente", "A1", "L10 M10 K11 K12", new Captures(8, 0)));

        assertThat(solution.proof()).isEqualTo(Proof.winIn(2));
        assertThat(solution.shortest()).isTrue();
        assertThat(solution.line()).hasSize(3).startsWith(Point.of("K10"));
    }

    @Test
    void aStoneThatWouldPoofCompletesNoFive() {
        String first = "F10 G10 H10 J10 K11";
        String second = "E10 K9 K12";

        assertThat(solve(arranged("pente", first, second)).proof()).isEqualTo(Proof.winIn(1));
        assertThat(solve(arranged("poof", first, second)).proof()).isNotEqualTo(Proof.winIn(1));
    }

    @Test
    void aBoatFiveThatCanBeBrokenIsNoWinAtOnce() {
        String first = "F10 G10 H10 J10 H11";
        String second = "E10 H12";

        assertThat(solve(arranged("pente", first, second)).proof()).isEqualTo(Proof.winIn(1));
        assertThat(solve(arranged("boat", first, second)).proof()).isNotEqualTo(Proof.winIn(1));
    }

    @Test
    void countsBothStonesOfAConnect6Turn() {
        assertThat(solve(arranged("connect6", "G10 H10 J10 K10", "A1 T1 A19")).proof())
                .isEqualTo(Proof.winIn(2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "K10",
                "K10 L11 J11 K12 M10",
                "K10 A1 A19 L10 M10 T1 T19 N10 C3",
                "K10 A1 A19 L10 M10 T1 T19 N10 C3 A10 T10"
            })
    void theLinesOfConnect6AreDifferentWholeTurns(String moves) {
        Position position = after("connect6", moves);
        List<Candidate> candidates =
                engine.analyse(position, BRIEF.withLines(4)).candidates();

        assertThat(candidates.stream().map(candidate -> candidate.turn(position)))
                .hasSizeGreaterThan(1)
                .doesNotHaveDuplicates()
                .allMatch(turn -> turn.size() == 2);
    }

    @Test
    void provesALoss() {
        Position position = arranged("gomoku", "A1 T1 A19", "H10 J10 K10 L10");

        assertThat(solve(position).proof()).isEqualTo(Proof.lossIn(1));
        assertThat(engine.analyse(position, BRIEF).best().orElseThrow().lossIn())
                .isEqualTo(1);
    }

    @Test
    void canBeHeldToChosenMoves() {
        Position position = after("pente", "K10 L9");
        Limits corners = BRIEF.withLines(3).withOnlyMoves(Set.copyOf(points("A1 T19 K10")));

        assertThat(engine.analyse(position, corners).candidates())
                .extracting(Candidate::move)
                .containsExactlyInAnyOrderElementsOf(points("A1 T19"));
        assertThatThrownBy(() -> engine.analyse(position, BRIEF.withOnlyMoves(Set.of(Point.of("K10")))))
                .hasMessageContaining("none of the chosen moves is legal");
    }

    @Test
    void streamsDeeperAnswersUntilItIsCancelled() {
        List<Analysis> streamed = new ArrayList<>();
        try (LineEngine twoThreads = new LineEngine(new Resources(2, 4))) {
            Analysis last = twoThreads.analyse(
                    after("pente+tournament", "K10 L9 N10"), Limits.NONE, () -> streamed.size() >= 6, streamed::add);

            assertThat(streamed.stream().map(Analysis::depth).toList()).isSorted();
            assertThat(last.depth()).isGreaterThan(streamed.get(0).depth());
        }
    }

    @Test
    void whatItLearnedOfOnePositionHelpsWithTheNext() {
        Position position = after("pente+tournament", "K10 L9 N10");
        Move best = engine.analyse(position, Limits.NONE.withDepth(9))
                .best()
                .orElseThrow()
                .move();
        long warm = engine.analyse(position.play(best), Limits.NONE.withDepth(7).forPlay())
                .nodes();
        engine.forget();
        long cold = engine.analyse(position.play(best), Limits.NONE.withDepth(7).forPlay())
                .nodes();

        assertThat(warm).isLessThan(cold);
    }

    @Test
    void aFinishedGameHasNoCandidatesAndGoIsRefused() {
        assertThat(engine.analyse(arranged("pente", "A1 B1 C1 D1 E1", ""), BRIEF)
                        .candidates())
                .isEmpty();
        assertThatThrownBy(() -> engine.analyse(Rules.parse("go").start(), BRIEF))
                .hasMessageContaining("does not play Go");
    }

    private Solution solve(Position position) {
        return engine.solve(position, BRIEF);
    }
}
