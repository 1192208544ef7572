package tessera.studio;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import tessera.Positions;
import tessera.Scratch;
import tessera.analysis.AnalysisStore;
import tessera.analysis.StoredEngine;
import tessera.analysis.StudyAnalysis;
import tessera.club.TestClub;
import tessera.club.client.ClubClient;
import tessera.club.wire.Proposal;
import tessera.club.wire.TournamentPlan;
import tessera.engine.Limits;
import tessera.engine.Resources;
import tessera.engine.builtin.BuiltInEngine;
import tessera.engine.external.Program;
import tessera.engine.external.ProgramList;
import tessera.format.Format;
import tessera.format.GameReader;
import tessera.format.GameWriter;
import tessera.library.Library;
import tessera.local.LocalDatabase;
import tessera.local.LocalGame;
import tessera.play.Act;
import tessera.play.Seat;
import tessera.play.Terms;
import tessera.play.TimeControl;
import tessera.play.computer.Contestant;
import tessera.play.tournament.PairingSystem;
import tessera.play.tournament.Result;
import tessera.practice.puzzle.PuzzleSets;
import tessera.practice.puzzle.Shipped;
import tessera.practice.puzzle.solve.Grade;
import tessera.practice.puzzle.solve.PuzzleLog;
import tessera.practice.repertoire.Repertoire;
import tessera.practice.repetition.ProgressStore;
import tessera.practice.repetition.Recall;
import tessera.record.Game;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.rules.Rules;
import tessera.store.UserFolders;
import tessera.studio.app.preferences.KeysViewModel;
import tessera.studio.core.shell.Workbench;
import tessera.studio.kit.action.Key;
import tessera.studio.play.club.SampleLogin;

/**
 * Fills every store a little, and keeps the files in the folder given, for {@link EarlierReleasesTest}. It is run once
 * for each release, and needs a display. The second argument is the last release's study.
 */
public final class ReleaseSample {
    static final Instant THEN = Instant.parse("2024-05-01T12:00:00Z");
    static final Rules PENTE = Rules.parse("pente");
    static final Position ANALYSED = Positions.after("pente", "K10 L9 N10");
    static final int DEPTH = 9;
    static final Position PROVED = Positions.after("pente", "K10 A1 M10 T19");
    static final Contestant NORTH = Contestant.person("North");
    static final Contestant SOUTH = Contestant.person("South");
    static final Program ENGINE = new Program("Another engine", "gomoku", List.of("pbrain", "--quiet"));

    private ReleaseSample() {}

    public static void main(String[] arguments) throws Exception {
        List<Game> study = GameReader.DEFAULT.read(Path.of(arguments[1])).games();
        try (BenchmarkWindow window = BenchmarkWindow.open()) {
            Path home = window.home().folder();
            UserFolders folders = UserFolders.under(home);
            window.awaitFrame(
                    () -> window.studio().bench().workspace().restored().get());
            window.run(() -> useWindow(window.studio().bench()));
            GameWriter.save(home.resolve("study.sgf"), Format.SGF, study, List.of());
            try (Library library = Library.open(Library.usualFile(folders))) {
                library.add(study);
                library.group(List.of("North", "N. Orth"));
            }
            ProgramList.of(folders).save(List.of(ENGINE));
            train(folders);
            playOnThisComputer(folders);
            playAtTheClub(home.resolve("club"));
            // The journal is taken while the window is open, as a crash would leave it.
            TestClub.await("the journal", () -> Files.exists(home.resolve("journal")));
            Thread.sleep(3000);
            SampleLogin.writeIn(folders);
            keep(home, Path.of(arguments[0]));
        }
        try (Scratch home = Scratch.create()) {
            analyse(home.folder());
            keep(home.folder(), Path.of(arguments[0]));
        }
    }

    private static void analyse(Path home) throws IOException {
        try (AnalysisStore store = AnalysisStore.open(AnalysisStore.usualFile(UserFolders.under(home)), notice -> {});
                StoredEngine engine = new StoredEngine(new BuiltInEngine(new Resources(1, 16)), store)) {
            engine.analyse(ANALYSED, Limits.NONE.withDepth(DEPTH).withLines(3));
            engine.solve(PROVED, Limits.NONE.withNodes(2_000_000), () -> false, any -> {});
            Game game = Game.of(PENTE, Positions.points("K10 L9 N10"));
            GameWriter.save(
                    home.resolve("analysed.sgf"), Format.SGF, List.of(StudyAnalysis.attached(game, store)), List.of());
        }
    }

