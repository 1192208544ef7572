package tessera.book;

import com.google.gson.Gson;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tessera.engine.Candidate;
import tessera.rules.LineRules;
import tessera.rules.Move;
import tessera.rules.Point;
import tessera.rules.Rules;
import tessera.text.Phrases;

/** A book as JSON lines: a heading, then one position a line. Only books that are built into the program are read. */
public final class BookFile {
    private static final int VERSION = 1;
    private static final Gson GSON = new Gson();

    /** How each position's line starts. */
    private static final String KEY = "{\"key\":\"";

    private record Heading(int version, String rules, long nodes) {}

    /** @param lines for each move, the play that is expected after it */
    private record PageJson(
            String key, String moves, int depth, Map<String, Double> winChances, Map<String, String> lines) {}

    private BookFile() {}

    public static String text(Book book) {
        StringBuilder text =
                new StringBuilder(GSON.toJson(new Heading(VERSION, book.rules().id(), book.nodes()))).append('\n');
        for (Book.Page page : book.pages()) {
            Map<String, Double> chances = new LinkedHashMap<>();
            Map<String, String> lines = new LinkedHashMap<>();
            for (Candidate known : page.moves()) {
                chances.put(known.move().toString(), known.winChance());
                lines.put(
                        known.move().toString(),
                        Phrases.spaced(known.line().subList(1, known.line().size())));
            }
            String key = HexFormat.of().toHexDigits(book.keyOf(page).value());
            text.append(GSON.toJson(new PageJson(key, Phrases.spaced(page.line()), page.depth(), chances, lines)))
                    .append('\n');
        }
        return text.toString();
    }

    static Book parse(String text) {
        String[] lines = text.split("\n");
        Heading heading = GSON.fromJson(lines[0], Heading.class);
        Map<Long, Supplier<Book.Page>> pages = new LinkedHashMap<>();
        for (String line : Arrays.asList(lines).subList(1, lines.length)) {
            pages.put(
                    HexFormat.fromHexDigitsToLong(line, KEY.length(), KEY.length() + 2 * Long.BYTES), () -> page(line));
        }
        return new Book((LineRules) Rules.parse(heading.rules()), heading.nodes(), pages);
    }

    private static Book.Page page(String json) {
        PageJson page = GSON.fromJson(json, PageJson.class);
        return new Book.Page(
                line(page.moves()),
                page.depth(),
                page.winChances().entrySet().stream()
                        .map(move -> new Candidate(
                                line(move.getKey() + " " + page.lines().get(move.getKey())), move.getValue(), null))
                        .toList());
    }

    static List<Move> line(String names) {
        return Arrays.stream(names.split(" "))
                .filter(name -> !name.isEmpty())
                .<Move>map(Point::of)
                .toList();
    }
}
