package tessera.book;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tessera.format.GameReader;
import tessera.record.Game;
import tessera.record.NodePath;
import tessera.rules.Rules;

/** The share of a download's games whose position the shipped book still has, after each of the first stones. */
public final class BookBenchmark {
    private static final int STONES = 8;

    private BookBenchmark() {}

    public static void main(String[] args) {
        ShippedBooks books = new ShippedBooks();
        Map<Rules, List<Game>> games = GameReader.DEFAULT.read(Path.of(args[0])).games().stream()
                .filter(game -> game.countFaults() == 0 && game.countMoves() >= STONES)
                .collect(Collectors.groupingBy(Game::rules));
        games.forEach((rules, played) -> books.of(rules).ifPresent(book -> {
            System.out.printf("%s, %d games:", rules.id(), played.size());
            for (int stones = 2; stones <= STONES; stones++) {
                NodePath path = NodePath.of(new int[stones]);
                long known = played.stream()
                        .map(game -> game.standingAt(path).position())
                        .filter(position -> !book.movesAt(position).isEmpty())
                        .count();
                System.out.printf("  %d: %.1f%%", stones, 100.0 * known / played.size());
            }
            System.out.println();
        }));
    }
}
