package tessera.play.computer;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tessera.play.rating.Rating;
import tessera.text.UserException;

/** One of the built-in opponents, known everywhere by an id such as {@code sparring:3}. */
public record Computer(Kind kind, int level) {
    public enum Kind {
        ENGINE("Engine", List.of(660, 900, 1250, 1500, 1800, 2200, 2650, 2950)),
        SPARRING("Sparring partner", List.of(490, 800, 960, 1150, 1330, 1510, 1790, 2110));

        private final String title;

        /** The gaps are those that {@code PlayersBenchmark} measured in tournament Pente. Only the 1500 of engine:4 is chosen. */
        private final List<Integer> firstRatings;

        Kind(String title, List<Integer> firstRatings) {
            this.title = title;
            this.firstRatings = firstRatings;
        }

        public String title() {
            return title;
        }
    }

    public static final int LEVELS = 8;

    /** The engine's levels, then the sparring partner's, each from the weakest up. */
    public static final List<Computer> ALL = Stream.of(Kind.values())
            .flatMap(kind -> IntStream.rangeClosed(1, LEVELS).mapToObj(level -> new Computer(kind, level)))
            .toList();

    public Computer {
        if (level < 1 || level > LEVELS) {
            throw new UserException("a level is from 1 to " + LEVELS + ", not " + level);
        }
    }

    public static Optional<Computer> find(String id) {
        return ALL.stream().filter(known -> known.id().equalsIgnoreCase(id)).findFirst();
    }

    /** @throws UserException with the cause, for people to read */
    public static Computer parse(String id) {
        return find(id).orElseThrow(() -> new UserException(
                "'" + id + "' is not a computer player: use engine:1 to engine:8 or sparring:1 to sparring:8"));
    }

    public String id() {
        return kind.name().toLowerCase(Locale.ROOT) + ":" + level;
    }

    /** Its kind and level, as in "Engine 3". The studio shows its {@link Persona} instead. */
    public String title() {
        return kind.title() + " " + level;
    }

    /** The next level up or down, as far as there is one. */
    public Computer stepped(int by) {
        return new Computer(kind, Math.max(1, Math.min(LEVELS, level + by)));
    }

    /** Where its rating starts in every variant. Rated games then correct it. */
    public Rating firstRating() {
        return new Rating(kind.firstRatings.get(level - 1), 200, Rating.NEWCOMER.volatility());
    }

    @Override
    public String toString() {
        return id();
    }
}
