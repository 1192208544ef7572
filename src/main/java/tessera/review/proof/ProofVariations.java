package tessera.review.proof;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tessera.record.Comment;
import tessera.record.Glyph;
import tessera.record.Node;
import tessera.record.Notes;
import tessera.record.Step;
import tessera.review.MoveTags;
import tessera.review.proof.ProofStep.Defence;
import tessera.rules.Move;
import tessera.rules.Position;

/**
 * Turns a proof into variations with notes. Each method gives the children of the node at which its step begins, and
 * keeps what the author has written at that node and below it.
 */
public record ProofVariations(ProofGuide guide) {
    /** Late in a line, a move that does no more than this needs no note. */
    private static final Set<String> PLAIN = Set.of(MoveTags.BLOCK, MoveTags.ONLY_MOVE, MoveTags.QUIET_MOVE);

    /**
     * Every defence that matters, and each that the author has played, to the end of the game.
     *
     * @param lines about how many lines there may be. The first choice of defences is always whole, and where a later
     *     one has no share left, only the longest defence is followed.
     */
    public List<Node> all(ProvedWin win, Node authors, int lines) {
        if (win.position().isOver()) {
            return List.of();
        }
        if (lines == 0 && !hasComments(authors)) {
            return tagged(win.position(), guide.line(win), authors);
        }
        return all(guide.explain(win), authors, lines);
    }

    /** As above, for a step that is explained already. */
    public List<Node> all(ProofStep step, Node authors, int lines) {
        Position defending = step.defending();
        Node written = follow(authors, step.win().position(), step.move());
        boolean lastStone = step.win().stones() - step.move().size() <= 1;
        Set<Move> tried = new LinkedHashSet<>();
        step.defences().stream()
                .limit(lines == 0 || lastStone ? 1 : Long.MAX_VALUE)
                .map(Defence::move)
                .forEach(tried::add);
        if (tried.isEmpty() && step.rest() != null && step.rest().stones() > 0) {
            tried.add(step.rest().points().get(0));
        }
        moves(written, defending).stream()
                .filter(move -> hasComments(child(written, defending, move)))
                .forEach(tried::add);
        List<Node> defences = new ArrayList<>();
        for (Move move : tried) {
            Node after = child(written, defending, move);
            int share = tried.size() == 1 ? lines : Math.max(0, lines - 1) / tried.size();
            defences.add(defence(step, move, after, answers(step.after(move).orElseThrow(), after, share)));
        }
        return turn(step, authors, defences);
    }

    /** One defence, and the win against it. */
    public List<Node> one(ProofStep step, Move defence, Node authors) {
        Node after = follow(authors, step.win().position(), step.move());
        return through(
                step,
                defence,
                authors,
                all(step.after(defence).orElseThrow(), child(after, step.defending(), defence), 0));
    }

    /** The step's turn and one defence, which lead on to these variations. */
    public static List<Node> through(ProofStep step, Move defence, Node authors, List<Node> onward) {
        Node after = child(follow(authors, step.win().position(), step.move()), step.defending(), defence);
        return turn(step, authors, List.of(defence(step, defence, after, onward)));
    }

    /** A study's node with these variations. Their notes replace those that an earlier proof left on the same moves. */
    public static Node merged(Node study, Node proof) {
        List<Node> children = new ArrayList<>(study.children());
        for (Node line : proof.children()) {
            int index = study.indexOf(line.step());
            if (index < 0) {
                children.add(line);
            } else {
                Node known = children.get(index);
                children.set(
                        index,
                        merged(known, line)
                                .withNotes(ProofComments.explained(known.notes(), Comment.in(line.notes()))));
            }
        }
        return study.withChildren(children);
    }

