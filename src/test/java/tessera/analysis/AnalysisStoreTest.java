package tessera.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tessera.analysis.ScriptedEngine.after;
import static tessera.analysis.ScriptedEngine.estimate;
import static tessera.analysis.ScriptedEngine.keep;
import static tessera.analysis.ScriptedEngine.keepProof;
import static tessera.analysis.ScriptedEngine.moves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.engine.Engine;
import tessera.engine.Limits;
import tessera.engine.Proof;
import tessera.engine.Resources;
import tessera.engine.builtin.BuiltInEngine;
import tessera.engine.line.eval.Evaluations;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.PositionString;
import tessera.rules.Refusal;
import tessera.rules.Rules;
import tessera.rules.Symmetry;
import tessera.store.Database;

class AnalysisStoreTest {
    private static final Position OPENING = after("pente", "K10 L9 N10");

    @TempDir
    Path folder;

    private final List<String> notices = new ArrayList<>();
    private AnalysisStore store;

    @BeforeEach
    void open() {
        store = AnalysisStore.open(folder.resolve("analysis.db"), notices::add);
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aStepForwardAndBackLosesNothing() {
        keep(store, OPENING, 20, estimate("N9 M9 L8", 0.99), estimate("J10 L8", 0.6));
        Position next = OPENING.play(moves("N9"));
        assertThat(known(next).analysis().depth()).isEqualTo(19);
        assertThat(keep(store, next, 12, estimate("O11 L8", 0.14)).candidates())
                .containsExactly(estimate("M9 L8", 0.01));
        Analysis again = keep(store, OPENING, 15, estimate("L11 L8", 0.86), estimate("N9 O11", 0.8));
        assertThat(again.depth()).isEqualTo(20);
        assertThat(again.candidates()).containsExactly(estimate("N9 M9 L8", 0.99), estimate("J10 L8", 0.6));
    }

    @Test
    void aRefutationDeepInALineChangesTheMovesBeforeIt() {
        keep(store, OPENING, 14, estimate("N9 M9 L8", 0.7), estimate("J10 L8", 0.5));
        keep(store, OPENING.play(moves("N9")), 8, estimate("M9 L8", 0.3), estimate("O11 L8", 0.2));
        // Reached by another order of moves.
        keep(store, after("pente", "K10 N9 M9 L9 N10"), 18, estimate("J11 J12", 0.1), estimate("L8 L10", 0.05));
        assertThat(known(OPENING).analysis().candidates())
                .containsExactly(estimate("J10 L8", 0.5), estimate("N9 M9 J11 J12", 0.1));
    }

    @Test
    void aProofPassesBackThroughThePlayedMoveButLostMovesProveNoLoss() {
        keepProof(store, OPENING.play(moves("A1")), Proof.winIn(5), moves("M10 L10"));
        assertThat(store.valueOf(OPENING, Point.of("A1")).orElseThrow().proof()).isEqualTo(Proof.lossIn(5));
        assertThat(store.known(OPENING)).isEmpty();
        keepProof(store, OPENING.play(moves("B2")), Proof.lossIn(6), moves("M10 L10"));
        keep(store, OPENING, 30, estimate("N9", 0.4));
        assertThat(known(OPENING).proof()).isEqualTo(Proof.winIn(7));
        assertThat(known(OPENING).best().line()).isEqualTo(moves("B2 M10 L10"));
    }

    @Test
    void aNewerNetworkReplacesEstimatesButNoProof() {
        Located at = Located.of(OPENING, AnalysisStore.BUILT_IN);
        Candidate lost = new Candidate(moves("A1"), 0, Proof.lossIn(4));
        Analysis old = new Analysis(OPENING, List.of(estimate("N9", 0.9), lost), 30, 1 << 30, Duration.ofHours(1));
        store.add(List.of(Map.entry(at, at.found(old, Limits.NONE.withLines(2), 0, Evaluations.GENERATION - 1))));
        Engine newer = new StoredEngine(new ScriptedEngine(List.of(estimate("J10", 0.4)), 5), store);
        assertThat(newer.analyse(OPENING, Limits.NONE.withNodes(100)).candidates())
                .containsExactly(estimate("J10", 0.4));
        assertThat(known(OPENING).of(Point.of("A1"))).contains(lost);
    }

    @Test
    void whatWasSearchedAsHardIsAnsweredAtOnce() {
        keep(store, OPENING, 10, estimate("N9", 0.6), estimate("J10", 0.5));
        Engine deeper = new StoredEngine(new ScriptedEngine(List.of(estimate("L11", 0.4)), 11), store);
        Analysis kept = deeper.analyse(OPENING, Limits.NONE.withNodes(1000));
        assertThat(kept.candidates()).containsExactly(estimate("N9", 0.6));
        assertThat(kept.nodes()).isEqualTo(1000);
        assertThat(deeper.analyse(OPENING, Limits.NONE.withNodes(500).withOnlyMoves(Set.of(Point.of("J10"))))
                        .candidates())
                .containsExactly(estimate("J10", 0.5));
        assertThat(deeper.analyse(OPENING, Limits.NONE.withNodes(2000)).candidates())
                .containsExactly(estimate("L11", 0.4));
    }

    @Test
    void whenEveryListedMoveIsRefutedTheEngineIsAskedForMore() {
        try (Engine engine = new StoredEngine(new BuiltInEngine(new Resources(1, 4)), store)) {
            Limits limits = Limits.NONE.withNodes(3000);
            Candidate first = engine.analyse(OPENING, limits).best().orElseThrow();
            keepProof(store, OPENING.play(first.move()), Proof.winIn(9), moves("A1"));
            assertThat(known(OPENING).proof()).isNull();
            assertThat(engine.analyse(OPENING, limits).best().orElseThrow().proof())
                    .isNull();
        }
    }

    @Test
    void anOutsideEngineKeepsItsOwnEstimates() {
        keep(store, OPENING, 20, estimate("N9", 0.6));
        Engine outside = new StoredEngine(new ScriptedEngine(List.of(estimate("J10", 0.3)), 2), store, "Other");
        assertThat(outside.analyse(OPENING, Limits.NONE).candidates()).containsExactly(estimate("J10", 0.3));
        assertThat(store.known(OPENING, "Other").orElseThrow().winChance()).isEqualTo(0.3);
        assertThat(known(OPENING).winChance()).isEqualTo(0.6);
        keepProof(store, OPENING, Proof.winIn(9), moves("L11"));
        assertThat(outside.analyse(OPENING, Limits.NONE).best().orElseThrow().winIn())
                .isEqualTo(9);
    }

    @Test
    void aKoAndAPassAreNotTheSameBoardWithout() {
        Position ko = after("go+9x9", "B1 C1 A2 D2 B3 C3 H8 B2 C2");
        Position free = ko.rules().arrange(ko.board(), ko.turn(), ko.captures());
        keep(store, free, 10, estimate("B2", 0.9));
        assertThat(store.known(ko)).isEmpty();
        keep(store, ko, 10, estimate("H7", 0.3));
        assertThat(known(ko.transformed(Symmetry.QUARTER_TURN)).winChance()).isEqualTo(0.3);
        assertThat(store.known(ko.play(moves("pass pass")))).isEmpty();
    }

    @Test
    void aBoardThatSuperkoRemembersIsNotOneThatItDoesNot() {
        Position barred = PositionString.parse(Rules.parse("go+5x5"), "5/5/5/ooxx1/1x1x1 x 0 0")
                .play(moves("A1 C1"));
        Position free = barred.rules().arrange(barred.board(), barred.turn(), barred.captures());
        assertThat(barred.refusal(Point.of("B1"))).contains(Refusal.SUPERKO);
        keep(store, free, 10, estimate("B1", 0.9));
        assertThat(store.known(barred)).isEmpty();
    }

    @Test
    void theOpeningOnAnEvenBoardIsNotMirrored() {
        Position opening = after("pente+tournament+8x8", "E5 A1");
        keep(store, opening, 10, estimate("B2", 0.9));
        assertThat(store.known(opening.transformed(Symmetry.HALF_TURN))).isEmpty();
    }

    @Test
    void aMergedProofIsAClaimUntilItIsProvedAgain() throws IOException {
        Position next = OPENING.play(moves("N9"));
        try (AnalysisStore theirs = AnalysisStore.inMemory()) {
            keep(theirs, OPENING, 16, estimate("N9 M9", 0.7), estimate("J10 L8", 0.5));
            keepProof(theirs, next, Proof.winIn(6), moves("M9 L8"));
            theirs.exportTo(folder.resolve("theirs.db"));
        }
        keep(store, OPENING, 8, estimate("L11", 0.9));
        store.merge(folder.resolve("theirs.db"), share -> {});
        assertThat(known(OPENING).best()).isEqualTo(estimate("J10 L8", 0.5));
        assertThat(known(OPENING).analysis().candidates()).allMatch(candidate -> candidate.proof() == null);
        assertThat(known(OPENING).of(Point.of("N9")).orElseThrow().claim()).isEqualTo(Proof.lossIn(6));
        assertThat(known(next).proof()).isNull();
        keep(store, next, 25, estimate("M9", 0.8));
        assertThat(known(next).claim()).isEqualTo(Proof.winIn(6));
        keepProof(store, next, Proof.winIn(7), moves("M9 L8"));
        assertThat(known(next).claim()).isNull();
        assertThat(known(OPENING).of(Point.of("N9")).orElseThrow().proof()).isEqualTo(Proof.lossIn(7));
    }

    @Test
    void theLimitDropsTheCheapestEstimatesFirst() throws IOException {
        keepProof(store, OPENING, Proof.winIn(9), moves("L11"));
        Position costly = after("pente", "K10 L9 N9");
        keep(store, costly, 25, estimate("M9", 0.5));
        fill(6000);
        long before = store.size().positions();
        store.setLimit(1);
        assertThat(store.size().positions()).isBetween(1000L, before - 1);
        assertThat(Files.size(folder.resolve("analysis.db"))).isLessThanOrEqualTo(1_000_000);
        assertThat(store.known(OPENING)).isPresent();
        assertThat(store.known(costly)).isPresent();
        store.clear();
        assertThat(store.size().positions()).isZero();
        assertThat(store.size().limitMegabytes()).isEqualTo(1);
    }

    @Test
    void aDamagedStoreIsSetAsideAndWorkGoesOn() throws IOException {
        List<Position> filled = fill(300);
        store.close();
        Path file = folder.resolve("analysis.db");
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, 8 * 4096, 12 * 4096, (byte) 0);
        Files.write(file, bytes);
        open();
        assertThat(filled.stream()
                        .filter(position -> store.known(position).isPresent())
                        .count())
                .isBetween(100L, 299L);
        assertThat(notices).singleElement().asString().contains("damaged", "analysis.db.damaged");
        assertThat(folder.resolve("analysis.db.damaged")).hasBinaryContent(bytes);
        keep(store, OPENING, 10, estimate("N9", 0.6));
        assertThat(known(OPENING).winChance()).isEqualTo(0.6);
    }

