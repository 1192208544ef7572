package tessera.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static tessera.studio.ReleaseSample.NORTH;
import static tessera.studio.ReleaseSample.PENTE;
import static tessera.studio.ReleaseSample.SOUTH;
import static tessera.studio.ReleaseSample.THEN;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javafx.stage.Stage;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import tessera.Positions;
import tessera.analysis.AnalysisStore;
import tessera.analysis.StudyAnalysis;
import tessera.club.TestClub;
import tessera.club.client.ClubClient;
import tessera.club.wire.ChatLine;
import tessera.engine.Analysis;
import tessera.engine.Proof;
import tessera.engine.builtin.BuiltInEngine;
import tessera.engine.external.ProgramList;
import tessera.format.Format;
import tessera.format.GameCollection;
import tessera.format.GameReader;
import tessera.format.GameWriter;
import tessera.library.Library;
import tessera.library.index.Person;
import tessera.library.query.Filter;
import tessera.local.LocalDatabase;
import tessera.practice.puzzle.PuzzleSets;
import tessera.practice.puzzle.solve.PuzzleLog;
import tessera.practice.puzzle.solve.Scorecard;
import tessera.practice.repertoire.Repertoire;
import tessera.practice.repetition.ProgressStore;
import tessera.record.Comment;
import tessera.record.Game;
import tessera.rules.Point;
import tessera.rules.PositionKey;
import tessera.store.UserFolders;
import tessera.studio.app.StudioWindow;
import tessera.studio.files.session.JournalViewModel;
import tessera.studio.kit.action.Key;
import tessera.studio.play.club.SampleLogin;

/** What each release has written opens whole. {@link ReleaseSample} made the files, and they are never made again. */
@ParameterizedClass
@MethodSource("releases")
class EarlierReleasesTest {
    @Parameter
    Path release;

    @TempDir
    Path home;

    private UserFolders folders;

    static List<Path> releases() throws IOException {
        try (Stream<Path> releases = Files.list(Path.of("src/test/resources/releases"))) {
            return releases.toList();
        }
    }

