package tessera.studio.library.explorer;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import tessera.engine.Candidate;
import tessera.engine.Limits;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.studio.core.engine.CandidateScores;
import tessera.studio.core.engine.EngineService;
import tessera.studio.core.engine.Priority;
import tessera.studio.core.study.WorkspaceViewModel;
import tessera.studio.kit.status.StatusViewModel;
import tessera.studio.kit.task.Background;
import tessera.studio.kit.task.TaskSlot;
import tessera.text.Failures;

/**
 * The engine's value of each of the explorer's moves: the store's, which knows the book, where it has one. Live analysis
 * looks at its few best moves only, so the others get a short search, which briefly goes first.
 */
public final class ChancesViewModel {
    private static final long NODES_A_MOVE = 40_000;
    private static final long PLAYOUTS_A_MOVE = 500;

    /** Live analysis gives its first candidates undisturbed, and a held arrow key starts no searches. */
    private static final Duration HEAD_START = Duration.ofMillis(400);

    private final WorkspaceViewModel workspace;
    private final EngineService engine;
    private final Background background;
    private final StatusViewModel status;
    private final TaskSlot search;
    private final ReadOnlyObjectWrapper<Map<Move, Candidate>> chances = new ReadOnlyObjectWrapper<>(Map.of());
    private Optional<Request> request = Optional.empty();
    private List<Candidate> searched = List.of();

    private record Request(Position position, Set<Move> moves) {}

    public ChancesViewModel(
            WorkspaceViewModel workspace, EngineService engine, Background background, StatusViewModel status) {
        this.workspace = workspace;
        this.engine = engine;
        this.background = background;
        this.status = status;
        search = new TaskSlot(background);
        engine.on().subscribe((was, now) -> restart());
        engine.known().changes().subscribe(changed -> publish());
    }

    /** For the side to move. A move that has not been judged is absent. */
    public ReadOnlyObjectProperty<Map<Move, Candidate>> chances() {
        return chances.getReadOnlyProperty();
    }

    /** Empty for a move that has not been judged. */
    String wordsFor(Move move) {
        Candidate candidate = chances.get().get(move);
        return candidate == null
                ? ""
                : engine.scores().words(request.orElseThrow().position(), candidate);
    }

    /** The colour of a move, beside the best of those that are listed. */
    String gradeOf(Move move) {
        Candidate candidate = chances.get().get(move);
        return candidate == null
                ? ""
                : CandidateScores.grade(
                        request.orElseThrow().position(),
                        candidate,
                        Collections.max(chances.get().values(), Comparator.comparingDouble(Candidate::winChance)));
    }

    void judge(Position position, List<Move> moves) {
        Set<Move> legal =
                moves.stream().filter(move -> position.refusal(move).isEmpty()).collect(Collectors.toSet());
        change(Optional.of(new Request(position, legal)));
    }

    void rest() {
        change(Optional.empty());
    }

    private void change(Optional<Request> wanted) {
        if (!wanted.equals(request)) {
            chances.set(Map.of());
            request = wanted;
            searched = List.of();
            restart();
        }
    }

    private void restart() {
        search.cancel();
        publish();
        request.ifPresent(asked -> background.later(HEAD_START, () -> {
            if (request.orElse(null) == asked
                    && engine.on().get()
                    && engine.failure(asked.position().rules()).isEmpty()) {
                search(asked);
            }
        }));
    }

    /** Each source may name another of the moves that mirror each other, so they are matched by what they lead to. */
    private void publish() {
        request.ifPresent(asked -> {
            Position position = asked.position();
            List<Candidate> stored = engine.known()
                    .valueOf(position)
                    .map(value -> value.known().analysis().candidates())
                    .orElse(List.of());
            Map<Long, Candidate> byResult = new HashMap<>();
            Stream.of(searched, stored)
                    .flatMap(List::stream)
                    .filter(known -> position.refusal(known.move()).isEmpty())
                    .forEach(known -> byResult.put(keyAfter(position, known.move()), known));
            Map<Move, Candidate> found = new HashMap<>();
            asked.moves()
                    .forEach(move -> Optional.ofNullable(byResult.get(keyAfter(position, move)))
                            .ifPresent(known -> found.put(move, known)));
            chances.set(found);
        });
    }

    private void search(Request asked) {
        Set<Move> open = new HashSet<>(asked.moves());
        open.removeAll(chances.get().keySet());
        if (open.isEmpty()) {
            return;
        }
        long each = asked.position().rules().isScored() ? PLAYOUTS_A_MOVE : NODES_A_MOVE;
        Limits limits = Limits.NONE.withOnlyMoves(open).withLines(open.size()).withNodes(each * open.size());
        search.hold(engine.run(
                        workspace.study(),
                        Priority.USUAL,
                        (searcher, job) -> searcher.analyse(asked.position(), limits)))
                .onDone(found -> {
                    searched = found.candidates();
                    publish();
                })
                .onFailed(failure -> status.warn("The explorer's moves were not judged: " + Failures.cause(failure)));
    }

    private static long keyAfter(Position position, Move move) {
        return PositionKey.of(position.play(move)).value();
    }
}
