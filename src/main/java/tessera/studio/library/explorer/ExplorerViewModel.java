package tessera.studio.library.explorer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import tessera.book.NamedOpening;
import tessera.book.ShippedBooks;
import tessera.library.Library;
import tessera.library.query.Exploration;
import tessera.library.query.Filter;
import tessera.library.query.GameAtPosition;
import tessera.library.query.Order;
import tessera.library.query.Results;
import tessera.practice.repertoire.StudyIndex;
import tessera.practice.repertoire.StudyMove;
import tessera.record.Game;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.Refusal;
import tessera.store.DatabaseException;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.study.Place;
import tessera.studio.kit.settings.Settings;
import tessera.studio.kit.status.StatusViewModel;
import tessera.studio.kit.task.Background;
import tessera.studio.kit.task.TaskSlot;
import tessera.studio.library.browser.LibraryViewModel;
import tessera.text.Failures;

/** Follows the cursor with what the library and the book know. It asks nothing while none of that would be seen. */
public final class ExplorerViewModel {
    private static final int USUAL_GAMES = 10;
    private static final int FURTHER_GAMES = 40;

    private final BoardViewModel board;
    private final LibraryViewModel library;
    private final ShippedBooks books;
    private final ChancesViewModel chances;
    private final StatusViewModel status;
    private final TaskSlot asker;
    private final StudyIndex.Reader indexes = new StudyIndex.Reader();
    private final BooleanProperty inSight = new SimpleBooleanProperty();
    private final StringProperty forbidden = new SimpleStringProperty("");
    private final BooleanProperty bestScoring;
    private final BooleanProperty newest;
    private final BooleanProperty figures;
    private final ReadOnlyBooleanWrapper current = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private Optional<ExplorerAnswer> answer = Optional.empty();
    private Optional<Move> previewed = Optional.empty();
    private boolean allMoves;
    private int games = USUAL_GAMES;

    public ExplorerViewModel(
            BoardViewModel board,
            LibraryViewModel library,
            ShippedBooks books,
            ChancesViewModel chances,
            StatusViewModel status,
            Background background,
            Settings settings) {
        this.board = board;
        this.library = library;
        this.books = books;
        this.chances = chances;
        this.status = status;
        asker = new TaskSlot(background);
        bestScoring = settings.flag("explorer.bestScoring", false);
        newest = settings.flag("explorer.newest", false);
        figures = settings.flag("explorer.figures", false);
        board.place().subscribe((was, now) -> {
            if (!now.isSameSpot(was)) {
                allMoves = false;
                games = USUAL_GAMES;
                previewed = Optional.empty();
                current.set(false);
                chances.rest();
                ask();
            } else if (now.node().children().size() != was.node().children().size()) {
                ask();
            }
        });
        Stream.<ObservableValue<?>>of(
                        inSight, forbidden, figures, newest, board.hintsHidden(), library.filter(), library.changes())
                .forEach(value -> value.subscribe((was, now) -> ask()));
        bestScoring.subscribe((was, now) -> list());
        ask();
    }

    public BooleanProperty inSight() {
        return inSight;
    }

    /** Why the explorer must show nothing, as during a rated game; empty if it may. */
    public StringProperty forbidden() {
        return forbidden;
    }

    /** Whether moves are listed by how well they score, and not by how often they were played. */
    public BooleanProperty bestScoring() {
        return bestScoring;
    }

    /** Whether the board shows the figures too. */
    public BooleanProperty figures() {
        return figures;
    }

    /** After a step, the last position's rows stay until the new ones come, so that the list does not blink. */
    public ReadOnlyObjectProperty<List<Row>> rows() {
        return rows.getReadOnlyProperty();
    }

    /** Whether the rows are those of the position on the board. */
    public ReadOnlyBooleanProperty isCurrent() {
        return current.getReadOnlyProperty();
    }

    /** Plays a row's move, opens its game, or follows its link. */
    public void choose(Row row) {
        if (!current.get() || !rows.get().contains(row)) {
            return;
        }
        if (row instanceof Row.Game found) {
            library.show(found.game().turned(), found.game().path());
        } else if (row instanceof Row.Link link) {
            link.effect().run();
        } else {
            moveOf(row).ifPresent(this::play);
        }
    }

