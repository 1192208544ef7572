package tessera.lab.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.eval.Layout;
import tessera.rules.Captures;
import tessera.rules.LineRules;

/** Fits a network's weights to self-play games: its value to their outcomes and scores, its ratings to their choices. */
final class Trainer {
    private static final int BATCH = 1024;
    private static final int WARM_UP_BATCHES = 40;
    private static final float POLICY_WEIGHT = 0.12f;

    /** Where one side is this sure to win, many moves are as good as the search's choice, so that counts a third. */
    private static final float SURE = 0.98f;

    /** One replay of a game gives the positions this many stones apart: closer ones would teach the same twice. */
    private static final int STRIDE = 5;

    /** Mean cross-entropies. The value's has the targets' own entropy taken off, so 0 would be perfect. */
    record Loss(double value, double policy) {}

    private record Replay(PlayedGame game, int firstStone) {}

    /** What to do once the network has judged a position. */
    private interface Lesson {
        /** @param isEvaluated whether its value is worth learning: the search answers a four before it evaluates */
        void take(float target, boolean isEvaluated, int choice);
    }

    private final LineRules rules;
    private final GameBoard board;
    private final MoveLists lists;
    private final int[] moves = MoveLists.newList();
    private final float[] weights;
    private final float[] gradients = new float[Layout.SIZE];
    private final Backpropagation network;
    private final Random random;
    private Captures headStart = Captures.NONE;

    /** The weights are changed in place. */
    Trainer(LineRules rules, float[] weights, long seed) {
        this.rules = rules;
        this.weights = weights;
        board = new GameBoard(rules);
        lists = new MoveLists(board);
        network = new Backpropagation(board, weights, gradients);
        random = new Random(seed);
    }

    /** Gives a start to the weights that are zero, as in a new or a widened network: they could never learn. */
    static float[] awakened(float[] weights, long seed) {
        Random random = new Random(seed);
        float[] awake = weights.clone();
        for (int i = 0; i < awake.length; i++) {
            if (awake[i] == 0 && (Layout.isInSharedRow(i) || i >= Layout.FIRST_LAYER)) {
                awake[i] = (float) random.nextGaussian() * (i < Layout.CONTEXT ? 0.08f : 0.04f);
            }
        }
        return awake;
    }

    /** Trains on this many passes over the games, with a rate that falls from {@code rate} to nothing. */
    void fit(List<PlayedGame> games, double epochs, float rate) {
        List<Replay> replays = replaysOf(games);
        Adam adam = new Adam(weights);
        List<Muon> layers = List.of(
                new Muon(Layout.FIRST_LAYER, Layout.CHANNELS, Layout.HIDDEN),
                new Muon(Layout.SECOND_LAYER, Layout.HIDDEN, Layout.SECOND),
                new Muon(Layout.POLICY_LAYER, Layout.HIDDEN, Layout.TASTES));
        Lesson learn = (target, isEvaluated, choice) -> network.backward(
                target,
                isEvaluated ? 1 : 0,
                choice,
                Math.max(target, 1 - target) < SURE ? POLICY_WEIGHT : POLICY_WEIGHT / 3);
        long total = (long) (replays.size() * epochs);
        int samples = 0;
        int batches = 0;
        for (long done = 0; done < total; done++) {
            int next = (int) (done % replays.size());
            if (next == 0) {
                Collections.shuffle(replays, random);
            }
            samples += replay(replays.get(next), learn);
            if (samples >= BATCH) {
                network.endBatch();
                float now = rate * Math.min(1, (float) ++batches / WARM_UP_BATCHES) * (1 - (float) done / total);
                layers.forEach(layer -> layer.step(weights, gradients, now));
                adam.step(gradients, samples, now);
                samples = 0;
            }
        }
        network.endBatch();
    }

    Loss measure(List<PlayedGame> games) {
        DoubleSummaryStatistics value = new DoubleSummaryStatistics();
        DoubleSummaryStatistics policy = new DoubleSummaryStatistics();
        for (Replay replay : replaysOf(games)) {
            replay(replay, (target, isEvaluated, choice) -> {
                if (isEvaluated) {
                    value.accept(crossEntropy(target, network.winChance()) - crossEntropy(target, target));
                    policy.accept(crossEntropy(1, network.chanceOfMove(choice)));
                }
            });
        }
        network.endBatch();
        return new Loss(value.getAverage(), policy.getAverage());
    }

    private static double crossEntropy(double target, double chance) {
        double bounded = Math.max(1e-6, Math.min(1 - 1e-6, chance));
        return -target * Math.log(bounded) - (1 - target) * Math.log(1 - bounded);
    }

    private static List<Replay> replaysOf(List<PlayedGame> games) {
        List<Replay> replays = new ArrayList<>();
        for (PlayedGame game : games) {
            for (int stone = 0; stone < STRIDE; stone++) {
                replays.add(new Replay(game, stone));
            }
        }
        return replays;
    }

    /** Gives the number of positions that had something to teach. */
    private int replay(Replay replay, Lesson lesson) {
        PlayedGame game = replay.game();
        while (board.ply() > 0) {
            board.undo();
        }
        if (!game.headStart().equals(headStart)) {
            headStart = game.headStart();
            board.load(PlayedGame.start(rules, headStart));
        }
        float[] targets = game.targets();
        int taught = 0;
        for (int stones = replay.firstStone(); stones < targets.length; stones += STRIDE) {
            while (board.ply() < stones) {
                board.play(game.moves()[board.ply()]);
            }
            int answers = game.choices()[stones] == Grid.NONE ? 0 : lists.answers(moves);
            boolean isFree = answers == MoveLists.NO_THREAT;
            if (isFree || answers > 1) {
                int count = isFree ? lists.all(moves) : answers;
                Arrays.sort(moves, 0, count);
                network.forward(moves, count);
                lesson.take(board.side() == 0 ? targets[stones] : 1 - targets[stones], isFree, game.choices()[stones]);
                taught++;
            }
        }
        return taught;
    }
}
