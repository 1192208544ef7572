package tessera.lab.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tessera.Positions;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.eval.Arithmetic;
import tessera.engine.line.eval.Evaluations;
import tessera.engine.line.eval.Evaluator;
import tessera.engine.line.eval.HandEvaluation;
import tessera.engine.line.eval.Layout;
import tessera.engine.line.eval.Network;
import tessera.engine.line.eval.Weights;
import tessera.engine.line.eval.WinChance;
import tessera.rules.LineRules;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.rules.Rules;

class TrainingTest {
    private static final LineRules RULES = (LineRules) Rules.parse("pente+9x9");
    private static final int BEST = Grid.cell(Point.of("C3"));

    private final GameBoard board = new GameBoard(RULES);

    /** So few that the error of each is large enough to be always passed back. */
    private final int[] legal = Positions.points("C3 F3 E4 G4 D6 J9").stream()
            .mapToInt(Grid::cell)
            .sorted()
            .toArray();

    TrainingTest() {
        board.load(Positions.after(RULES.id(), "E5 F4 G5 F5 F6 D3 H3"));
    }

    @Test
    void theTrainerAndTheEngineRunTheSameNetwork() {
        Weights weights = Evaluations.shipped(RULES).orElseThrow();
        Backpropagation floats = new Backpropagation(board, weights.values(), new float[Layout.SIZE]);
        Evaluator rounded = new Network(weights, RULES, Arithmetic.scalar()).evaluatorFor(board);
        int[] moves = {BEST, Grid.cell(Point.of("F3"))};
        int[] ratings = new int[2];
        rounded.rate(moves, 2, ratings);

        assertThat((double) rounded.evaluate() / Evaluator.SCORE_PER_LOGIT)
                .isCloseTo(floats.forward(legal, legal.length), within(0.2));
        assertThat((double) (ratings[0] - ratings[1]) / Evaluator.RATING_PER_LOGIT)
                .isCloseTo(Math.log(floats.chanceOfMove(moves[0]) / floats.chanceOfMove(moves[1])), within(0.4));
    }

    @Test
    void theGradientsAreTheSlopesOfTheLoss() {
        float[] weights = Trainer.awakened(new float[Layout.SIZE], 3);
        float[] gradients = new float[Layout.SIZE];
        Backpropagation network = new Backpropagation(board, weights, gradients);
        network.forward(legal, legal.length);
        network.backward(1, 1, BEST, 1);
        network.endBatch();
        float[] slopes = gradients.clone();
        int[] layers = {Layout.CONTEXT, Layout.FIRST_LAYER, Layout.SECOND_BIAS, Layout.POLICY_BIAS, Layout.SIZE};
        Stream<IntStream> parts = Stream.of(
                        IntStream.range(0, Layout.VIEW / Layout.HALF)
                                .mapToObj(block -> IntStream.range(0, Layout.CONTEXT)
                                        .filter(i -> i % Layout.VIEW / Layout.HALF == block)),
                        IntStream.range(1, layers.length).mapToObj(i -> IntStream.range(layers[i - 1], layers[i])),
                        Stream.of(IntStream.range(Layout.POLICY_BIAS + Layout.CHANNELS, Layout.POLICY_LAYER)))
                .flatMap(each -> each);
        for (IntStream part : parts.toList()) {
            int steepest = part.reduce((a, b) -> Math.abs(slopes[a]) > Math.abs(slopes[b]) ? a : b)
                    .orElseThrow();
            weights[steepest] += 1e-3f;
            double above = loss(network);
            weights[steepest] -= 2e-3f;
            double below = loss(network);
            weights[steepest] += 1e-3f;

            assertThat(slopes[steepest]).isNotZero();
            assertThat((above - below) / 2e-3).isCloseTo(slopes[steepest], within(0.1 * Math.abs(slopes[steepest])));
        }
    }

    @Test
    void fittingLowersTheLossOnGamesThatItNeverSaw() {
        SelfPlay selfPlay = new SelfPlay(RULES, new HandEvaluation(RULES), 30, 0.05, 1);
        List<PlayedGame> games = Stream.generate(selfPlay::play).limit(330).toList();
        Trainer trainer = new Trainer(RULES, Trainer.awakened(new float[Layout.SIZE], 1), 1);
        Trainer.Loss before = trainer.measure(games.subList(0, 30));

        trainer.fit(games.subList(30, 330), 4, 0.02f);

        Trainer.Loss after = trainer.measure(games.subList(0, 30));
        assertThat(after.value()).isLessThan(before.value());
        assertThat(after.policy()).isLessThan(before.policy() - 0.5);
    }

    @Test
    void noGameStartsItsSearchesWhereAnEarlierOneDid() {
        SelfPlay selfPlay = new SelfPlay(RULES, new HandEvaluation(RULES), 10, 0, 1);
        List<Long> starts = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            PlayedGame game = selfPlay.play();
            Position position = PlayedGame.start(RULES, game.headStart());
            for (int stone = 0; stone < game.moves().length && game.choices()[stone] == Grid.NONE; stone++) {
                position = position.play(Grid.point(game.moves()[stone]));
            }
            starts.add(PositionKey.of(position).value());
        }

        assertThat(starts).doesNotHaveDuplicates();
    }

    @Test
    void aSecondRunGoesOnFromTheFirst(@TempDir Path folder) throws IOException {
        List<String> log = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            new Generations(RULES, folder, null, log::add).advance(new Generations.Recipe(20, 20, 2, 2, 0.003f));
        }

        assertThat(log.get(1)).startsWith("generation 2:");
        assertThat(GameFile.read(folder.resolve("generation-2.games"), RULES)).hasSize(20);
        assertThat(Weights.read(folder.resolve("generation-2.net")).values()).hasSize(Layout.SIZE);
    }

    @Test
    void calibrationRecoversTheCurveThatMadeTheResults() {
        Random random = new Random(1);
        List<Calibration.Forecast> forecasts = random.ints(5000, 0, 800)
                .mapToObj(score ->
                        new Calibration.Forecast(score, random.nextDouble() < WinChance.of(score, 0.6) ? 1 : 0))
                .toList();

        assertThat(Calibration.fit(forecasts)).isCloseTo(0.6f, within(0.05f));
    }

    private double loss(Backpropagation network) {
        network.forward(legal, legal.length);
        network.endBatch();
        return -Math.log(network.winChance()) - Math.log(network.chanceOfMove(BEST));
    }
}
