package tessera.club.game;

import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tessera.analysis.PracticalChance;
import tessera.club.storage.Transaction;
import tessera.club.storage.TransactionQueue;
import tessera.club.wire.Json;
import tessera.club.wire.Rejection;
import tessera.club.wire.ReviewState;
import tessera.engine.builtin.BuiltInEngine;
import tessera.play.ScoreSheet;
import tessera.record.EngineNote;
import tessera.record.Game;
import tessera.record.MoveNumber;
import tessera.record.NodePath;
import tessera.record.Notation;
import tessera.record.Verdict;
import tessera.review.PlayedLine;
import tessera.review.PlayedTurn;
import tessera.review.Review;
import tessera.review.Reviewer;
import tessera.rules.Side;

/** Reviews finished games on request, one at a time and each only once, in short turns between the computers' moves. */
public final class Reviews implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Reviews.class);
    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final int MOST_FOR_ONE_MEMBER = 3;

    private record Request(String member, ReviewState state) {}

    private final TransactionQueue transactions;
    private final ClubGames games;
    private final ProcessorShare share;
    private final Map<Long, Request> unfinished = new ConcurrentHashMap<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> new Thread(work, "club-reviews"));

    public Reviews(TransactionQueue transactions, ClubGames games, ProcessorShare share) {
        this.transactions = transactions;
        this.games = games;
        this.share = share;
    }

    public ReviewState of(Transaction transaction, long id) throws SQLException {
        if (!games.named(transaction, id).play().isOver()) {
            throw Rejection.conflict("a game can be reviewed once it is over");
        }
        Request request = unfinished.get(id);
        return transaction
                .sql()
                .first(
                        "SELECT review FROM reviews WHERE game = ?",
                        row -> Json.read(row.getString(1), ReviewState.class),
                        id)
                .orElse(request == null ? ReviewState.NONE : request.state());
    }

    /** Asking again changes nothing. */
    public ReviewState ask(Transaction transaction, String member, long id) throws SQLException {
        ReviewState known = of(transaction, id);
        if (!known.equals(ReviewState.NONE)) {
            return known;
        }
        if (unfinished.values().stream()
                        .filter(request -> request.member().equals(member))
                        .count()
                >= MOST_FOR_ONE_MEMBER) {
            throw Rejection.tooMany("you are waiting for " + MOST_FOR_ONE_MEMBER + " reviews already");
        }
        ClubGame game = games.named(transaction, id);
        ReviewState waiting = ReviewState.unfinished("waiting", 0);
        transaction.put(unfinished, id, new Request(member, waiting));
        transaction.afterwards(() -> thread.execute(() -> work(member, game)));
        return waiting;
    }

    @Override
    public void close() {
        thread.shutdownNow();
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void work(String member, ClubGame game) {
        try {
            String json = Json.write(describe(review(member, game)));
            transactions.run(transaction ->
                    transaction.sql().update("INSERT OR REPLACE INTO reviews VALUES (?, ?)", game.id(), json));
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException fault) {
            if (!thread.isShutdown()) {
                LOG.error("game {} was not reviewed", game.id(), fault);
            }
        } finally {
            unfinished.remove(game.id());
        }
    }

    private Review review(String member, ClubGame game) throws InterruptedException {
        PlayedLine line =
                PlayedLine.through(ScoreSheet.of(game.play(), game.one(), game.two(), ZoneOffset.UTC), NodePath.ROOT);
        share.take();
        try (BuiltInEngine engine = new BuiltInEngine(Computers.RESOURCES)) {
            return new Reviewer(engine, Reviewer.usualAllowance(line.game().rules()), this::giveWay)
                    .review(
                            line,
                            progress -> unfinished.put(
                                    game.id(),
                                    new Request(member, ReviewState.unfinished("running", progress.share()))));
        } finally {
            share.giveBack();
        }
    }

    /** The search asks often whether to stop, which is where it can be held up. Says whether the club is closing. */
    private synchronized boolean giveWay() {
        if (!thread.isShutdown() && share.nanosUsed() > TURN_NANOS) {
            try {
                share.giveBack();
                share.take();
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        }
        return thread.isShutdown();
    }

    private static ReviewState describe(Review review) {
        List<Double> chances = new ArrayList<>();
        for (int stop = 0; stop < review.notes().size(); stop++) {
            double chance = review.note(stop).map(EngineNote::winChance).orElse(0.5);
            chances.add(PracticalChance.of(review.line().stops().get(stop).position(), chance));
        }
        return new ReviewState(
                "done",
                1,
                chances,
                List.of(Math.round(review.accuracy(Side.FIRST)), Math.round(review.accuracy(Side.SECOND))),
                review.mistakes().stream()
                        .map(judged -> describe(review.line().game(), judged))
                        .toList(),
                review.withheld().orElse(null));
    }

    private static ReviewState.Mistake describe(Game game, Review.Judged judged) {
        PlayedTurn turn = judged.turn();
        Verdict verdict = judged.verdict();
        return new ReviewState.Mistake(
                turn.to(),
                Notation.USUAL.label(
                        game.rules(), MoveNumber.at(game, turn.end().path())),
                GameStates.names(turn.stones()),
                Objects.requireNonNull(verdict.glyph()).symbol(),
                judged.practicalLost(),
                verdict.reason(),
                GameStates.names(turn.before().turn().movesOf(verdict.better())));
    }
}
