package tessera.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.engine.Limits;
import tessera.engine.Proof;
import tessera.record.Game;
import tessera.record.NodePath;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.studio.analyse.deepen.DeepenViewModel;
import tessera.studio.analyse.deepen.StoreViewModel;
import tessera.studio.analyse.lines.PreviewViewModel;
import tessera.studio.analyse.proof.SolverViewModel;
import tessera.studio.core.engine.CandidateScores;
import tessera.studio.core.engine.KnownValue;
import tessera.studio.core.engine.Priority;
import tessera.studio.core.study.StudyViewModel;
import tessera.studio.core.study.TabMode;
import tessera.studio.core.study.TabPanel;

/** The window's side of the store of analysis. */
class KeptAnalysisTest extends ReviewFixture {
    private static final Game QUIET = game("pente", "K10 L9 N10 M8");
    private static final Game WON = game("pente", "K10 A1 L10 A19 M10 T1");

    @Test
    void whatWasFoundShowsAtOnceWithTheEngineOffButNeverUnderABan() {
        openAtEnd(QUIET);
        Analysis found = search();
        restart();
        startEngine();
        StudyViewModel study = openAtEnd(QUIET);
        run.await(() -> analysis.analysis().get().isPresent());
        assertThat(analysis.analysis().get().orElseThrow().depth()).isEqualTo(found.depth());
        assertThat(analysis.candidates().get(0).move())
                .isEqualTo(found.candidates().get(0).move());
        assertThat(run.enginesMade).isEmpty();

        run.workspace.ratedElsewhere().set("Not in a rated game.");
        assertThat(analysis.candidates()).isEmpty();
        assertThat(run.engine.known().valueOf(found.position())).isEmpty();
        assertThat(run.engine.saved().gamesToSave(study).get()).containsExactly(QUIET);
    }

    @Test
    void chancesArePracticalUnlessBestPlayIsAskedFor() {
        openAtEnd(QUIET);
        search();
        double withBestPlay = known().known().winChance();
        assertThat(Math.abs(known().chance() - 0.5)).isLessThan(Math.abs(withBestPlay - 0.5));
        run.engine.scores().bestPlay().set(true);
        assertThat(known().chance()).isEqualTo(withBestPlay);
    }

    @Test
    void aSavedStudyBringsItsProofBackAsAClaimUntilItIsProvedAgain() {
        StudyViewModel study = openAtEnd(WON);
        prove();
        assertThat(known().inWords()).isEqualTo("White wins in 2");
        study.markUnsaved();
        run.picker.choose(home.resolve("won.sgf"));
        run.save();
        assertThat(study.games()).containsExactly(WON);
        run.engine.store().clear();

        restart();
        startEngine();
        run.open(home.resolve("won.sgf"));
        run.study().goTo(WON.endOfLine(NodePath.ROOT));
        assertThat(known().inWords()).isEqualTo("White wins in 2 (claimed)");
        prove();
        run.await(() -> known().inWords().equals("White wins in 2"));
    }

    @Test
    void aLockedEngineStaysWhileTheUserBrowsesAndItsMoveIsPlayedWhereItBelongs() {
        StudyViewModel study = openAtEnd(QUIET);
        Position locked = run.workspace.here().position();
        analysis.focus().locked().set(true);
        study.goTo(NodePath.ROOT);
        run.await(() -> !analysis.candidates().isEmpty());
        assertThat(analysis.analysis().get().orElseThrow().position()).isEqualTo(locked);

        Candidate best = analysis.candidates().get(0);
        new PreviewViewModel(run.workspace, analysis, run.board).play(best);
        assertThat(run.mainLine()).isEqualTo("K10 L9 N10 M8 " + best.move());
        run.workspace.close(study);
        assertThat(analysis.focus().locked().get()).isFalse();
    }

    @Test
    void aGameWithHintsGetsThemWithTheEngineOff() {
        openAtEnd(QUIET).mode().set(new TabMode.Playing(moves -> {}, (from, to) -> {}, TabPanel.NONE, true, false));
        run.await(() -> !analysis.candidates().isEmpty());
        assertThat(run.engine.on().get()).isFalse();
    }

