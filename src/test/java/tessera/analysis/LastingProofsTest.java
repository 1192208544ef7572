package tessera.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static tessera.Positions.after;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tessera.SharedData;
import tessera.checker.ProofChecker;
import tessera.engine.Limits;
import tessera.engine.Proof;
import tessera.engine.ProofArchive.Step;
import tessera.engine.Resources;
import tessera.engine.Solution;
import tessera.engine.line.LineEngine;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.Side;
import tessera.rules.Symmetry;

/** Every search here has an engine of its own and opens the store afresh, as after a restart. */
class LastingProofsTest {
    private static final Limits AMPLE = Limits.NONE.withNodes(5_000_000);

    @TempDir
    private Path folder;

    /** A win that takes quiet moves, and some hundred thousand nodes to find. */
    private Position won;

    @BeforeEach
    void readPosition() throws IOException {
        JsonObject line = SharedData.jsonLines("proofs/believed-won.jsonl").get(26);
        won = after(line.get("rules").getAsString(), line.get("moves").getAsString());
    }

    private Solution solve(Position position, long nodes) {
        try (AnalysisStore store = open();
                StoredEngine solver = new StoredEngine(new LineEngine(new Resources(1, 4)), store)) {
            return solver.solve(position, Limits.NONE.withNodes(nodes));
        }
    }

    private AnalysisStore open() {
        return AnalysisStore.open(folder.resolve("analysis.db"), notice -> {});
    }

    private Solution prove(Resources resources) {
        try (AnalysisStore store = open();
                StoredEngine solver = new StoredEngine(new LineEngine(resources), store)) {
            AtomicBoolean proved = new AtomicBoolean();
            return solver.solve(won, AMPLE, proved::get, found -> proved.set(true));
        }
    }

    @Test
    void anyDefenceIsAnsweredWithAShorterWinHoweverLittleIsAllowed() {
        Solution first = prove(new Resources(1, 4));
        Random random = new Random(1);
        for (int game = 0; game < 3; game++) {
            Solution solution = first;
            Position position = won.play(solution.line().get(0));
            while (!position.isOver()) {
                List<Point> legal = position.legalPoints();
                boolean tough = solution.line().size() > 1 && random.nextInt(3) >= game;
                position = position.play(tough ? solution.line().get(1) : legal.get(random.nextInt(legal.size())));
                // The last game also loses its history and is turned, as when a position is typed in.
                position = game == 2 ? position.transformed(Symmetry.QUARTER_TURN) : position;
                int before = solution.proof().stones();
                solution = solve(position, 1);
                assertThat(solution.proof()).as("%s", position).isNotNull();
                assertThat(solution.proof().wins()).isTrue();
                assertThat(solution.proof().stones()).isLessThan(before);
                position = position.play(solution.line().get(0));
            }
        }
    }

    @Test
    void shortRunsAddUpToAProofThatNoneOfThemCouldFind() {
        long alone;
        try (LineEngine engine = new LineEngine(new Resources(1, 4))) {
            alone = engine.prove(won, Proof.winIn(40), AMPLE.forPlay(), () -> false)
                    .nodes();
        }
        int runs = 1;
        while (solve(won, alone * 2 / 3).proof() == null) {
            assertThat(++runs).as("runs of two thirds of %d nodes", alone).isLessThan(15);
        }
        assertThat(runs).isGreaterThan(1);
    }

    @Test
    void aProofByTwoThreadsInTheLeastMemoryPassesTheChecker() {
        Solution found = prove(new Resources(2, 1));
        try (AnalysisStore store = open();
                StoredEngine solver = new StoredEngine(new LineEngine(new Resources(1, 4)), store)) {
            ProofChecker.Report report = ProofChecker.check(
                    won,
                    won.toMove(),
                    found.proof().stones(),
                    new SolverStrategy(solver, won, found.line()),
                    new ProofChecker.Effort(0, 1, 0));

            assertThat(report.fault()).as("after %s", report.line()).isNull();
        }
    }

    @Test
    void theSolverDoesNotMendAProofWhoseFirstMoveWasChanged() {
        Position tria = after("gomoku+9x9", "E5 A1 F5 J1 G5 A9");
        try (AnalysisStore store = AnalysisStore.inMemory();
                StoredEngine solver = new StoredEngine(new LineEngine(new Resources(1, 4)), store)) {
            ProofChecker.Report report = ProofChecker.check(
                    tria,
                    Side.FIRST,
                    2,
                    new SolverStrategy(solver, tria, List.of(Point.of("C5"))),
                    new ProofChecker.Effort(0, 1, 0));

            assertThat(report.sound()).isFalse();
            assertThat(report.line()).containsExactly(Point.of("C5"));
        }
    }

    @Test
    void aStepIsFoundTurnedAndOnlyAShorterProofReplacesIt() {
        try (AnalysisStore store = AnalysisStore.inMemory()) {
            StepArchive archive = new StepArchive(store);
            archive.keep(won, Side.FIRST, new Step(true, 9, Point.of("L11"), 5000));
            archive.keep(won, Side.FIRST, new Step(true, 10, Point.of("L12"), 5000));
            archive.keep(won, Side.FIRST, new Step(false, 5, Point.of("L13"), 5000));
            archive.flush();

            assertThat(archive.find(won.transformed(Symmetry.HALF_TURN), Side.FIRST))
                    .contains(new Step(true, 9, Point.of("J9"), 5000));
            assertThat(archive.find(won, Side.SECOND)).isEmpty();
            store.clear();
            assertThat(archive.find(won, Side.FIRST)).isEmpty();
        }
    }
}
