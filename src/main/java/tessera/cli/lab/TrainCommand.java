package tessera.cli.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tessera.cli.options.LineRulesOption;
import tessera.cli.output.Exit;
import tessera.cli.output.Terminal;
import tessera.engine.line.eval.Evaluations;
import tessera.engine.line.eval.VectorModule;
import tessera.engine.line.eval.Weights;
import tessera.lab.learn.Calibration;
import tessera.lab.learn.Generations;
import tessera.rules.LineRules;
import tessera.store.AtomicFile;
import tessera.text.UserException;

@Command(
        name = "train",
        description = "Trains a network on the engine's own games.",
        showDefaultValues = true,
        footer = {"  tessera train --rules keryo --folder runs/keryo -o keryo.net"})
public final class TrainCommand implements Callable<Integer> {
    private static final int CALIBRATION_NODES = 4000;

    private final Terminal terminal;

    @Mixin
    private LineRulesOption game = new LineRulesOption();

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "Keeps each generation's games and network. A later run goes on from them.")
    private Path folder = Path.of("training");

    @Option(
            names = "--from",
            paramLabel = "START",
            description = "What plays the first games: shipped, hand, or a network's file.")
    private String from = "shipped";

    @Option(names = "--generations", paramLabel = "N", description = "How many to add.")
    private int generations = 6;

    @Option(names = "--games", paramLabel = "N", description = "Self-play games in each generation.")
    private int games = 6000;

    @Option(names = "--nodes", paramLabel = "N", description = "About how many nodes a self-play move gets.")
    private int nodes = 600;

    @Option(names = "--window", paramLabel = "N", description = "How many generations' games are trained on.")
    private int window = 4;

    @Option(names = "--epochs", paramLabel = "N", description = "Passes over those games.")
    private double epochs = 3;

    @Option(names = "--rate", paramLabel = "X", description = "The highest learning rate.")
    private float rate = 0.003f;

    @Option(names = "--check-games", paramLabel = "N", description = "Fresh games to fit and check the win chance on.")
    private int checkGames = 600;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "Where the finished network goes.")
    private Path output = Path.of("");

    public TrainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (!VectorModule.obtain()) {
            throw new UserException("training needs Java's --add-modules=jdk.incubator.vector");
        }
        if (generations < 0 || games < 2 || checkGames < 2 || nodes < 1 || window < 1 || !(epochs > 0 && rate > 0)) {
            throw new UserException("training needs at least 2 games of each kind, and every other number above 0");
        }
        return train(game.rules());
    }

    private int train(LineRules rules) throws IOException {
        Generations training = new Generations(rules, folder, start(rules), this::report);
        for (int i = 0; i < generations; i++) {
            training.advance(new Generations.Recipe(games, nodes, window, epochs, rate));
        }
        Weights trained = training.weights().orElseThrow(() -> new UserException("there is no network yet to write"));
        AtomicFile.write(
                output,
                Calibration.calibrate(rules, trained, checkGames, CALIBRATION_NODES, this::report)
                        .toBytes());
        return Exit.DONE;
    }

    private @Nullable Weights start(LineRules rules) throws IOException {
        return switch (from) {
            case "hand" -> null;
            case "shipped" -> Evaluations.shipped(rules).orElse(null);
            default -> Weights.read(Path.of(from));
        };
    }

    private void report(String line) {
        terminal.println(line);
        terminal.flush();
    }
}