    @Test
    void soIsOneThatWasOverwrittenWholeButNotOneFromANewerRelease() throws IOException {
        store.close();
        Path file = folder.resolve("analysis.db");
        try (Database newer = Database.open(file, AnalysisStore.SCHEMA)) {
            newer.execute("PRAGMA user_version = 3");
        }
        assertThatThrownBy(this::open).hasMessageContaining("newer version");
        Files.writeString(file, "rubbish".repeat(2000));
        open();
        assertThat(notices).singleElement().asString().contains("set aside");
        assertThat(folder.resolve("analysis.db.damaged")).content().startsWith("rubbish");
        assertThat(store.size().positions()).isZero();
    }

    @Test
    void aRowWithAFlippedBitIsNotBelieved() {
        keepProof(store, OPENING, Proof.winIn(9), moves("L11 M9"));
        Located at = Located.of(OPENING, AnalysisStore.BUILT_IN);
        byte[] row = PositionCodec.write(at.key().value(), store.get(at));
        assertThat(PositionCodec.read(at.key().value(), row)).contains(store.get(at));
        for (int bit = 0; bit < 8 * row.length; bit++) {
            byte[] flipped = row.clone();
            flipped[bit / 8] ^= (byte) (1 << bit % 8);
            assertThat(PositionCodec.read(at.key().value(), flipped)).isEmpty();
        }
    }

