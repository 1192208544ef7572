package tessera.engine.line;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.engine.Proof;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.eval.Evaluator;
import tessera.engine.line.search.MovePicker;
import tessera.engine.line.search.RootMove;
import tessera.engine.line.search.RootSearch;

/** Finds a job's candidates: it deepens the search, and has the prover check each win or loss that the search sees. */
final class Analyser {
    private static final int PROMISING = 2 * Evaluator.SCORE_PER_LOGIT;
    private static final int MIN_PROOF_NODES = 6000;
    private static final int FIRST_DEPTH_NODES = 20_000;

    /** Deeper than this, a search whose lines are all proved only looks for shorter proofs, which is the solver's job. */
    private static final int SETTLED_DEPTH = 24;

    private final Job job;
    private final Consumer<Analysis> progress;
    private final MoveProofs proofs;
    private final int[] moves;
    private final RootSearch root;

    Analyser(Job job, Consumer<Analysis> progress) {
        this.job = job;
        this.progress = progress;
        proofs = new MoveProofs(job);
        moves = RootMoves.of(job);
        root = new RootSearch(job.search, moves, job.limits.lines());
    }

    Analysis run() {
        job.despiteLimits(FIRST_DEPTH_NODES, root::deepen);
        job.callHelp(moves, job.limits.lines());
        Duration usualTime = job.limits.usualTime();
        if (usualTime != null) {
            chooseMove(new MoveClock(usualTime));
        } else {
            analyse();
        }
        return analysis();
    }

    private void analyse() {
        int[] everyMove = everyMoveBestFirst();
        for (int stones = 1; stones < MoveProofs.EXACT_STONES; stones++) {
            int length = stones;
            job.despiteLimits(Long.MAX_VALUE, () -> proofs.findWins(everyMove, length));
        }
        if (job.limits.onlyMoves().isEmpty()) {
            proofs.recallWin();
        }
        progress.accept(analysis());
        boolean shortWinsKnown = false;
        boolean open = true;
        while (open) {
            long share = Math.max(MIN_PROOF_NODES, job.budget.nodes() / 3);
            shortWinsKnown = shortWinsKnown
                    || job.budget.within(share, () -> proofs.findWins(everyMove, MoveProofs.EXACT_STONES));
            if (shortWinsKnown
                    && job.limits.onlyMoves().isEmpty()
                    && root.best().get(0).score() > PROMISING) {
                job.budget.within(share / 2, proofs::shortenByThreats);
            }
            for (RootMove move : root.best()) {
                job.budget.within(share / root.best().size(), () -> proofs.confirm(move));
            }
            Analysis analysis = analysis();
            progress.accept(analysis);
            open = mayDeepen() && !(shortWinsKnown && isSettled(analysis)) && root.deepen();
        }
    }

    private boolean isSettled(Analysis analysis) {
        return analysis.candidates().stream()
                .map(Candidate::proof)
                .allMatch(proof -> proof != null
                        && ((proof.wins() && proof.stones() <= MoveProofs.EXACT_STONES)
                                || root.depth() > Math.min(SETTLED_DEPTH, 2 * proof.stones() + 4)));
    }

    private void chooseMove(MoveClock clock) {
        boolean open = root.moveCount() > 1;
        while (open && mayDeepen() && root.deepen()) {
            progress.accept(analysis());
            open = clock.isWorthDeepening(root.best().get(0), job.elapsed());
        }
    }

    private boolean mayDeepen() {
        return root.depth() < Math.min(RootSearch.MAX_DEPTH, job.limits.depth()) && !job.budget.finished();
    }

    /** A short win can start far from the stones, where the search does not look. */
    private int[] everyMoveBestFirst() {
        if (!job.limits.onlyMoves().isEmpty()) {
            return moves;
        }
        MovePicker picker = new MovePicker();
        int[] cells = new int[new MoveLists(job.board).all(picker.moves())];
        picker.rate(cells.length, job.search.evaluator());
        Arrays.setAll(cells, i -> picker.next());
        return cells;
    }

    private Analysis analysis() {
        List<Candidate> candidates = new ArrayList<>(proofs.wins());
        for (RootMove move : root.best()) {
            Candidate proved = proofs.of(move.cell());
            if (proved == null) {
                candidates.add(new Candidate(Job.moves(move.line()), winChance(move.score()), null));
            } else if (proved.lossIn() != null) {
                candidates.add(proved);
            }
        }
        candidates.sort(Comparator.comparingDouble(Analyser::merit).reversed());
        List<Candidate> best = Candidate.differentTurns(candidates, job.position).stream()
                .limit(job.limits.lines())
                .toList();
        return new Analysis(job.position, best, root.depth(), job.workers.nodes(), job.elapsed());
    }

    private double winChance(int score) {
        return Candidate.asEstimate(job.evaluation.winChance(score));
    }

    private static double merit(Candidate candidate) {
        Proof proof = candidate.proof();
        if (proof == null) {
            return candidate.winChance();
        }
        return proof.wins() ? 1 + 1.0 / proof.stones() : -1.0 / (proof.stones() + 1);
    }
}