    /** The author's moves here that carry comments and are not among the right ones, marked so as not to count. */
    public static List<Node> withDoubted(List<Node> right, Node authors, Position position) {
        List<Node> all = new ArrayList<>(right);
        for (Move move : moves(authors, position)) {
            Node other = child(authors, position, move);
            if (hasComments(other)
                    && right.stream().noneMatch(node -> node.step().equals(other.step()))) {
                Glyph glyph = other.notes().glyph();
                all.add(other.rebuild((node, children) -> new Node(node.step(), kept(node), children))
                        .withNotes(kept(other).withGlyph(isDoubt(glyph) ? glyph : Glyph.DUBIOUS)));
            }
        }
        return all;
    }

    /** The author's own way of winning is kept, if it is as fast. */
    private List<Node> answers(ProvedWin win, Node authors, int lines) {
        if (!win.isWinnersTurn()) {
            return all(win, authors, lines);
        }
        ProvedWin chosen = moves(authors, win.position()).stream()
                .filter(move -> hasComments(child(authors, win.position(), move)))
                .filter(move -> move.equals(win.first()) || guide.winsWith(win, move))
                .findFirst()
                .map(win::startingWith)
                .orElse(win);
        return withDoubted(all(chosen, authors, lines), authors, win.position());
    }

    private static List<Node> turn(ProofStep step, Node authors, List<Node> defences) {
        List<Node> below = defences;
        List<Move> move = step.move();
        for (int i = move.size(); i > 0; i--) {
            Node written = follow(authors, step.win().position(), move.subList(0, i));
            below = List.of(explained(
                    written, i == move.size() ? step.note() : "", step.win().position(), below));
        }
        return below;
    }

    private static Node defence(ProofStep step, Move move, Node written, List<Node> onward) {
        return explained(written, step.noteOn(move), step.win().position(), onward);
    }

    private static List<Node> tagged(Position start, List<Move> line, Node authors) {
        List<Node> nodes = new ArrayList<>();
        Position position = start;
        Node written = authors;
        while (nodes.size() < line.size()) {
            List<Move> turn = position.turn().movesOf(line.subList(nodes.size(), line.size()));
            List<String> all = MoveTags.of(position, turn);
            String tags = PLAIN.containsAll(all) ? "" : ProofStep.inSentence(all);
            for (int i = 0; i < turn.size(); i++) {
                written = child(written, position, turn.get(i));
                nodes.add(explained(written, i == turn.size() - 1 ? tags : "", start, List.of()));
                position = position.play(turn.get(i));
            }
        }
        return nodes.isEmpty() ? List.of() : List.of(Node.chain(nodes));
    }

    private static Node explained(Node written, String note, Position position, List<Node> children) {
        Glyph glyph = written.notes().glyph();
        Notes notes = kept(written).withGlyph(isDoubt(glyph) ? null : glyph);
        return new Node(
                written.step(), ProofComments.explained(notes, ProofComments.of(note, position.rules())), children);
    }

    private static Notes kept(Node node) {
        return ProofComments.authors(node.notes()).withEngine(null);
    }

    private static boolean isDoubt(@Nullable Glyph glyph) {
        return glyph == Glyph.DUBIOUS || glyph == Glyph.MISTAKE || glyph == Glyph.BLUNDER;
    }

    private static boolean hasComments(Node tree) {
        for (Node node : tree.depthFirst()) {
            if (!ProofComments.authors(node.notes()).comment().isBlank()) {
                return true;
            }
        }
        return false;
    }

    private static List<Move> moves(Node node, Position position) {
        return node.children().stream()
                .map(Node::step)
                .flatMap(step -> step instanceof Step.Play play && play.side() == position.toMove()
                        ? Stream.of(play.move())
                        : Stream.<Move>empty())
                .filter(move -> position.refusal(move).isEmpty())
                .toList();
    }

    private static Node follow(Node from, Position start, List<Move> line) {
        Node node = from;
        Position position = start;
        for (Move move : line) {
            node = child(node, position, move);
            position = position.skipStone();
        }
        return node;
    }

    /** A bare node if the author has not played the move. */
    private static Node child(Node node, Position position, Move move) {
        Step step = new Step.Play(position.toMove(), move);
        return node.indexOf(step) < 0 ? Node.of(step) : node.children().get(node.indexOf(step));
    }
}
