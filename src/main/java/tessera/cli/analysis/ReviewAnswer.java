package tessera.cli.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import tessera.analysis.PracticalChance;
import tessera.cli.output.Answer;
import tessera.cli.output.JsonLine.Inline;
import tessera.cli.output.TextTable;
import tessera.record.EngineNote;
import tessera.record.Game;
import tessera.record.Glyph;
import tessera.record.Verdict;
import tessera.review.PlayedTurn;
import tessera.review.Review;
import tessera.rules.Move;
import tessera.rules.Side;
import tessera.text.Chances;
import tessera.text.Phrases;

/** One game's review. A Connect6 turn's verdict stands on its second stone. */
record ReviewAnswer(int number, Review review) implements Answer {
    private record ReviewJson(
            int game,
            String rules,
            SidesJson accuracy,
            @Inline @Nullable MeanLossJson go,
            @Nullable Integer turningPoint,
            List<StoneJson> moves,
            @Nullable String withheld) {}

    private record SidesJson(
            @Nullable Double first, @Nullable Double second) {}

    private record MeanLossJson(SidesJson meanPointsLost) {}

    private record StoneJson(
            int stone,
            Move move,
            double winChance,
            @Nullable Move best,
            @Nullable String mark,
            @Nullable String reason,
            @Nullable String verdict,
            @Nullable Double lost,
            @Inline @Nullable PointsJson go,
            @Nullable String text,
            List<Move> better,
            List<Move> line,
            double practicalChance,
            @Nullable Double practicalLost) {}

    private record PointsJson(
            @Nullable Double lead, @Nullable Double pointsLost) {}

    @Override
    public Record json() {
        List<StoneJson> moves = new ArrayList<>();
        for (PlayedTurn turn : review.line().turns()) {
            for (int stop = turn.from() + 1; stop <= turn.to(); stop++) {
                moves.add(json(stop, turn.stones().get(stop - turn.from() - 1)));
            }
        }
        return new ReviewJson(
                number,
                review.line().game().rules().id(),
                new SidesJson(
                        Math.round(review.accuracy(Side.FIRST) * 10) / 10.0,
                        Math.round(review.accuracy(Side.SECOND) * 10) / 10.0),
                isGo()
                        ? new MeanLossJson(new SidesJson(meanPointsLost(Side.FIRST), meanPointsLost(Side.SECOND)))
                        : null,
                review.turningPoint().map(judged -> stone(judged.turn().to())).orElse(null),
                moves,
                review.withheld().orElse(null));
    }

    private StoneJson json(int stop, Move move) {
        EngineNote note = note(stop);
        Optional<Verdict> verdict = Optional.ofNullable(note.verdict());
        Optional<Verdict.Kind> kind = verdict.map(Verdict::kind).filter(known -> known != Verdict.Kind.WITHHELD);
        return new StoneJson(
                stone(stop),
                move,
                note.winChance(),
                note(stop - 1).line().stream().findFirst().orElse(null),
                verdict.map(Verdict::glyph).map(Glyph::symbol).orElse(null),
                kind.filter(known -> known == Verdict.Kind.MISSED_WIN || known == Verdict.Kind.ALLOWED_WIN)
                        .map(Verdict.Kind::id)
                        .orElse(null),
                kind.map(Verdict.Kind::id).orElse(null),
                verdict.map(Verdict::lost).orElse(null),
                isGo()
                        ? new PointsJson(
                                note.lead(), verdict.map(Verdict::pointsLost).orElse(null))
                        : null,
                verdict.map(Verdict::reason).filter(text -> !text.isEmpty()).orElse(null),
                verdict.map(Verdict::better).orElse(List.of()),
                note.line(),
                rounded(practicalChance(stop)),
                review.verdicts().stream()
                        .filter(judged -> judged.turn().to() == stop)
                        .map(judged -> rounded(judged.practicalLost()))
                        .findFirst()
                        .orElse(null));
    }

    @Override
    public String text() {
        Game game = review.line().game();
        TextTable table = new TextTable(">Stone", "Move", ">" + colour(Side.FIRST), "Better", "");
        for (PlayedTurn turn : review.line().turns()) {
            EngineNote note = note(turn.to());
            Optional<Verdict> verdict = Optional.ofNullable(note.verdict());
            table.add(
                    stone(turn.to()),
                    Phrases.spaced(turn.stones())
                            + verdict.map(Verdict::glyph).map(Glyph::symbol).orElse(""),
                    chance(turn.to()) + points(note),
                    verdict.filter(Verdict::isMistake)
                            .map(found -> Phrases.spaced(turn.before().turn().movesOf(found.better())))
                            .orElse(""),
                    verdict.filter(found -> found.kind() != Verdict.Kind.WITHHELD)
                            .map(ReviewAnswer::reason)
                            .orElse(""));
        }
        return "Game " + number + ", " + game.rules().id() + "\n" + table.take() + "\nAccuracy: "
                + accuracy(Side.FIRST) + ", " + accuracy(Side.SECOND) + "."
                + review.turningPoint()
                        .map(judged -> " The game turned at stone "
                                + stone(judged.turn().to()) + ", "
                                + Phrases.all(judged.turn().stones()) + ".")
                        .orElse("")
                + review.withheld()
                        .map(why -> "\nNo move is marked: " + why + ". Raise --nodes, or use KataGo.")
                        .orElse("");
    }

    private String accuracy(Side side) {
        String name = review.line()
                .game()
                .info()
                .player(side)
                .map(known -> " (" + known + ")")
                .orElse("");
        Double lost = meanPointsLost(side);
        return String.format(Locale.ROOT, "%s%s %.0f", colour(side), name, review.accuracy(side))
                + (lost == null ? "" : " (losing " + lost + " points on an average move)");
    }

    private @Nullable Double meanPointsLost(Side side) {
        OptionalDouble mean = review.meanPointsLost(side);
        return mean.isPresent() ? Math.round(mean.getAsDouble() * 10) / 10.0 : null;
    }

    private boolean isGo() {
        return review.line().game().rules().isScored();
    }

    private static String points(EngineNote note) {
        Double lead = note.lead();
        return lead == null ? "" : String.format(Locale.ROOT, " %+6.1f", lead);
    }

    private static String reason(Verdict verdict) {
        Double lost = verdict.pointsLost();
        return verdict.reason() + (lost != null && verdict.isMistake() ? " (" + lost + " points lost)" : "");
    }

    private double practicalChance(int stop) {
        return PracticalChance.of(
                review.line().stops().get(stop).position(), note(stop).winChance());
    }

    private static double rounded(double chance) {
        return Math.round(chance * 10_000) / 10_000.0;
    }

    private String chance(int stop) {
        EngineNote.ForcedWin forced = note(stop).forced();
        if (forced == null) {
            return Chances.estimate(practicalChance(stop));
        }
        boolean wins = forced.winner() == Side.FIRST;
        return forced.stones() == 0 ? (wins ? "won" : "lost") : (wins ? "win in " : "loss in ") + forced.stones();
    }

    private String colour(Side side) {
        return review.line().game().rules().nameOf(side);
    }

    private int stone(int stop) {
        return review.line().stops().get(stop).standing().stones();
    }

    private EngineNote note(int stop) {
        return review.note(stop).orElseThrow();
    }
}