    @Test
    void deepenGivesWayAndChangesTheStudyOnlyWhenItsLinesAreTaken() {
        StudyViewModel study = openAtEnd(QUIET);
        DeepenViewModel deepen = new DeepenViewModel(run.workspace, run.engine, run.status, run.background);
        deepen.start(DeepenViewModel.Scope.BRANCH, Duration.ofHours(10));
        run.await(() -> deepen.words().get().matches("Deepening · ([2-9]|\\d\\d+) positions · 9 h 59 min left"));
        openAtEnd(WON);
        prove();
        assertThat(deepen.working().get()).isTrue();

        deepen.stop();
        assertThat(study.games()).containsExactly(QUIET);
        deepen.addLines();
        run.await(study::canUndo);
        assertThat(study.cursor().game().countMoves()).isGreaterThan(5);
        study.undo();
        assertThat(study.games()).containsExactly(QUIET);
    }

    @Test
    void theStoreIsExportedClearedAndMerged() {
        openAtEnd(WON);
        prove();
        StoreViewModel store = new StoreViewModel(run.engine, run.filePrompts, run.background);
        run.picker.choose(home.resolve("export.db"));
        store.export();
        run.await(() -> store.outcome().get().startsWith("Exported"));
        known();
        store.clear();
        run.answer("Clear");
        run.await(() ->
                run.engine.known().valueOf(run.workspace.here().position()).isEmpty());

        run.picker.choose(home.resolve("export.db"));
        store.merge();
        assertThat(known().isClaimed()).isTrue();
    }

    @Test
    void aDamagedStoreIsSetAsideAndTheEngineWorksOn() throws IOException {
        openAtEnd(QUIET);
        search();
        run.close();
        try (FileChannel file = FileChannel.open(home.resolve("analysis.db"), StandardOpenOption.WRITE)) {
            file.truncate(file.size() - 4096);
        }
        run = new Windowless(home);
        openAtEnd(WON);
        prove();
        assertThat(run.engine.storeNotice().get()).contains("set aside");
    }

    @Test
    void aProvedLossNeverLooksNearlyBest() {
        Position position = QUIET.replay().position();
        Candidate hopeless = new Candidate(List.of(Point.of("A1")), 0.006, null);
        Candidate lost = new Candidate(List.of(Point.of("A2")), 0, Proof.lossIn(9));
        assertThat(CandidateScores.grade(position, lost, hopeless)).isEqualTo("grade-lost");
        assertThat(CandidateScores.grade(position, lost, lost)).isEqualTo("grade-lost");
    }

    @Test
    void aSureEstimateIsCloseToALongProof() {
        Candidate proved = new Candidate(List.of(Point.of("A1")), 1, Proof.winIn(12));
        Candidate sure = new Candidate(List.of(Point.of("A2")), Candidate.SUREST, null);
        assertThat(CandidateScores.grade(QUIET.replay().position(), sure, proved))
                .isEqualTo("grade-1");
    }

    @Test
    void estimatesThatReadTheSameHaveOneColour() {
        Position position = QUIET.replay().position();
        Candidate best = new Candidate(List.of(Point.of("A1")), 0.7, null);
        Candidate level = new Candidate(List.of(Point.of("A2")), 0.699_99, null);
        Candidate worse = new Candidate(List.of(Point.of("A3")), 0.3, null);
        assertThat(CandidateScores.grade(position, level, best)).isEqualTo("grade-0");
        assertThat(CandidateScores.grade(position, worse, best)).isNotEqualTo("grade-0");
        assertThat(CandidateScores.inFull(position, best)).endsWith("With best play: 70%");
    }

    private StudyViewModel openAtEnd(Game game) {
        StudyViewModel study = open(game);
        study.goTo(game.endOfLine(NodePath.ROOT));
        return study;
    }

    private Analysis search() {
        Position position = run.workspace.here().position();
        List<Analysis> found = new ArrayList<>();
        run.engine
                .run(
                        run.study(),
                        Priority.USUAL,
                        (engine, job) -> engine.analyse(position, Limits.NONE.withNodes(20_000)))
                .onDone(found::add);
        run.await(() -> !found.isEmpty());
        return found.get(0);
    }

    private void prove() {
        SolverViewModel solver = new SolverViewModel(run.workspace, run.engine, run.background, run.settings);
        solver.find();
        run.await(() -> solver.stage().get() == SolverViewModel.Stage.PROVED);
    }

    private KnownValue known() {
        Position position = run.workspace.here().position();
        run.await(() -> run.engine.known().valueOf(position).isPresent());
        return run.engine.known().valueOf(position).orElseThrow();
    }
}
