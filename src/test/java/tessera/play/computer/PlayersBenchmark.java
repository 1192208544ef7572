package tessera.play.computer;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tessera.engine.Analysis;
import tessera.engine.Engine;
import tessera.engine.Limits;
import tessera.engine.Resources;
import tessera.engine.builtin.BuiltInEngine;
import tessera.play.Ending;
import tessera.play.GameInPlay;
import tessera.play.RefusedAct;
import tessera.play.Terms;
import tessera.play.TimeControl;
import tessera.rules.GoRules;
import tessera.rules.Position;
import tessera.rules.Rules;
import tessera.rules.Variant;
import tessera.text.UserException;

/**
 * Measures the computer players. {@code ladder KIND RULES GAMES [FROM TO]} plays each level against the one below,
 * {@code versus PLAYER PLAYER RULES GAMES} any two, {@code beginner GAMES} the weakest against a {@link Beginner}, and
 * {@code variants GAMES} all of them in every variant on a short clock, or {@code clock RULES GAMES} in one. Arguments for several runs are joined by commas.
 */
public final class PlayersBenchmark {
    /** In Go, level 8 is held to these, which can only understate it, so that a ladder takes minutes instead of hours. */
    private static final long MOST_PLAYOUTS = 6000;

    private final Engine one = capped();
    private final Engine two = capped();

    private PlayersBenchmark() {}

    public static void main(String[] args) {
        PlayersBenchmark benchmark = new PlayersBenchmark();
        for (String run : String.join(" ", args).split(",")) {
            benchmark.run(run.strip().split(" "));
        }
    }

    private void run(String[] args) {
        switch (args[0]) {
            case "ladder" -> {
                int to = args.length > 4 ? Integer.parseInt(args[5]) : Computer.LEVELS;
                for (int level = args.length > 4 ? Integer.parseInt(args[4]) : 2; level <= to; level++) {
                    versus(args[1] + ":" + level, args[1] + ":" + (level - 1), args[2], args[3]);
                }
            }
            case "versus" -> versus(args[1], args[2], args[3], args[4]);
            case "beginner" -> {
                for (String weakest : List.of("engine:1", "sparring:1")) {
                    report(
                            "beginner v " + weakest,
                            () -> Duel.match(
                                    untimed("pente+tournament"),
                                    new Beginner(new SplittableRandom(1)),
                                    Duel.of(Computer.parse(weakest), one, 2),
                                    Integer.parseInt(args[1])));
                }
            }
            case "clock" -> onTheClock(Rules.parse(args[1]), Integer.parseInt(args[2]));
            case "variants" ->
                Stream.<Rules>concat(Stream.of(Variant.values()).map(Variant::rules), Stream.of(new GoRules(9)))
                        .forEach(rules -> onTheClock(rules, Integer.parseInt(args[1])));
            default -> throw new UserException("unknown run: " + args[0]);
        }
    }

    private void versus(String player, String other, String rules, String games) {
        report(
                player + " v " + other + " in " + rules,
                () -> Duel.match(
                        untimed(rules),
                        Duel.of(Computer.parse(player), one, 1),
                        Duel.of(Computer.parse(other), two, 2),
                        Integer.parseInt(games)));
    }

    /** Every player gets its turn in both seats. Here the clock alone limits level 8. */
    private static void onTheClock(Rules rules, int games) {
        long started = System.nanoTime();
        Terms terms = Terms.of(rules, TimeControl.parse(rules instanceof GoRules ? "2s" : "1s"), true);
        Map<Ending.Reason, Integer> endings = new EnumMap<>(Ending.Reason.class);
        int illegal = 0;
        try (BuiltInEngine engine = new BuiltInEngine(new Resources(1, 16))) {
            engine.prepare(terms.rules());
            int players = Computer.ALL.size();
            for (int game = 0; game < games; game++) {
                try {
                    GameInPlay played = Duel.play(
                            terms,
                            Duel.of(Computer.ALL.get(game % players), engine, game),
                            Duel.of(Computer.ALL.get((3 * game + game / players + 5) % players), engine, -game));
                    endings.merge(played.ending().orElseThrow().reason(), 1, Integer::sum);
                } catch (RefusedAct refused) {
                    illegal++;
                    System.out.println("game " + game + ": " + refused.getMessage());
                }
            }
        }
        System.out.printf(
                "%-22s %d games, %d illegal, %d lost on time, %s, %.1f s%n",
                terms.rules().id(),
                games,
                illegal,
                endings.getOrDefault(Ending.Reason.TIME, 0),
                endings,
                (System.nanoTime() - started) / 1e9);
    }

    private static void report(String title, Supplier<double[]> match) {
        long started = System.nanoTime();
        double[] scores = match.get();
        double mean = Arrays.stream(scores).average().orElseThrow();
        double variance = Arrays.stream(scores)
                .map(score -> Math.pow(score - mean, 2))
                .average()
                .orElseThrow();
        System.out.printf(
                "%-46s %5.1f%% +- %4.1f in %d games, %.1f s%n",
                title,
                100 * mean,
                100 * Math.sqrt(variance / scores.length),
                scores.length,
                (System.nanoTime() - started) / 1e9);
    }

    private static Terms untimed(String rules) {
        return Terms.of(Rules.parse(rules), TimeControl.NONE, false);
    }

    private static Engine capped() {
        Engine engine = new BuiltInEngine(new Resources(1, 16));
        return new Engine() {
            @Override
            public boolean plays(Rules rules) {
                return engine.plays(rules);
            }

            @Override
            public Analysis analyse(
                    Position position, Limits limits, BooleanSupplier cancelled, Consumer<Analysis> progress) {
                long most = position.rules() instanceof GoRules ? MOST_PLAYOUTS : Long.MAX_VALUE;
                return engine.analyse(position, limits.withNodes(Math.min(most, limits.nodes())), cancelled, progress);
            }

            @Override
            public void close() {
                engine.close();
            }
        };
    }
}