    @BeforeEach
    void unpack() throws IOException {
        folders = UserFolders.under(home);
        try (Stream<Path> files = Files.walk(release)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = release.relativize(file).toString();
                Path copy = home.resolve(name.replaceFirst("\\.gz$", ""));
                Files.createDirectories(copy.getParent());
                try (InputStream in = name.endsWith(".gz")
                        ? new GZIPInputStream(Files.newInputStream(file))
                        : Files.newInputStream(file)) {
                    Files.copy(in, copy);
                }
            }
        }
    }

    @Test
    void aStudy() {
        GameCollection read = GameReader.DEFAULT.read(home.resolve("study.sgf"));
        assertThat(read.entries()).hasSize(2).allMatch(entry -> entry.messages().isEmpty());
        Game pente = read.games().get(0);
        assertThat(Windowless.mainLine(pente)).isEqualTo(TestClub.QUICK_WIN);
        assertThat(Comment.in(pente.root().mainLine().get(2).notes())).isEqualTo(Comment.literal("Trop éloigné"));
        assertThat(pente.root().mainLine().get(2).notes().engine()).isNotNull();
        assertThat(home.resolve("study.sgf"))
                .content(StandardCharsets.UTF_8)
                .isEqualToIgnoringNewLines(GameWriter.text(Format.SGF, read.games()));
    }

    @Test
    void keptAnalysis() {
        assumeFalse(release.endsWith("0.1.0"), "that release kept no analysis");
        try (AnalysisStore kept = AnalysisStore.open(AnalysisStore.usualFile(folders), Assertions::fail);
                AnalysisStore brought = AnalysisStore.inMemory()) {
            Analysis analysis = kept.known(ReleaseSample.ANALYSED).orElseThrow().analysis();
            assertThat(analysis.depth()).isEqualTo(ReleaseSample.DEPTH);
            assertThat(analysis.candidates()).hasSizeGreaterThanOrEqualTo(3);
            assertThat(kept.known(ReleaseSample.PROVED).orElseThrow().proof()).matches(Proof::wins);

            StudyAnalysis.read(
                    GameReader.DEFAULT
                            .read(home.resolve("analysed.sgf"))
                            .games()
                            .get(0),
                    brought);
            assertThat(brought.known(ReleaseSample.ANALYSED)
                            .orElseThrow()
                            .best()
                            .move())
                    .isEqualTo(analysis.best().orElseThrow().move());
        }
    }

    @Test
    void theLibrary() {
        List<Game> games = GameReader.DEFAULT.read(home.resolve("study.sgf")).games();
        try (Library library = Library.open(Library.usualFile(folders))) {
            assertThat(Stream.of(1, 2).map(id -> library.game(id).orElseThrow()))
                    .isEqualTo(games);
            assertThat(library.add(games)).isZero();
            assertThat(library.people()).containsExactly(new Person(List.of("North", "N. Orth")));
            assertThat(library.explore(Positions.after("pente", "K10 A1"), Filter.NONE)
                            .moves())
                    .singleElement()
                    .matches(next -> next.results().games() == 1);
        }
    }

    @Test
    void progressAndPuzzles() throws IOException {
        assertThat(ProgressStore.in(folders).cards(Repertoire.DECK))
                .hasEntrySatisfying(
                        PositionKey.of(Positions.after("pente", "K10 L9")).value(),
                        card -> assertThat(card.due()).isAfter(THEN));
        PuzzleSets sets = PuzzleSets.in(folders);
        assertThat(sets.list()).containsExactly(new PuzzleSets.NamedSet(1, "My puzzles"));
        var set = sets.file(PuzzleSets.FIRST).read();
        Scorecard card = PuzzleLog.in(folders).scorecard();
        assertThat(card.tried())
                .containsExactlyInAnyOrder(set.get(0).key(), set.get(1).key());
        assertThat(card.bestStreak()).isEqualTo(1);
        assertThat(card.missed())
                .extracting(missed -> missed.puzzle().key())
                .containsExactly(set.get(1).key());
    }

    @Test
    void gamesRatingsAndCompetitionsOnThisComputer() {
        try (LocalDatabase local = LocalDatabase.open(LocalDatabase.usualFile(folders), InstantSource.fixed(THEN))) {
            assertThat(local.games().unfinished().get(0).game().moves()).containsExactly(Point.of("K10"));
            assertThat(local.tournaments().all().get(0).schedule().winner()).contains("North");
            assertThat(local.ratings(PENTE).players()).containsExactly(NORTH, SOUTH);
            assertThat(local.hill(PENTE).stepOf("North")).isZero();
        }
    }

    @Test
    void theClub() {
        try (TestClub club = new TestClub(home.resolve("club"))) {
            String token = new ClubClient(club.address(), "")
                    .signIn("ann", TestClub.PASSWORD)
                    .token();
            ClubClient ann = new ClubClient(club.address(), token);
            assertThat(ann.game(1).moves()).isEqualTo(TestClub.QUICK_WIN);
            assertThat(ann.me().ratings().get(0).rating()).isEqualTo(1662);
            assertThat(ann.move(2, 3, "N10").moves()).isEqualTo("K10 L9 N10");
            assertThat(ann.chat(2L)).extracting(ChatLine::text).containsExactly("Bonne journée");
            assertThat(ann.hill("pente").steps()).containsExactly(List.of("ann"));
            assertThat(ann.tournaments().get(0).stage()).isEqualTo("running");
            assertThat(ann.me().games()).hasSize(2);
            assertThat(ann.finished("ann"))
                    .singleElement()
                    .matches(game -> game.settlement().ended() >= game.date());
            assertThat(ann.replay(1).stones()).hasSize(9);
            assertThat(ann.tournament(ann.tournaments().get(0).id()).standings())
                    .isNotEmpty();
        }
    }

    @Test
    void theSignInAtAClub() {
        SampleLogin.assertIsIn(folders);
    }

    @Test
    void unsavedWork() {
        try (Windowless run = new Windowless(home)) {
            JournalViewModel journal = run.begin(home);
            // Later releases bring back a tab that never had a file without asking.
            if (release.endsWith("0.1.0")) {
                run.answer("Restore");
            }
            run.await(() -> run.study().unsaved().get());
            assertThat(run.mainLine()).isEqualTo("K10 L9");
            journal.close(true);
        }
    }

    @Test
    void settingsKeysAndEngines() throws Exception {
        assertThat(ProgramList.of(folders).read().saved()).containsExactly(ReleaseSample.ENGINE);
        SampleLogin.removeFrom(folders);
        FxToolkit.registerPrimaryStage();
        new FxRobot().interact(() -> {
            Stage stage = new Stage();
            try (StudioWindow window = new StudioWindow(stage, folders, BuiltInEngine::new, new ChosenFiles())) {
                assertThat(stage.getScene().getStylesheets()).anyMatch(sheet -> sheet.endsWith("dark.css"));
                assertThat(window.bench().engine().on().get()).isFalse();
                assertThat(window.bench()
                                .actions()
                                .all()
                                .filter(action -> action.title().equals("Save")))
                        .flatMap(action -> action.keys().get())
                        .containsExactly(Key.parse("Shortcut+Alt+K").orElseThrow());
            }
        });
    }
}