    /** Shows the row's move on the board; null ends that. */
    public void pointAt(@Nullable Row row) {
        Position position = board.place().get().position();
        Optional<Move> move = Optional.ofNullable(row)
                .flatMap(this::moveOf)
                .filter(pointed -> current.get() && position.refusal(pointed).isEmpty());
        if (!move.equals(previewed)) {
            previewed = move;
            move.ifPresentOrElse(pointed -> board.preview(position, List.of(pointed)), board::endPreview);
        }
    }

    /** Where the study has the move's mirror image, that is followed, so that no second line grows beside it. */
    private Optional<Move> moveOf(Row row) {
        Position position = board.place().get().position();
        return row.own()
                .filter(own -> own.from().equals(position))
                .map(StudyMove::move)
                .or(row::moveToPlay);
    }

    private void play(Move move) {
        Place place = board.place().get();
        Optional<Refusal> refusal = place.position().refusal(move);
        if (refusal.isPresent()) {
            status.warn(move + " is illegal under this study's rules: "
                    + refusal.get().reason());
        } else {
            place.study().apply(cursor -> cursor.play(move));
        }
    }

    private boolean isWanted() {
        return (inSight.get() || figures.get())
                && !board.hintsHidden().get()
                && forbidden.get().isEmpty();
    }

    private void ask() {
        if (!isWanted()) {
            current.set(false);
            chances.rest();
            String hidden = board.hintsHidden().get() ? "Hints are hidden. The View menu shows them again." : "";
            String why = forbidden.get().isEmpty() ? hidden : forbidden.get();
            rows.set(why.isEmpty() ? List.of() : List.of(new Row.Hint(why)));
            return;
        }
        Place place = board.place().get();
        Filter filter = library.filter().getValue();
        Order order = newest.get() ? Order.NEWEST : Order.STRONGEST;
        int limit = inSight.get() ? games : 0;
        List<Game> chapters = List.copyOf(place.study().games());
        int shown = place.study().gameIndex();
        asker.run(() -> find(place, filter, order, limit, indexes.read(chapters, shown)))
                .onDone(this::receive);
    }

    /** A library that cannot be read must not take the book away too. */
    private ExplorerAnswer find(Place place, Filter filter, Order order, int limit, StudyIndex study) {
        Position position = place.position();
        boolean filtered = !filter.withFamily(null).equals(Filter.NONE);
        Exploration played = new Exploration(position, Results.NONE, List.of());
        List<GameAtPosition> found = List.of();
        String whyNone;
        try {
            Library open = library.library();
            played = open.explore(position, filter);
            found = played.games() == 0 || limit == 0 ? found : open.gamesAt(position, filter, order, limit);
            whyNone = open.size() == 0
                    ? "Import games to see what people play here, and how it goes. The Library page tells you how to get them from pente.org."
                    : "No game " + (filtered ? "that matches the filter" : "in the library")
                            + " reached this position.";
        } catch (DatabaseException failure) {
            whyNone = Failures.cause(failure);
            library.tellOf(failure);
        }
        return new ExplorerAnswer(
                played,
                found,
                whyNone,
                filtered,
                books.of(place.rules()),
                NamedOpening.along(place.game(), place.path()),
                study.movesFrom(position));
    }

    private void receive(ExplorerAnswer found) {
        if (isWanted() && found.position().equals(board.place().get().position())) {
            answer = Optional.of(found);
            current.set(true);
            list();
        }
    }

    private void list() {
        answer.filter(found -> current.get()).ifPresent(found -> {
            ExplorerAnswer.Links links =
                    new ExplorerAnswer.Links(this::showAllMoves, this::showMoreGames, () -> newest.set(!newest.get()));
            rows.set(found.rows(new ExplorerAnswer.Layout(bestScoring.get(), allMoves, newest.get(), links)));
            List<Move> moves = rows.get().stream()
                    .filter(row -> inSight.get() || row instanceof Row.Booked)
                    .flatMap(row -> row.moveToPlay().stream())
                    .toList();
            chances.judge(found.position(), moves);
        });
    }

    private void showAllMoves() {
        allMoves = true;
        list();
    }

    private void showMoreGames() {
        games += FURTHER_GAMES;
        ask();
    }
}