    @Test
    void keysNeverChange() {
        assertThat(Long.toHexString(StoreKey.of(OPENING, AnalysisStore.BUILT_IN).value()))
                .isEqualTo("1fc5af595c9ba32e");
    }

    @Test
    void newNetworksComeWithANewGeneration() throws IOException {
        CRC32 sum = new CRC32();
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/tessera/engine/line/eval"))) {
            for (Path network : files.filter(file -> file.toString().endsWith(".net"))
                    .sorted()
                    .toList()) {
                sum.update(Files.readAllBytes(network));
            }
        }
        assertThat(Map.of(1914629754L, 1, 449596251L, 2, 2310775199L, 3))
                .as("raise the generation, and add the new sum")
                .containsEntry(sum.getValue(), Evaluations.GENERATION);
    }

    private List<Position> fill(int count) {
        Random random = new Random(1);
        List<Position> filled = new ArrayList<>();
        List<Map.Entry<Located, KeptPosition>> rows = new ArrayList<>();
        while (filled.size() < count) {
            List<Point> points = new ArrayList<>(OPENING.board().pointsOf(null));
            Collections.shuffle(points, random);
            Located at = Located.of(OPENING.play(points.subList(0, 3)), AnalysisStore.BUILT_IN);
            Analysis found = new Analysis(
                    at.position(),
                    List.of(new Candidate(List.copyOf(points.subList(3, 15)), 0.5, null)),
                    5,
                    100,
                    Duration.ZERO);
            rows.add(Map.entry(at, at.found(found, Limits.NONE, 0, Evaluations.GENERATION)));
            filled.add(at.position());
        }
        store.add(rows);
        return filled;
    }

    private KnownPosition known(Position position) {
        return store.known(position).orElseThrow();
    }
}
