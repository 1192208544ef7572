package tessera.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static tessera.practice.Studies.played;
import static tessera.practice.Studies.study;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tessera.book.NamedOpening;
import tessera.book.ShippedBooks;
import tessera.practice.Studies;
import tessera.record.Game;
import tessera.record.NodePath;
import tessera.rules.Point;
import tessera.studio.core.study.StudyViewModel;
import tessera.studio.library.browser.LibraryViewModel;
import tessera.studio.library.explorer.ChancesViewModel;
import tessera.studio.library.explorer.ExplorerViewModel;
import tessera.studio.library.explorer.NewMoveViewModel;
import tessera.studio.library.explorer.Row;

class ExplorerTest extends ViewModelFixture {
    private LibraryViewModel library;
    private ChancesViewModel chances;
    private ExplorerViewModel explorer;

    @BeforeEach
    void makeExplorer() {

        library = new LibraryViewModel(home.resolve("library.db"), run.background, run.workspace);
        run.engine.on().set(false);
        chances = new ChancesViewModel(run.workspace, run.engine, run.background, run.status);
        explorer = new ExplorerViewModel(
                run.board, library, new ShippedBooks(), chances, run.status, run.background, run.settings);
    }

    @AfterEach
    void closeExplorer() {
        library.close();
    }

    @Test
    void withNoGamesTheBookIsShownAsEngineAnalysisAndOpeningsAreNamed() {
        explore("pente", "K10 J11 G10");
        assertThat(rows(Row.Heading.class).get(0).title()).contains("engine analysis");
        assertThat(rows(Row.Hint.class).get(0).text()).contains("Import games");
        Row.Booked wedge = rows(Row.Booked.class).stream()
                .filter(row -> row.opening().orElse(null) == NamedOpening.WEDGE)
                .findFirst()
                .orElseThrow();

        explorer.choose(wedge);
        run.await(explorer.isCurrent()::get);

        assertThat(run.mainLine()).isEqualTo("K10 J11 G10 G11");
        assertThat(rows(Row.Opening.class)).containsExactly(new Row.Opening(NamedOpening.WEDGE));
    }

    @Test
    void theStudysOwnMovesAreMarkedAndFollowedInTheirOwnOrientation() {
        library.library().add(Studies.played(3, "a", "b", "1-0", "K10 L9"));
        library.library().add(Studies.played(2, "a", "c", "1-0", "K10 L10"));
        explore("pente", "K10 J11");
        run.study().goTo(NodePath.of(0));
        run.await(explorer.isCurrent()::get);
        assertThat(rows(Row.Played.class))
                .extracting(row -> row.own().isPresent())
                .containsExactly(true, false);

        explorer.choose(rows(Row.Played.class).get(0));

        assertThat(run.workspace.here().path()).isEqualTo(NodePath.of(0, 0));
    }

    @Test
    void aFileThatIsNoLibraryIsNamedAndLeavesTheBook() throws IOException {
        file("library.db", "a shopping list");
        explore("keryo+tournament", "K10");
        assertThat(rows(Row.Booked.class)).isNotEmpty();
        assertThat(rows(Row.Hint.class).get(0).text()).contains("library.db", "not a Tessera library");
    }

    @Test
    void movesAreTurnedSortedAndFilteredAndAGameOpensTurnedToMatch() {
        fillLibrary();
        explore("pente", "K10 J11 G10");
        assertThat(playedMoves()).containsExactly("G11 20", "L10 12", "A1 1");
        assertThat(rows(Row.Game.class)).hasSize(10);

        explorer.bestScoring().set(true);
        assertThat(playedMoves()).containsExactly("L10 12", "A1 1", "G11 20");

        explorer.choose(rows(Row.Link.class).get(0));
        run.await(() -> rows(Row.Game.class).size() == 33);

        library.filters().player().set("lucky");
        run.await(() -> playedMoves().equals(List.of("A1 1")));
        explorer.choose(rows(Row.Game.class).get(0));
        assertThat(run.mainLine()).isEqualTo("K10 J11 G10 A1");
        assertThat(run.workspace.here().path().depth()).isEqualTo(3);
        assertThat(run.workspace.studies()).hasSize(2);
    }

    @Test
    void aRowOfThePositionBeforeOrOneThatTheRulesForbidIsNotPlayed() {
        library.library().add(played(1, "a", "b", "1-0", "K10 L9 K11"));
        explore("pente+tournament", "K10 L9");
        Row.Played forbidden = rows(Row.Played.class).get(0);
        explorer.choose(forbidden);
        assertThat(run.message()).contains("K11 is illegal");

        Row.Booked stale = rows(Row.Booked.class).get(0);
        run.study().goTo(NodePath.of(0));
        explorer.choose(stale);
        assertThat(run.workspace.here().game().countMoves()).isEqualTo(2);
    }

    @Test
    void chancesComeFromTheBookAndThenFromTheEngineButNeverWithHintsHidden() {
        fillLibrary();
        explore("pente", "K10 L9 N10");
        run.await(() -> chances.chances().get().containsKey(Point.of("N9")));
        int booked = chances.chances().get().size();
        assertThat(chances.chances().get()).doesNotContainKey(Point.of("T19"));

        run.engine.on().set(true);
        run.await(() -> chances.chances().get().containsKey(Point.of("T19")));
        assertThat(chances.chances().get()).hasSizeGreaterThan(booked);
        run.await(() -> run.engine
                .store()
                .valueOf(run.workspace.here().position(), Point.of("T19"))
                .isPresent());

        run.board.hintsUnwanted().set(true);
        assertThat(explorer.rows().get()).singleElement().isInstanceOf(Row.Hint.class);
        assertThat(chances.chances().get()).isEqualTo(Map.of());
    }

    @Test
    void theFirstNewMoveIsSoughtInTheVariationThatIsShown() {
        NewMoveViewModel newMove = new NewMoveViewModel(run.workspace, library, run.status, run.background);
        run.workspace.open(
                new StudyViewModel("Study", List.of(study("pente", "K10 L9 N10 N9", "K10 L9 N10 J10 M8 A1"))));
        newMove.find();
        run.await(() -> run.message().contains("no games yet"));

        fillLibrary();
        newMove.find();
        run.await(() -> run.message().contains("no new move"));

        run.study().goTo(NodePath.of(0, 0, 0, 1));
        newMove.find();
        run.await(() -> run.workspace.here().path().equals(NodePath.of(0, 0, 0, 1, 0)));
        assertThat(run.message()).contains("3. M8 is the first new move", "12 other games");
    }

    private void fillLibrary() {
        library.library()
                .add(Stream.of(
                                played(20, "a", "b", "1-0", "K10 L9 N10 N9"),
                                played(11, "a", "c", "0-1", "K10 L9 N10 J10"),
                                played(1, "a", "d", "1-0", "K10 L9 N10 J10"),
                                played(1, "a", "lucky", "0-1", "K10 L9 N10 T19"))
                        .flatMap(List::stream)
                        .toList());
    }

    private void explore(String rules, String moves) {
        Game game = study(rules, moves);
        run.workspace.open(new StudyViewModel("Study", List.of(game)));
        run.study().goTo(game.endOfLine(NodePath.ROOT));
        explorer.inSight().set(true);
        run.await(explorer.isCurrent()::get);
    }

    private List<String> playedMoves() {
        return rows(Row.Played.class).stream()
                .map(row -> row.next().move() + " " + row.next().games())
                .toList();
    }

    private <T extends Row> List<T> rows(Class<T> kind) {
        return explorer.rows().get().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }
}
