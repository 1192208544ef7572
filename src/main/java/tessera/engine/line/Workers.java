package tessera.engine.line;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.eval.Evaluation;
import tessera.engine.line.proof.ProofTable;
import tessera.engine.line.proof.ProofTree;
import tessera.engine.line.proof.TreeProver;
import tessera.engine.line.search.Budget;
import tessera.engine.line.search.RootSearch;
import tessera.engine.line.search.Search;
import tessera.engine.line.search.TranspositionTable;
import tessera.engine.line.search.Tuning;
import tessera.rules.LineRules;
import tessera.rules.Position;

/**
 * The searches of one set of rules: the leader, which runs on the caller's thread, and any others. In analysis the others
 * search the same position and help only by filling the shared table: a move that one is at, another puts off.
 * In a proof they grow the same tree.
 */
final class Workers implements AutoCloseable {
    private final Search leader;
    private final List<Search> others = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "tessera-search");
        thread.setDaemon(true);
        return thread;
    });
    private final List<CompletableFuture<Void>> running = new ArrayList<>();
    private final Map<Search, TreeProver> provers = new HashMap<>();
    private volatile boolean dismissed;

    /** Those of the other threads' earlier tasks in this job. */
    private long earlierNodes;

    Workers(
            LineRules rules,
            Evaluation evaluation,
            Tuning tuning,
            TranspositionTable table,
            ProofTable proofs,
            int count) {
        for (int i = 0; i < count; i++) {
            GameBoard board = new GameBoard(rules);
            others.add(new Search(board, evaluation.evaluatorFor(board), table, new Budget(), tuning));
        }
        leader = others.remove(0);
        others.forEach(search -> provers.put(search, new TreeProver(search, proofs)));
    }

    Search leader() {
        return leader;
    }

    void begin(Position position, BooleanSupplier isOver) {
        leader.board().load(position);
        leader.budget().start(isOver);
        recall();
        earlierNodes = 0;
    }

    private void recall() {
        dismissed = false;
        earlierNodes +=
                others.stream().mapToLong(search -> search.budget().nodes()).sum();
        others.forEach(search -> search.budget().start(() -> dismissed));
    }

    /** Sets the other threads to work, until {@link #end}. */
    void help(Position position, int[] moves, int lines) {
        for (Search search : others) {
            running.add(CompletableFuture.runAsync(() -> deepen(search, position, moves, lines), threads));
        }
    }

    /** Takes the other threads off what they do, and sets them to grow this tree until {@link #end}. */
    void help(Position position, ProofTree tree) {
        end();
        recall();
        provers.forEach((search, prover) -> running.add(CompletableFuture.runAsync(
                () -> {
                    search.board().load(position);
                    prover.grow(tree);
                },
                threads)));
    }

    private static void deepen(Search search, Position position, int[] moves, int lines) {
        search.board().load(position);
        RootSearch root = new RootSearch(search, moves, lines);
        boolean open = true;
        while (open && root.depth() < RootSearch.MAX_DEPTH) {
            open = root.deepen();
        }
    }

    void end() {
        dismissed = true;
        try {
            CompletableFuture.allOf(running.toArray(CompletableFuture[]::new)).join();
        } finally {
            running.clear();
        }
    }

    long nodes() {
        long nodes = earlierNodes + leader.budget().nodes();
        for (Search search : others) {
            nodes += search.budget().publishedNodes();
        }
        return nodes;
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
