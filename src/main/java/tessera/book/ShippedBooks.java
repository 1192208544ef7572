package tessera.book;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tessera.engine.Analysis;
import tessera.rules.LineRules;
import tessera.rules.Position;
import tessera.rules.Rules;
import tessera.rules.Variant;

/** The books inside the program, each named after its variant and read when it is first wanted. */
public final class ShippedBooks {
    private final Map<Variant, Optional<Book>> books = new ConcurrentHashMap<>();

    /** The book for the variant and board, whatever the opening options. */
    public Optional<Book> of(Rules rules) {
        return rules instanceof LineRules lineRules
                ? books.computeIfAbsent(lineRules.variant(), ShippedBooks::read)
                        .filter(book -> book.rules().size() == rules.size())
                : Optional.empty();
    }

    /** What a book has found out about the position, for a store of analysis to start from. */
    public Optional<Analysis> analysisOf(Position position) {
        return of(position.rules()).filter(book -> book.fits(position)).flatMap(book -> book.analysisOf(position));
    }

    private static Optional<Book> read(Variant variant) {
        try (InputStream in = ShippedBooks.class.getResourceAsStream(variant.id() + ".jsonl")) {
            return in == null
                    ? Optional.empty()
                    : Optional.of(BookFile.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8)));
        } catch (IOException damagedProgram) {
            throw new UncheckedIOException(damagedProgram);
        }
    }
}
