package tessera.studio.edit.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import tessera.record.Assessment;
import tessera.record.Fault;
import tessera.record.Glyph;
import tessera.record.Notation;
import tessera.rules.Rules;
import tessera.studio.core.board.GlyphStyles;
import tessera.studio.kit.control.Controls;
import tessera.text.Amounts;

/** One move in the text: its number, point, glyph, what it takes off the board, and its value. */
final class MoveCell extends HBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass BY_REVIEW = PseudoClass.getPseudoClass("by-review");

    private final Outline.Entry entry;
    private final List<String> facts = new ArrayList<>();
    private final Optional<MoveValues.Played> played;
    private final Text point;
    private final Text value = Controls.styled(new Text(), "value");
    private MoveValues.@Nullable Value worth;

    /** @param number what stands before the move; empty if its row or the move before it has said that */
    MoveCell(Outline.Entry entry, String number, Notation notation, Rules rules) {
        this.entry = entry;
        played = MoveValues.Played.of(entry);
        getStyleClass().add("move");
        if (!number.isEmpty()) {
            add(number, "number");
        }
        Glyph glyph = entry.glyph();
        point = add(entry.name(notation) + (glyph == null ? "" : glyph.symbol()), "point");
        if (glyph != null) {
            getStyleClass().addAll("judged", GlyphStyles.of(glyph));
            pseudoClassStateChanged(BY_REVIEW, entry.node().notes().glyph() == null);
            facts.add(glyph.title());
        }
        if (entry.captured() > 0) {
            add("×", "removal");
            facts.add("Captures " + Amounts.counted(entry.captured(), "stone"));
        }
        if (entry.poofed() > 0) {
            add("○", "removal");
            facts.add("Loses " + Amounts.counted(entry.poofed(), "stone")
                    + (rules.isWonByLine() ? " to a poof" : " by suicide"));
        }
        Assessment.in(entry.node().notes()).ifPresent(judgement -> {
            add(judgement.symbol(), "assessment");
            facts.add(judgement.inWords(rules::nameOf));
        });
        Fault fault = entry.fault();
        if (fault != null) {
            getStyleClass().add("illegal");
            facts.add("Illegal: " + fault.refusal().reason());
        }
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        setAccessibleText(
                (entry.side() == null ? "" : notation.label(rules, entry.number()) + " ") + entry.name(notation));
        setAccessibleHelp(String.join(". ", facts));
        // A tip is a window, and so too dear to make for every move that scrolls past.
        setOnMouseEntered(event -> explain());
    }

    Outline.Entry entry() {
        return entry;
    }

    void setCurrent(boolean current) {
        pseudoClassStateChanged(CURRENT, current);
    }

    void showValue(MoveValues values) {
        MoveValues.Value known = played.flatMap(values::of).orElse(null);
        if (worth == null && known != null) {
            getChildren().add(value);
        } else if (known == null) {
            getChildren().remove(value);
        }
        worth = known;
        value.setText(known == null ? "" : known.brief());
    }

    /** A box knows its own only once it has been laid out, and a flow asks before that. */
    @Override
    public double getBaselineOffset() {
        return snappedTopInset() + point.getBaselineOffset();
    }

    private Text add(String words, String styleClass) {
        Text text = Controls.styled(new Text(words), styleClass);
        getChildren().add(text);
        return text;
    }

    private void explain() {
        List<String> lines = new ArrayList<>(facts);
        if (worth != null) {
            lines.add(worth.inWords());
        }
        Tooltip.uninstall(this, null);
        if (!lines.isEmpty()) {
            Tooltip.install(this, new Tooltip(String.join("\n", lines)));
        }
    }
}
