package tessera.studio.analyse.lines;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import tessera.engine.Candidate;
import tessera.record.Cursor;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.board.LinePreview;
import tessera.studio.core.study.WorkspaceViewModel;

/** Shows a candidate's line on the board while the user points at it, there or in the list, and takes it up. */
public final class PreviewViewModel {
    private static final int NO_ROW = -1;

    private final WorkspaceViewModel workspace;
    private final AnalysisViewModel analysis;
    private final BoardViewModel board;
    private int row = NO_ROW;
    private boolean showing;
    private boolean dismissed;

    public PreviewViewModel(WorkspaceViewModel workspace, AnalysisViewModel analysis, BoardViewModel board) {
        this.workspace = workspace;
        this.analysis = analysis;
        this.board = board;
        workspace.onMove(this::leaveRow);
        analysis.analysis().subscribe(changed -> {
            if (!dismissed
                    && board.previewed().get().filter(LinePreview::stepped).isEmpty()) {
                refresh();
            }
        });
        Stream.<ObservableValue<?>>of(board.pointer(), board.hintsHidden(), board.tool())
                .forEach(value -> value.subscribe(changed -> refresh()));
    }

    public void pointAtRow(int index) {
        if (row != index) {
            row = index;
            refresh();
        }
    }

    public void leaveRow() {
        pointAtRow(NO_ROW);
    }

    /** Takes the line off the board. A deeper search does not bring it back while the pointer rests where it is. */
    public void dismiss() {
        board.endPreview();
        dismissed = true;
    }

    /** The candidate that is pointed at, or else the best. */
    public Optional<Candidate> chosen() {
        return pointed().or(() -> analysis.candidates().stream().findFirst());
    }

    /** With nothing pointed at, it is the best line that is stepped through. */
    public void step(int moves) {
        if (board.previewed().get().isEmpty() && !board.hintsHidden().get()) {
            chosen().ifPresent(this::show);
        }
        board.stepPreview(moves);
    }

    /** Plays the candidate's whole turn. */
    public void play(Candidate candidate) {
        take(
                candidate,
                cursor -> cursor.play(cursor.standing().position().turn().movesOf(candidate.line())));
    }

    /** Adds the line to the tree, or as much of it as the user has stepped through, and stays where it starts. */
    public void addLine(Candidate candidate) {
        List<Move> moves = board.previewed()
                .get()
                .filter(shown -> shown.stepped() && shown.line().indexOf(candidate.move()) == 0)
                .map(shown -> shown.line().subList(0, shown.shown()))
                .orElse(candidate.line());
        take(candidate, cursor -> cursor.play(moves).at(cursor.path()));
    }

    /** Adds the first moves of a line that the engine had from this position, though it may have changed its mind since. */
    public void addMoves(Position start, List<Move> moves) {
        if (!analysis.focus().threat().get()
                && analysis.focus().goBack()
                && workspace.here().position().equals(start)) {
            workspace.study().apply(cursor -> cursor.play(moves).at(cursor.path()));
        }
    }

    private void take(Candidate candidate, UnaryOperator<Cursor> edit) {
        if (!analysis.focus().threat().get()
                && analysis.candidates().contains(candidate)
                && analysis.focus().goBack()) {
            workspace.study().apply(edit);
        }
    }

    private Optional<Candidate> pointed() {
        List<Candidate> candidates = board.hintsHidden().get() ? List.of() : analysis.candidates();
        if (row != NO_ROW) {
            return candidates.stream().skip(row).findFirst();
        }
        return board.pointer()
                .get()
                .filter(point -> board.hasUsualTool()
                        && analysis.running().get()
                        && !analysis.focus().isAway())
                .flatMap(point -> candidates.stream()
                        .filter(candidate -> candidate.move().equals(point))
                        .findFirst());
    }

    private void refresh() {
        dismissed = false;
        Optional<Candidate> pointed = pointed();
        if (pointed.isPresent()) {
            show(pointed.get());
        } else if (showing) {
            board.endPreview();
            showing = false;
        }
    }

    private void show(Candidate candidate) {
        board.preview(analysis.analysis().get().orElseThrow().position(), candidate.line());
        showing = true;
    }
}
