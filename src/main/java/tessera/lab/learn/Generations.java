package tessera.lab.learn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tessera.engine.line.eval.Arithmetic;
import tessera.engine.line.eval.Evaluation;
import tessera.engine.line.eval.HandEvaluation;
import tessera.engine.line.eval.Layout;
import tessera.engine.line.eval.Network;
import tessera.engine.line.eval.Weights;
import tessera.rules.LineRules;
import tessera.store.AtomicFile;

/**
 * Generations of self-play and fitting. Each leaves its games and its network in a folder, and a later run in that
 * folder goes on from them.
 */
public final class Generations {
    private static final double EXPLORATION = 0.06;
    private static final int HELD_OUT_SHARE = 25;

    /**
     * One generation's recipe.
     *
     * @param nodes about how many nodes a self-play move gets
     * @param window how many generations' games are trained on, this one's included
     */
    public record Recipe(int games, int nodes, int window, double epochs, float rate) {}

    private final LineRules rules;
    private final Path folder;
    private final Consumer<String> log;
    private @Nullable Weights weights;
    private int generation;

    /** @param start the network that plays the first games, or null for the hand-written evaluation */
    public Generations(LineRules rules, Path folder, @Nullable Weights start, Consumer<String> log) throws IOException {
        this.rules = rules;
        this.folder = Files.createDirectories(folder);
        this.log = log;
        while (Files.exists(networkFile(generation + 1))) {
            generation++;
        }
        weights = generation == 0 ? start : Weights.read(networkFile(generation));
    }

    /** The newest network. */
    public Optional<Weights> weights() {
        return Optional.ofNullable(weights);
    }

    /** Plays and trains one more generation. */
    public void advance(Recipe recipe) throws IOException {
        generation++;
        long started = System.nanoTime();
        if (!Files.exists(gamesFile(generation))) {
            GameFile.write(gamesFile(generation), rules, play(recipe));
        }
        long played = System.nanoTime();
        List<PlayedGame> newest = GameFile.read(gamesFile(generation), rules);
        List<PlayedGame> heldOut = newest.subList(0, Math.max(1, newest.size() / HELD_OUT_SHARE));
        List<PlayedGame> games = new ArrayList<>(newest.subList(heldOut.size(), newest.size()));
        for (int earlier = Math.max(1, generation - recipe.window() + 1); earlier < generation; earlier++) {
            games.addAll(GameFile.read(gamesFile(earlier), rules));
        }
        float[] values = Trainer.awakened(weights == null ? new float[Layout.SIZE] : weights.values(), generation);
        Trainer trainer = new Trainer(rules, values, generation);
        Trainer.Loss before = trainer.measure(heldOut);
        trainer.fit(games, recipe.epochs(), recipe.rate());
        Trainer.Loss after = trainer.measure(heldOut);
        Weights trained = new Weights(values, 1);
        AtomicFile.write(networkFile(generation), trained.toBytes());
        weights = trained;
        log.accept(String.format(
                Locale.ROOT,
                "generation %d: %d stones in %.0f s, trained in %.0f s; held-out loss of value %.4f to %.4f, of moves %.3f to %.3f",
                generation,
                newest.stream().mapToInt(game -> game.moves().length).sum(),
                (played - started) / 1e9,
                (System.nanoTime() - played) / 1e9,
                before.value(),
                after.value(),
                before.policy(),
                after.policy()));
    }

    private List<PlayedGame> play(Recipe recipe) {
        Evaluation evaluation =
                weights == null ? new HandEvaluation(rules) : new Network(weights, rules, Arithmetic.fastest());
        SelfPlay selfPlay = new SelfPlay(rules, evaluation, recipe.nodes(), EXPLORATION, generation);
        return Stream.generate(selfPlay::play).limit(recipe.games()).toList();
    }

    private Path networkFile(int number) {
        return folder.resolve("generation-" + number + ".net");
    }

    private Path gamesFile(int number) {
        return folder.resolve("generation-" + number + ".games");
    }
}