    private static void useWindow(Workbench bench) {
        bench.settings().flag("theme.dark", false).set(true);
        bench.settings().flag("engine.on", true).set(false);
        new KeysViewModel(bench.actions(), bench.settings(), question -> {})
                .bind(
                        bench.actions()
                                .all()
                                .filter(action -> action.title().equals("Save"))
                                .findFirst()
                                .orElseThrow(),
                        Key.parse("Shortcut+Alt+K").orElseThrow());
        bench.workspace().openBlank();
        bench.workspace().study().apply(cursor -> cursor.play(List.of(Point.of("K10"), Point.of("L9"))));
    }

    private static void train(UserFolders folders) throws IOException {
        ProgressStore.in(folders)
                .record(
                        Repertoire.DECK,
                        PositionKey.of(Positions.after("pente", "K10 L9")).value(),
                        Recall.KNEW,
                        THEN);
        PuzzleLog.in(folders).record(Shipped.puzzles().get(0), Grade.SOLVED, 1, THEN);
        PuzzleLog.in(folders).record(Shipped.puzzles().get(1), Grade.FAILED, 0, THEN);
        PuzzleSets.in(folders).rename(PuzzleSets.FIRST, PuzzleSets.USUAL_NAME);
        PuzzleSets.in(folders)
                .file(PuzzleSets.FIRST)
                .change(none -> Shipped.puzzles().subList(0, 2));
    }

    private static void playOnThisComputer(UserFolders folders) {
        try (LocalDatabase local = LocalDatabase.open(LocalDatabase.usualFile(folders), InstantSource.fixed(THEN))) {
            Terms rated = Terms.of(PENTE, TimeControl.NONE, true);
            long cup = local.tournaments()
                    .start("Cup", rated, false, PairingSystem.ROUND_ROBIN, List.of(NORTH, SOUTH), 0)
                    .id();
            local.tournaments().enter(cup, "1.1", Result.FIRST_WINS);
            local.changeHill(PENTE, hill -> hill.join(NORTH.id()));
            LocalGame kept = local.games().start(NORTH, SOUTH, rated);
            for (String act : List.of("resume", "move K10")) {
                kept = kept.with(kept.game().after(Seat.ONE, Act.parse(act), THEN.toEpochMilli()));
            }
            local.games().save(kept);
        }
    }

    private static void playAtTheClub(Path folder) {
        try (TestClub club = new TestClub(folder)) {
            club.play(club.contest("ann", "bob", "pente", true, TestClub.LIVE).get(0), TestClub.QUICK_WIN);
            long unfinished =
                    club.contest("ann", "bob", "keryo", false, TestClub.DAYS).get(0);
            club.play(unfinished, "K10 L9");
            ClubClient ann = club.member("ann");
            ann.say(unfinished, "Bonne journée");
            ann.onHill("pente", "join");
            ann.challenge(new Proposal(null, "go+9x9", "first", false, TestClub.DAYS, false));
            long cup = ann.announce(
                            new TournamentPlan("Cup", "swiss", "pente", true, TestClub.DAYS, false, 0, null, List.of()))
                    .id();
            ann.inTournament(cup, "join");
            club.member("bob").inTournament(cup, "join");
            ann.inTournament(cup, "start");
        }
    }

    /** Databases are mostly empty pages, so they are kept compressed. */
    private static void keep(Path home, Path kept) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(file -> file.toString().matches(".*\\.(db|json|sgf|journal)"))
                    .toList()) {
                boolean database = file.toString().endsWith(".db");
                Path copy = kept.resolve(home.relativize(file) + (database ? ".gz" : ""));
                Files.createDirectories(copy.getParent());
                try (OutputStream out =
                        database ? new GZIPOutputStream(Files.newOutputStream(copy)) : Files.newOutputStream(copy)) {
                    Files.copy(file, out);
                }
            }
        }
    }
}
