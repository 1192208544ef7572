package tessera.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tessera.format.Format;
import tessera.format.GameReader;
import tessera.format.GameWriter;
import tessera.library.CrowdedGames;
import tessera.library.ExportFormat;
import tessera.library.Library;
import tessera.library.index.Selection;
import tessera.library.query.Order;
import tessera.library.report.OpeningLine;
import tessera.library.report.PlayerReport;
import tessera.library.shape.LocalShape;
import tessera.record.Game;
import tessera.record.GameInfo;
import tessera.record.InfoField;
import tessera.record.NodePath;
import tessera.rules.Move;
import tessera.rules.Point;
import tessera.rules.Rules;
import tessera.rules.Side;
import tessera.studio.app.fault.RescueViewModel;
import tessera.studio.library.browser.BrowserViewModel;
import tessera.studio.library.browser.ImportViewModel;
import tessera.studio.library.browser.LibraryViewModel;
import tessera.studio.library.browser.NamesViewModel;
import tessera.studio.library.browser.ReportViewModel;
import tessera.studio.library.browser.ShapeSearchViewModel;

class LibraryTest extends ViewModelFixture {
    private final List<Game> games = CrowdedGames.of("pente", 60, 8, 1);
    private LibraryViewModel library;
    private ImportViewModel imports;
    private BrowserViewModel browser;

    @BeforeEach
    void makeViewModels() {
        library = new LibraryViewModel(home.resolve("library.db"), run.background, run.workspace);
        imports = new ImportViewModel(library, run.filePrompts, run.background);
        browser = new BrowserViewModel(library, run.filePrompts, run.background);
    }

    @AfterEach
    void closeLibrary() {
        restart();
        library.close();
    }

    @Test
    void importsWaitTheirTurnAndEachIsReported() throws IOException {
        Path file = file("games.sgf", GameWriter.text(Format.SGF, games));
        imports.importFiles(List.of(file, file("letter.txt", "Dear all")));
        imports.importFiles(List.of(file));
        assertThat(run.status.work()).hasSize(2);
        assertThat(run.status.work().get(1).waiting().getValue()).isTrue();
        assertThat(run.question().title()).isEqualTo("Imported 60 games");
        assertThat(run.question().detail()).contains("Refused: 1", "letter.txt");
        run.answer("OK");
        run.await(() -> run.message().equals("Imported 0 games; the library had 60 already"));
        run.await(() -> library.size().get() == 60 && run.status.work().isEmpty());
    }

    @Test
    void aSearchForAShapeCanBeStoppedAndTheListIsWholeAgainWithoutIt() {
        library.library().add(games);
        browser.shown().set(true);
        run.await(() -> browser.listing().get().games().size() == 60);
        ShapeSearchViewModel shapes = browser.shapes();
        shapes.shape().set(Optional.of(LocalShape.parse("WB", false)));
        run.await(() -> shapes.state().get() == ShapeSearchViewModel.State.SEARCHING);
        shapes.stop();
        assertThat(shapes.state().get()).isEqualTo(ShapeSearchViewModel.State.STOPPED);
        assertThat(run.status.work()).isEmpty();
        shapes.shape().set(Optional.of(LocalShape.parse("WBB", false)));
        run.await(() -> shapes.state().get() == ShapeSearchViewModel.State.DONE);
        assertThat(browser.listing().get().games().size()).isPositive().isEqualTo((int)
                games.stream().flatMap(game -> shapes.hitIn(game).stream()).count());
        shapes.shape().set(Optional.empty());
        run.await(() -> browser.listing().get().games().size() == 60);
    }

    @Test
    void anImportCanBeCancelled() throws IOException {
        // The import cannot get at the library until the button has been pressed.
        synchronized (library.store()) {
            imports.importFiles(List.of(file("games.sgf", GameWriter.text(Format.SGF, games))));
            run.status.work().get(0).cancel().run();
        }
        assertThat(run.message()).startsWith("The import was cancelled");
        imports.importFiles(List.of(home.resolve("games.sgf")));
        run.await(() -> run.message().equals("Imported 60 games"));
    }

    @Test
    void whatAnotherProgramImportsIsListedFilteredOpenedExportedAndDeleted() {
        browser.shown().set(true);
        browser.order().set(Order.IMPORTED);
        run.await(() -> library.size().get() == 0);
        try (Library other = Library.open(home.resolve("library.db"))) {
            other.add(games);
        }
        run.await(() -> listed().size() == 60);
        List<Game> wanted = gamesOf("p1");
        library.filters().player().set("P1");
        run.await(() -> listed().size() == wanted.size());
        int id = listed().id(0);
        run.await(() -> browser.row(id).getValue() != null);
        browser.open(id, NodePath.ROOT);
        run.await(() -> run.workspace.here().game().equals(wanted.get(0)));
        assertThat(run.study().title().get()).startsWith("p1 – q");

        run.picker.choose(home.resolve("p1"));
        browser.export(listed(), ExportFormat.SGF);
        run.await(() -> run.message().startsWith("Exported"));
        assertThat(GameReader.DEFAULT.read(home.resolve("p1.sgf")).games()).isEqualTo(wanted);
        browser.delete(listed());
        run.answer("Delete");
        run.await(() -> listed().size() == 0 && library.size().get() == 60 - wanted.size());
    }

