package tessera.lab.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import tessera.engine.line.board.Grid;
import tessera.engine.line.eval.Arithmetic;
import tessera.engine.line.eval.Evaluation;
import tessera.engine.line.eval.Network;
import tessera.engine.line.eval.Weights;
import tessera.engine.line.eval.WinChance;
import tessera.engine.line.search.Scores;
import tessera.rules.LineRules;

/** Fits a network's win chances to the results of fresh games, and checks the fit on as many more. */
public final class Calibration {
    /** No generation has this number, so these games were never trained on. */
    private static final long SEED = -1;

    private static final int BANDS = 5;

    /** A search's score and what came of it, both for the side that it favoured. */
    record Forecast(int score, double result) {}

    private Calibration() {}

    public static Weights calibrate(LineRules rules, Weights weights, int games, int nodes, Consumer<String> log) {
        Evaluation network = new Network(weights, rules, Arithmetic.fastest());
        SelfPlay selfPlay = new SelfPlay(rules, network, nodes, 0, SEED);
        float confidence = fit(forecasts(selfPlay, games / 2));
        log.accept(String.format(Locale.ROOT, "confidence %.2f; in %d other games:", confidence, games / 2));
        List<Forecast> check = forecasts(selfPlay, games / 2);
        for (int band = 0; band < BANDS; band++) {
            int wanted = band;
            List<Forecast> within = check.stream()
                    .filter(forecast ->
                            Math.min(BANDS - 1, (int) ((WinChance.of(forecast.score(), confidence) - 0.5) * 2 * BANDS))
                                    == wanted)
                    .toList();
            log.accept(String.format(
                    Locale.ROOT,
                    "  said %.0f%%, scored %.0f%% (%d positions)",
                    100
                            * within.stream()
                                    .mapToDouble(forecast -> WinChance.of(forecast.score(), confidence))
                                    .average()
                                    .orElse(0),
                    100
                            * within.stream()
                                    .mapToDouble(Forecast::result)
                                    .average()
                                    .orElse(0),
                    within.size()));
        }
        return new Weights(weights.values(), confidence);
    }

    private static List<Forecast> forecasts(SelfPlay selfPlay, int games) {
        List<Forecast> forecasts = new ArrayList<>();
        for (int played = 0; played < games; played++) {
            PlayedGame game = selfPlay.play();
            for (int i = 0; i < game.moves().length; i++) {
                int score = game.scores()[i];
                if (game.choices()[i] != Grid.NONE && !Scores.isDecided(score)) {
                    forecasts.add(new Forecast(Math.abs(score), score >= 0 ? game.result() : 1 - game.result()));
                }
            }
        }
        return forecasts;
    }

    /** The confidence, to a hundredth, with the least squared error. A likelihood would be ruled by a few upsets. */
    static float fit(List<Forecast> forecasts) {
        float best = 1;
        double leastLoss = Double.POSITIVE_INFINITY;
        for (int hundredths = 10; hundredths <= 300 && !forecasts.isEmpty(); hundredths++) {
            float confidence = hundredths / 100f;
            double loss = forecasts.stream()
                    .mapToDouble(
                            forecast -> Math.pow(forecast.result() - WinChance.of(forecast.score(), confidence), 2))
                    .sum();
            if (loss < leastLoss) {
                leastLoss = loss;
                best = confidence;
            }
        }
        return best;
    }
}
