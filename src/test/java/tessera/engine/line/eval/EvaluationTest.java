package tessera.engine.line.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tessera.Positions;
import tessera.engine.line.RandomGames;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.rules.Captures;
import tessera.rules.LineRules;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.Rules;
import tessera.rules.Symmetry;
import tessera.rules.Variant;

class EvaluationTest {
    @ParameterizedTest
    @ValueSource(strings = {"pente+11x11", "o-pente+11x11", "gomoku+11x11", "connect6+11x11"})
    void vectorsUpdatedMoveByMoveEqualScalarsCountedAfresh(String id) {
        LineRules rules = (LineRules) Rules.parse(id);
        assertUpdatesAgree(
                rules, Evaluations.best(rules, new VectorArithmetic()), Evaluations.best(rules, Arithmetic.scalar()));
        assertUpdatesAgree(rules, new HandEvaluation(rules), new HandEvaluation(rules));
    }

    @Test
    void aMirroredPositionHasTheSameValue() {
        Position position = Positions.after("pente", "K10 L9 N10 M9 K9 K11 O13");
        Evaluation network = Evaluations.best(Variant.PENTE.rules(), Arithmetic.scalar());

        assertThat(Symmetry.ALL.stream().map(symmetry -> valueOf(position.transformed(symmetry), network)))
                .containsOnly(valueOf(position, network));
    }

    @Test
    void theNetworkKnowsTheCaptureCounts() {
        Evaluation network = Evaluations.best(Variant.PENTE.rules(), Arithmetic.scalar());
        List<Integer> values = List.of(new Captures(0, 8), Captures.NONE, new Captures(8, 0)).stream()
                .map(captures -> valueOf(Positions.arranged("pente", "K10 N12 G8", "L9 J12 M10", captures), network))
                .toList();

        assertThat(network).isInstanceOf(Network.class);
        assertThat(values).isSorted().doesNotHaveDuplicates();
    }

    /** The figures are those that release 0.1.0 gives with this file. */
    @ParameterizedTest
    @CsvSource({"K10 L9 N10 M9 K9 K11 O13, 527, 2715, 2545, -183", "K10 J12 N12 L12 M9 L8 O11 P10, -2, 676, 1834, 91"})
    void aNetworkOfTheFirstVersionJudgesAsItDid(String moves, int value, int n9, int l10, int g7) throws IOException {
        GameBoard board = new GameBoard(Variant.PENTE.rules());
        board.load(Positions.after("pente", moves));
        Weights old = Weights.read(Path.of("src/test/resources/networks/version-1.net"));
        Evaluator evaluator = new Network(old, board.rules(), Arithmetic.fastest()).evaluatorFor(board);
        int[] cells =
                Positions.points("N9 L10 G7").stream().mapToInt(Grid::cell).toArray();

        assertThat(evaluator.evaluate()).isCloseTo(value, within(1));
        assertThat(Arrays.stream(ratings(evaluator, cells, 3)).asDoubleStream().toArray())
                .containsExactly(new double[] {n9, l10, g7}, within(10.0));
    }

    @Test
    void eachKindOfGameHasANetworkOfItsOwn() {
        assertThat(Stream.of("pente", "keryo", "poof", "boat", "o-pente", "gomoku", "renju", "connect6")
                        .map(id ->
                                Evaluations.shipped((LineRules) Rules.parse(id)).orElseThrow())
                        .map(weights -> Arrays.hashCode(weights.values())))
                .doesNotHaveDuplicates();
    }

    @Test
    void aNetworkThatIsCutShortOrFromALaterReleaseIsRefused(@TempDir Path folder) throws IOException {
        byte[] bytes = Evaluations.shipped(Variant.PENTE.rules()).orElseThrow().toBytes();
        Path cut = Files.write(folder.resolve("cut.net"), Arrays.copyOf(bytes, bytes.length - 1));
        bytes[7]++;
        Path later = Files.write(folder.resolve("later.net"), bytes);

        assertThatThrownBy(() -> Weights.read(cut)).hasMessageContaining("not a Tessera network");
        assertThatThrownBy(() -> Weights.read(later)).hasMessageContaining("later release");
    }

    @Test
    void aFileThatIsNoNetworkIsRefusedByName(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("notes.net"), "K10 L9");

        assertThatThrownBy(() -> Weights.read(file)).hasMessageContaining("notes.net is not a Tessera network");
    }

    private static void assertUpdatesAgree(LineRules rules, Evaluation updated, Evaluation fresh) {
        Random random = new Random(1);
        GameBoard board = new GameBoard(rules);
        GameBoard loaded = new GameBoard(rules);
        Evaluator incremental = updated.evaluatorFor(board);
        Evaluator recounting = fresh.evaluatorFor(loaded);
        for (int game = 0; game < 3; game++) {
            Position position = RandomGames.start(rules, random);
            board.load(position);
            incremental.evaluate();
            for (Point move : RandomGames.playOut(position, random)) {
                int[] moves = MoveLists.newList();
                int count = new MoveLists(board).all(moves);
                board.play(moves[random.nextInt(count)]);
                incremental.evaluate();
                board.undo();
                loaded.load(position);
                assertThat(incremental.evaluate()).isEqualTo(recounting.evaluate());
                assertThat(ratings(incremental, moves, count)).isEqualTo(ratings(recounting, moves, count));
                board.play(Grid.cell(move));
                position = position.play(move);
            }
        }
    }

    private static int[] ratings(Evaluator evaluator, int[] moves, int count) {
        int[] ratings = MoveLists.newList();
        evaluator.rate(moves, count, ratings);
        return Arrays.copyOf(ratings, count);
    }

    private static int valueOf(Position position, Evaluation evaluation) {
        GameBoard board = new GameBoard((LineRules) position.rules());
        board.load(position);
        return evaluation.evaluatorFor(board).evaluate();
    }
}