    @Test
    void aReportCoversGroupedNamesAndItsLinesOpen() {
        NamesViewModel names = new NamesViewModel(library, run.filePrompts.prompts(), run.background);
        ReportViewModel reports = new ReportViewModel(library, browser);
        imports.add(games);
        library.filters().player().set("p1");
        reports.shown().set(true);
        names.group("p1", "p2", () -> {});
        int both = gamesOf("p1").size() + gamesOf("p2").size();
        run.await(() -> names.people().size() == 1
                && reports.report().get().map(PlayerReport::games).orElse(0) == both);
        PlayerReport report = reports.report().get().orElseThrow();
        OpeningLine line = report.sides().get(0).habits().get(0);
        reports.study(report, Side.FIRST, line.moves());
        run.await(() -> !run.study().isBlank());
        assertThat(run.workspace.here().position())
                .isEqualTo(report.family().start().play(line.moves()));
        assertThat(library.filter().getValue().side()).isEqualTo(Side.FIRST);
    }

    @Test
    void aFileThatIsNoLibraryIsExplainedAndLeftAlone() throws IOException {
        Path file = file("library.db", "my notes");
        browser.shown().set(true);
        run.await(() -> library.problem().get().contains("not a Tessera library"));
        assertThat(file).hasContent("my notes");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDamagedLibraryIsRescuedOnRequestAndWorksAgain(boolean cut) throws IOException {
        Path file = home.resolve("library.db");
        try (Library other = Library.open(file)) {
            other.add(CrowdedGames.of("pente", 600, 12, 1));
        }
        byte[] whole = Files.readAllBytes(file);
        byte[] damaged = Arrays.copyOf(whole, cut ? whole.length * 3 / 4 : whole.length);
        if (!cut) {
            int size = ByteBuffer.wrap(whole).getChar(16);
            int page = new String(whole, StandardCharsets.ISO_8859_1).indexOf("PW[q300]") / size;
            Arrays.fill(damaged, page * size, (page + 1) * size, (byte) 0);
        }
        Files.write(file, damaged);
        RescueViewModel rescue = new RescueViewModel(run.filePrompts, run.background);
        rescue.keptOpen(library.store(), library::reread);
        browser.shown().set(true);
        browser.row(301);
        assertThat(run.question().title()).isEqualTo("Rescue library.db?");
        run.answer("Not now");
        assertThat(file).hasBinaryContent(damaged);

        rescue.offerAll();
        run.answer("Rescue");
        assertThat(run.question().detail()).contains("Rescued", "library.db.damaged");
        run.await(() -> listed().size() > 0
                && listed().size() < 600
                && library.problem().get().isEmpty());
        assertThat(run.question().detail()).contains(listed().size() + " games");
        assertThat(home.resolve("library.db.damaged")).hasBinaryContent(damaged);
        assertThat(rescue.anyDamaged().getValue()).isFalse();
    }

    @Test
    void aLineFromAReportKeepsTheRulesOfItsGames() {
        Rules rated = Rules.parse("pente+tournament");
        imports.add(List.of(
                annPlays(rated, "K10 L9 N10"), annPlays(rated, "K10 L9 O10"), annPlays(rated.family(), "K10 L9 K11")));
        ReportViewModel reports = new ReportViewModel(library, browser);
        library.filters().player().set("ann");
        reports.shown().set(true);
        run.await(() -> reports.report().get().map(PlayerReport::games).orElse(0) == 3);
        PlayerReport report = reports.report().get().orElseThrow();

        reports.study(report, Side.FIRST, points("K10 L9"));
        run.await(() -> run.mainLine().equals("K10 L9"));
        assertThat(run.workspace.here().rules()).isEqualTo(rated);
        reports.study(report, Side.FIRST, points("K10 L9 K11"));
        run.await(() -> run.mainLine().equals("K10 L9 K11"));
        assertThat(run.workspace.here().rules()).isEqualTo(rated.family());
    }

    @Test
    void goGamesAreListedByColourAndMargin() {
        imports.add(games);
        imports.add(GameReader.DEFAULT
                .readText("(;GM[1]PB[Ann]PW[Bob]RE[B+1];B[dd])(;GM[1]PB[Ann]RE[W+Resign];B[ee])")
                .games());
        browser.order().set(Order.IMPORTED);
        browser.shown().set(true);
        run.await(() -> listed().size() == 62);
        assertThat(Rules.nameIn(browser.listing().get().listed(), Side.FIRST)).isEqualTo("First player");
        library.filters().player().set("ann");
        run.await(() -> listed().size() == 2);
        assertThat(Rules.nameIn(browser.listing().get().listed(), Side.FIRST)).isEqualTo("Black");
        run.await(() -> browser.row(listed().id(0)).getValue() != null
                && browser.row(listed().id(1)).getValue() != null);
        assertThat(Stream.of(0, 1)
                        .map(row -> browser.row(listed().id(row)).getValue().result()))
                .containsExactly("B+1", "W+R");
    }

    private static Game annPlays(Rules rules, String moves) {
        return Game.of(rules, points(moves)).withInfo(GameInfo.NONE.with(InfoField.FIRST_PLAYER, "ann"));
    }

    private static List<Move> points(String moves) {
        return Stream.of(moves.split(" ")).<Move>map(Point::of).toList();
    }

    private Selection listed() {
        return browser.listing().get().games();
    }

    private List<Game> gamesOf(String player) {
        return games.stream()
                .filter(game -> game.info().player(Side.FIRST).orElseThrow().equals(player))
                .toList();
    }
}
