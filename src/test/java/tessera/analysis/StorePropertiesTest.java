package tessera.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static tessera.analysis.ScriptedEngine.keep;
import static tessera.analysis.ScriptedEngine.keepProof;
import static tessera.analysis.ScriptedEngine.moves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.assertj.core.data.Offset;
import tessera.engine.Candidate;
import tessera.engine.Proof;
import tessera.record.Game;
import tessera.rules.GoRules;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.PositionHistory;
import tessera.rules.PositionKey;
import tessera.rules.RuleBook;
import tessera.rules.Rules;
import tessera.rules.Scoring;
import tessera.rules.Side;
import tessera.rules.Symmetry;

/** Results for a few points' worth of positions, so that most of them are reached in several ways. */
class StorePropertiesTest {
    private static final List<Move> POINTS = moves("B2 C5 F3 E7 G6");

    /** With a proof, it is the solver's. All proofs say that the first player wins, so that none contradicts another. */
    private record Result(Position position, int depth, List<Candidate> candidates, Proof proof) {
        void arrive(AnalysisStore store, Symmetry turn) {
            List<Move> played = position.history().moves().stream()
                    .map(PositionHistory.Entry::move)
                    .toList();
            Position turned = position.rules().start().play(turn.apply(played, 7));
            Candidate[] lines = candidates.stream()
                    .map(each -> new Candidate(turn.apply(each.line(), 7), each.winChance(), null))
                    .toArray(Candidate[]::new);
            if (proof == null) {
                keep(store, turned, depth, lines);
            } else {
                keepProof(store, turned, proof, lines[0].line());
            }
        }
    }

    @Property(tries = 40, seed = "15", shrinking = ShrinkingMode.OFF)
    void inAnyOrderNothingIsLostAndValuesAgree(@ForAll long seed, @ForAll boolean twoStones, @ForAll boolean reopened) {
        Random random = new Random(seed);
        Rules rules = Rules.parse(twoStones ? "connect6+free+7x7" : "gomoku+free+7x7");
        List<Result> results =
                Stream.generate(() -> result(rules, random)).limit(30).collect(Collectors.toList());
        for (int order = 0; order < 2; order++) {
            Collections.shuffle(results, random);
            try (AnalysisStore store = AnalysisStore.inMemory()) {
                results.forEach(result -> result.arrive(store, Symmetry.ALL.get(random.nextInt(8))));
                if (reopened) {
                    StudyAnalysis.read(
                            StudyAnalysis.attached(gameTo(results.get(0).position()), store), store);
                }
                results.forEach(result -> check(store, result));
            }
        }
    }

    @Property(tries = 100, seed = "16", shrinking = ShrinkingMode.OFF)
    void aPositionIsFoundInEveryOrientationAndUnderNoOtherTerms(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> ids = List.of(
                "pente+9x9",
                "pente+tournament+9x9",
                "pente+free+9x9",
                "keryo+9x9",
                "poof+9x9",
                "boat+9x9",
                "gomoku+9x9",
                "go+9x9");
        Rules rules = Rules.parse(ids.get(random.nextInt(ids.size())));
        Position position = rules.start();
        for (int stones = random.nextInt(9); stones > 0; stones--) {
            position = position.play(position.legalPoints()
                    .get(random.nextInt(position.legalPoints().size())));
        }
        Move move =
                position.legalPoints().get(random.nextInt(position.legalPoints().size()));
        try (AnalysisStore store = AnalysisStore.inMemory()) {
            keep(store, position, 9, new Candidate(List.of(move), 0.7, null));
            for (Symmetry turn : Symmetry.ALL) {
                Position turned = position.transformed(turn);
                KnownPosition known = store.known(turned).orElseThrow();
                assertThat(known.winChance()).isEqualTo(0.7);
                assertThat(PositionKey.of(turned.play(known.best().move())).value())
                        .isEqualTo(PositionKey.of(position.play(move)).value());
            }
            List<Rules> others = new ArrayList<>(ids.stream().map(Rules::parse).toList());
            if (rules instanceof GoRules go) {
                others.addAll(List.of(
                        go.withKomi(6.5),
                        go.withScoring(Scoring.TERRITORY),
                        go.withBook(RuleBook.JAPANESE),
                        go.withHandicap(2)));
            }
            others.remove(rules);
            for (Rules other : others) {
                assertThat(store.known(other.arrange(position.board(), position.turn(), position.captures())))
                        .isEmpty();
            }
            for (Side side : Side.values()) {
                assertThat(store.known(rules.arrange(
                                position.board(),
                                position.turn(),
                                position.captures().plus(side, 2))))
                        .isEmpty();
            }
            assertThat(store.known(position.skipTurn())).isEmpty();
        }
    }

