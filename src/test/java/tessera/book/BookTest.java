package tessera.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tessera.Positions.after;
import static tessera.Positions.points;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tessera.analysis.AnalysisStore;
import tessera.analysis.StoredEngine;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.engine.Engine;
import tessera.engine.Limits;
import tessera.engine.Resources;
import tessera.engine.line.LineEngine;
import tessera.record.Game;
import tessera.record.NodePath;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.rules.Rules;
import tessera.rules.Symmetry;

class BookTest {
    private final ShippedBooks books = new ShippedBooks();

    @ParameterizedTest
    @ValueSource(strings = {"pente+tournament", "keryo+tournament", "g-pente"})
    void aShippedBookIsLegalInEveryOrientationAndAgreesWithItself(String rules) {
        Book book = books.of(Rules.parse(rules)).orElseThrow();
        assertThat(book.rules().id()).isEqualTo(rules);
        List<Book.Page> pages = book.pages();
        assertThat(BookFile.parse(BookFile.text(book)).pages()).isEqualTo(pages);
        // Every page would take too long.
        for (Book.Page page : IntStream.range(0, pages.size())
                .filter(i -> i < 100 || i % 10 == 0)
                .mapToObj(pages::get)
                .toList()) {
            Position position = book.rules().start().play(page.line());
            List<Long> reached = keysAfter(position, page.moves());
            assertThat(reached).isNotEmpty();
            for (Symmetry symmetry : Symmetry.ALL) {
                Position turned = position.transformed(symmetry);
                assertThat(keysAfter(turned, book.movesAt(turned))).isEqualTo(reached);
            }
            for (Candidate move : page.moves()) {
                assertThat(position.play(move.line()).stonesPlaced()).isGreaterThan(position.stonesPlaced());
                assertThat(move.winChance()).isStrictlyBetween(0.0, 1.0);
                book.movesAt(position.play(move.move())).stream()
                        .findFirst()
                        .ifPresent(
                                reply -> assertThat(reply.winChance()).isCloseTo(1 - move.winChance(), within(0.0011)));
            }
        }
        Game study = BookStudy.of(book);
        assertThat(study.countFaults()).isZero();
        assertThat(study.countMoves())
                .isEqualTo(book.pages().stream()
                        .mapToInt(page -> page.moves().size())
                        .sum());
    }

    @Test
    void aMoveTakesTheValueOfThePageThatItLeadsTo() {
        Book book = DeepenedBook.agreeing(BookFile.parse("""
                {"version":1,"rules":"pente","nodes":1}
                {"key":"0000000000000001","moves":"K10","winChances":{"L9":0.3,"L10":0.2},"lines":{"L9":"","L10":""}}
                {"key":"0000000000000002","moves":"K10 K9","winChances":{"N10":0.6},"lines":{"N10":""}}
                """));

        assertThat(book.pages().get(0).moves())
                .containsExactly(
                        new Candidate(List.copyOf(points("L10")), 0.4, null),
                        new Candidate(List.copyOf(points("L9")), 0.3, null));
    }

    @Test
    void aBookServesItsVariantOnTheFullBoardOnly() {
        Book book = books.of(Rules.parse("pente")).orElseThrow();
        assertThat(book.movesAt(after("pente", "K10 L9 N10 N9"))).isNotEmpty();
        assertThat(book.movesAt(after("keryo", "K10 L9"))).isEmpty();
        assertThat(List.of("pente+13x13", "gomoku", "go"))
                .allMatch(id -> books.of(Rules.parse(id)).isEmpty());
    }

    @Test
    void aNewStoreKnowsTheBookAndAGlanceDoesNotUndoIt() {
        Position position = after("pente+tournament", "K10 J9 G10");
        Analysis page = books.analysisOf(position).orElseThrow();
        try (AnalysisStore store = AnalysisStore.inMemory().withBook(books::analysisOf);
                Engine engine = new StoredEngine(new LineEngine(new Resources(1, 1)), store)) {
            assertThat(store.known(position).orElseThrow().best())
                    .isEqualTo(page.best().orElseThrow());
            assertThat(store.known(after("pente", "K10"))).isEmpty();
            assertThat(store.size().positions()).isZero();

            Analysis glance = engine.analyse(position, Limits.NONE.withNodes(300));

            assertThat(glance.nodes()).isPositive();
            assertThat(glance.depth()).isEqualTo(page.depth());
            assertThat(glance.best()).isEqualTo(page.best());
        }
    }

    @Test
    void aNameBelongsToThePositionAndLastsAlongTheLine() {
        assertThat(NamedOpening.at(after("pente+tournament", "K10 L9 N10 N9"))).contains(NamedOpening.WEDGE);
        assertThat(NamedOpening.at(after("pente", "K10 L10 G10 J11"))).contains(NamedOpening.PAWNBROKER);
        assertThat(NamedOpening.at(after("pente", "K10 L9 N10 N11"))).isEmpty();
        assertThat(NamedOpening.at(after("gomoku", "K10 L9 N10 N9"))).isEmpty();

        Game game = Game.of(Rules.parse("pente"), points("K10 L9 N10 N9 M8 A1"));
        assertThat(NamedOpening.along(game, game.endOfLine(NodePath.ROOT))).contains(NamedOpening.WEDGE);
        assertThat(NamedOpening.along(game, NodePath.of(0, 0, 0))).isEmpty();
    }

    private static List<Long> keysAfter(Position position, List<Candidate> moves) {
        return moves.stream()
                .map(move -> PositionKey.of(position.play(move.move())).value())
                .toList();
    }
}
