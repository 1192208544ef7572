package tessera.analysis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.engine.Limits;
import tessera.engine.Solution;
import tessera.engine.line.eval.Evaluations;
import tessera.rules.Attempt;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.PositionHistory;
import tessera.rules.Side;
import tessera.rules.Turn;

/** A position with its name in the store. It turns results into the standard orientation, and back. */
record Located(Position position, String engine, StoreKey key) {
    static Located of(Position position, String engine) {
        return new Located(position, engine, StoreKey.of(position, engine));
    }

    Located after(Move standard) {
        return of(position.play(key.images(List.of(standard)).get(0)), engine);
    }

    boolean allows(Move standard) {
        return !legalPart(key.images(List.of(standard)).get(0)).isEmpty();
    }

    /** What a search found. One that was held to some moves says nothing of the others. */
    KeptPosition found(Analysis found, Limits limits, long allowedNodes, int network) {
        List<Valuation> values = new ArrayList<>();
        for (Candidate candidate : found.candidates()) {
            values.add(Valuation.of(candidate, SearchEffort.of(found, candidate, network), values.size()));
        }
        boolean whole = limits.onlyMoves().isEmpty() && !values.isEmpty();
        return kept(whole ? List.of(KeptSearch.of(found, values, limits.lines(), allowedNodes)) : List.of(), values);
    }

    KeptPosition found(Solution solution) {
        Valuation value = new Valuation(
                0, solution.proof(), null, new SearchEffort(0, 0, solution.nodes()), 0, solution.line(), null, 0);
        return kept(List.of(), List.of(value)).withVerdict(solution.proof(), null, solution.shortest());
    }

    /** It counts as handed down and not as searched here, so that it never stands in for a search that is asked for. */
    KeptPosition fromBook(Analysis page) {
        KeptPosition found = found(page, Limits.NONE, 0, Evaluations.GENERATION);
        KeptSearch search = found.searches().get(0);
        KeptSearch handed = new KeptSearch(
                KeptSearch.HANDED_DOWN,
                search.effort(),
                search.depth(),
                search.cap(),
                search.rest(),
                search.nodes(),
                0,
                0);
        return KeptPosition.of(key.size(), List.of(handed), found.moves());
    }

    /** What a known move of an earlier position expects here. */
    KeptPosition handedDown(KeptMove before) {
        return before.handedDown(key.size())
                .map(value -> value.withLine(key.images(value.line()).get(0)))
                .map(value -> kept(List.of(KeptSearch.handedDown(value, position.rules())), List.of(value))
                        .withVerdict(value.proof(), value.claim(), false))
                .filter(kept -> !kept.moves().isEmpty())
                .orElse(KeptPosition.empty(key.size()));
    }

    /** @param values with lines in the position's own orientation */
    KeptPosition kept(List<KeptSearch> searches, List<Valuation> values) {
        List<KeptMove> moves = new ArrayList<>();
        for (Valuation value : values) {
            List<Move> line = legalPart(value.line());
            if (!line.isEmpty()) {
                moves.add(KeptMove.of(position, key, engine, line, value));
            }
        }
        return KeptPosition.of(key.size(), searches, moves);
    }

    /** The move that led here and, in Connect6, the other stone of its turn: each with its position, the last first. */
    List<Map.Entry<Located, KeptPosition>> lastTurn() {
        List<PositionHistory.Entry> played = position.history().moves();
        List<Map.Entry<Located, KeptPosition>> turn = new ArrayList<>();
        Position reached = position.history().origin();
        for (int i = 0; i < played.size(); i++) {
            Move move = played.get(i).move();
            if (played.get(i).side() == reached.toMove()
                    && played.size() - i <= position.rules().stonesPerTurn()) {
                Located before = of(reached, engine);
                KeptMove known = KeptMove.of(reached, before.key, engine, List.of(move), null);
                turn.add(0, Map.entry(before, KeptPosition.of(key.size(), List.of(), List.of(known))));
            }
            reached = ((Attempt.Played)
                            position.rules().attempt(reached, played.get(i).side(), move))
                    .position();
        }
        return turn;
    }

    /** The positions before each stone of the last turn; without a history, all that one stone could have come from. */
    List<Located> before() {
        Side mover = position.history().moves().stream()
                .reduce((earlier, later) -> later)
                .map(PositionHistory.Entry::side)
                .orElse(null);
        if (mover != null) {
            return lastTurn().stream()
                    .map(Map.Entry::getKey)
                    .takeWhile(before -> before.position.toMove() == mover)
                    .toList();
        }
        Turn last = Turn.of(position.toMove().opponent());
        return position.board().pointsOf(last.side()).stream()
                .flatMap(stone -> Stream.of(
                                position.rules().arrange(position.board().with(stone, null), last, position.captures()))
                        .filter(before -> before.attempt(stone) instanceof Attempt.Played played
                                && played.position().equals(position)))
                .map(before -> of(before, engine))
                .toList();
    }

    Optional<KnownPosition> known(KeptPosition kept) {
        List<Candidate> candidates = kept.ranked().stream()
                .flatMap(each ->
                        candidate(each.value(), key.images(each.value().line()).get(0)).stream())
                .toList();
        Optional<KeptSearch> search = kept.bestSearch();
        Analysis analysis = new Analysis(
                position,
                Candidate.differentTurns(candidates, position),
                search.map(KeptSearch::depth).orElse(0),
                search.map(KeptSearch::nodes).orElse(0L),
                Duration.ofMillis(search.map(KeptSearch::millis).orElse(0L)));
        return kept.value()
                .filter(value -> !candidates.isEmpty())
                .map(value -> new KnownPosition(
                        analysis,
                        engine,
                        (double) value.chance() / Valuation.CERTAIN,
                        value.proof(),
                        value.proof() != null && value.proof().equals(kept.shortest()),
                        value.claim()));
    }

    /** The value of a move, which may be kept as one of its mirror images, or as the second stone of a turn. */
    Optional<Valuation> valueOf(KeptPosition kept, Move move) {
        return kept.ranked().stream()
                .map(KeptPosition.Ranked::value)
                .flatMap(value -> key.images(value.line()).stream()
                        .flatMap(this::inEitherOrder)
                        .filter(line -> line.get(0).equals(move))
                        .map(this::legalPart)
                        .filter(line -> !line.isEmpty())
                        .map(value::withLine))
                .findFirst();
    }

    private Stream<List<Move>> inEitherOrder(List<Move> line) {
        if (position.turn().stonesLeft() < 2 || line.size() < 2) {
            return Stream.of(line);
        }
        List<Move> swapped = new ArrayList<>(line);
        Collections.swap(swapped, 0, 1);
        return Stream.of(line, swapped);
    }

    private Optional<Candidate> candidate(Valuation value, List<Move> line) {
        List<Move> legal = legalPart(line);
        return legal.isEmpty()
                ? Optional.empty()
                : Optional.of(value.withLine(legal).toCandidate());
    }

    /** A line may come from outside, or in Go from a game in which another board was the one not to repeat. */
    private List<Move> legalPart(List<Move> line) {
        Position reached = position;
        int legal = 0;
        while (legal < line.size() && reached.attempt(line.get(legal)) instanceof Attempt.Played played) {
            reached = played.position();
            legal++;
        }
        return line.subList(0, legal);
    }
}