    private static Game gameTo(Position position) {
        return Game.of(
                position.rules(),
                position.history().moves().stream()
                        .map(PositionHistory.Entry::move)
                        .toList());
    }

    private static Result result(Rules rules, Random random) {
        List<Move> points = new ArrayList<>(POINTS);
        Collections.shuffle(points, random);
        int played = random.nextInt(4);
        Position position = rules.start().play(points.subList(0, played));
        List<Candidate> candidates = new ArrayList<>();
        double chance = 0.3 + 0.6 * random.nextDouble();
        for (int i = played; i < Math.min(points.size(), played + 3); i++, chance *= 0.5 + random.nextDouble() / 2) {
            List<Move> line = new ArrayList<>(points.subList(played, points.size()));
            Collections.shuffle(line, random);
            Collections.swap(line, 0, line.indexOf(points.get(i)));
            candidates.add(new Candidate(line, chance, null));
        }
        Proof proof = random.nextInt(15) > 0 ? null : new Proof(position.toMove() == Side.FIRST, 8 + random.nextInt(8));
        return new Result(position, 6 + random.nextInt(12), candidates, proof);
    }

    private static void check(AnalysisStore store, Result result) {
        Position position = result.position();
        KnownPosition known = store.known(position).orElseThrow();
        if (result.proof() == null) {
            assertThat(known.analysis().depth()).isGreaterThanOrEqualTo(result.depth());
        } else {
            assertThat(known.proof().wins()).isEqualTo(result.proof().wins());
            assertThat(known.proof().stones())
                    .isLessThanOrEqualTo(result.proof().stones());
        }
        if (known.proof() != null || known.best().proof() == null) {
            assertThat(known.winChance()).isEqualTo(known.best().winChance());
        }
        assertThat(known.analysis().candidates())
                .extracting(Candidate::winChance)
                .isSortedAccordingTo(Comparator.reverseOrder());
        Located at = Located.of(position, AnalysisStore.BUILT_IN);
        KeptPosition kept = store.get(at);
        for (KeptPosition.Ranked each : kept.ranked()) {
            Position next = at.after(each.move().move()).position();
            KnownPosition below = store.known(next).orElse(null);
            Candidate move = each.value().toCandidate();
            if (below != null) {
                double passed = next.toMove() == position.toMove() ? below.winChance() : 1 - below.winChance();
                boolean outweighed = each.value().effort().compareTo(kept.effort()) < 0;
                // Of two stones, a lesser line's first may have a better partner, which a better line has taken.
                boolean lesserTurn = next.toMove() == position.toMove()
                        && each.move().own() != null
                        && each.move().own().rank() > 0;
                if (below.proof() != null) {
                    assertThat(move.proof().wins()).isEqualTo(passed == 1);
                } else if (lesserTurn) {
                    assertThat(move.winChance())
                            .isLessThanOrEqualTo(Math.max(
                                            passed,
                                            each.move().own().toCandidate().winChance())
                                    + 1e-9);
                } else if (outweighed || kept.loss() != null) {
                    assertThat(move.winChance())
                            .as("a move that a stronger search did not list")
                            .isLessThanOrEqualTo(passed + 1e-9);
                } else {
                    assertThat(move.winChance()).as("%s in %s", move, position).isCloseTo(passed, Offset.offset(1e-9));
                }
            }
        }
    }
}
