package tessera.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tessera.Positions.arranged;
import static tessera.Positions.points;
import static tessera.review.Reviews.turn;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tessera.analysis.PracticalChance;
import tessera.record.Glyph;
import tessera.record.NodePath;
import tessera.record.Verdict;
import tessera.record.Verdict.Kind;
import tessera.rules.Position;
import tessera.rules.Side;

/** Verdicts and reasons from findings that are given, so that no network has a say. First is always the mover. */
class TurnJudgeTest {
    private static final Position QUIET = arranged("pente", "K10 N10", "L9 G7");

    private static Finding estimate(double chance, String line) {
        return Finding.estimated(Side.FIRST, chance, List.copyOf(points(line)));
    }

    private static Finding proved(Side winner, int stones, String line) {
        return Finding.proved(winner, stones, List.copyOf(points(line)));
    }

    private static Verdict judged(Finding before, Finding after) {
        return new TurnJudge(turn(QUIET, "A1"), before, after, Optional.empty()).verdict();
    }

    @ParameterizedTest
    @CsvSource({"0.70,", "0.18,", "0.17,DUBIOUS", "0.055,DUBIOUS", "0.045,MISTAKE", "0.02,MISTAKE", "0.01,BLUNDER"})
    void marksFollowThePracticalChanceLostWhileLostKeepsItsScale(double after, Glyph mark) {
        Verdict verdict = judged(estimate(0.5, "K13"), estimate(after, "K12"));
        assertThat(verdict.glyph()).isEqualTo(mark);
        assertThat(verdict.lost()).isCloseTo(Math.max(0, 0.5 - after), within(1e-9));
    }

    @Test
    void proofsOutrankEstimates() {
        Finding won = proved(Side.FIRST, 4, "J12");
        Verdict missed = judged(won, estimate(0.994, "K12"));
        assertThat(missed.reason()).isEqualTo("missed a win in 4 with J12");
        assertThat(missed.glyph()).isEqualTo(Glyph.DUBIOUS);
        assertThat(judged(won, proved(Side.FIRST, 9, "K12")).glyph()).isNull();
        Finding lost = proved(Side.SECOND, 5, "K12");
        assertThat(judged(estimate(0.3, "K13"), lost).reason()).isEqualTo("allows a win in 5 with K12");
        assertThat(judged(proved(Side.SECOND, 9, "K13"), lost).kind()).isEqualTo(Kind.ALREADY_LOST);
        assertThat(judged(estimate(0.007, "K13"), lost).isMistake()).isFalse();
    }

    @Test
    void anOnlyMoveIsOneWhoseRivalFallsBehindButNotThePlainBlockOfAFour() {
        Finding best = estimate(0.6, "O10");
        Finding after = estimate(0.6, "K12");
        assertThat(new TurnJudge(turn(QUIET, "O10"), best, after, Optional.of(estimate(0.01, "K13")))
                        .verdict()
                        .reason())
                .isEqualTo("the only move: the next best, K13, leaves a chance of 25%");
        assertThat(new TurnJudge(turn(QUIET, "O10"), best, after, Optional.of(estimate(0.5, "K13")))
                        .verdict()
                        .kind())
                .isEqualTo(Kind.SOUND);
        PlayedTurn block = turn(arranged("pente", "J10", "K10 L10 M10 N10"), "O10");
        assertThat(new TurnJudge(block, best, after, Optional.of(estimate(0, "K13")))
                        .verdict()
                        .kind())
                .isEqualTo(Kind.SOUND);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pente    | K10         | J9 K9 L9       | A1    | M9       | M9       | allows a tessera at M9
            gomoku   | K10         | J9 K9 L9       | A1    | M9       | M9       | allows an open four at M9
            pente    | K10         | J10            | L10   | K13      | M10      | leaves the pair K10–L10 open to capture
            keryo    | K10 L10     | J10            | M10   | K13      | N10      | leaves the three stones K10–M10 open to capture
            pente    | J10         | K10 L10        | A1    | M10      | C3       | passes up the capture of the pair K10–L10
            pente    | A19         | K9 L9 M10 M11  | A1    | M9       | M9       | allows two trias at M9
            pente    | H9          | J9 K9 L9 M10 M11 | A1  | M9       | M9       | allows a four and a tria at M9
            pente    | A19         | K9 L9          | A1    | K13      | M9       | allows a tria at M9
            pente    | A19         | K9 L9          | A1    | K13      | M9 C3 N9 | allows M9: after M9 C3 comes a tessera at N9
            pente    | A19         | K9 L9 D4 E4    | A1    | K13      | M9 N9 F4 | gives Black the initiative, starting with a tria at M9
            pente    | K10         | A19            | L10   | K13      | M10 C3 J10 | allows M10: after M10 C3 comes the capture of the pair K10–L10
            pente    | K10 C4      | D4 E4          | L10   | K13      | M10 F4 J10 | gives Black the initiative, starting with an attack on the pair K10–L10 by M10
            pente    | K10         | A19            | L10   | K13      | M10      | allows an attack on the pair K10–L10 by M10
            pente    | K10 L10     | A19            | A1    | M10      | C3       | passes up a tria at M10
            pente    | K10         | A19            | A1    | L11      | L11      | leaves the key point L11 to Black
            pente    | K10         | A19            | A1    | L11      | C3       | is well met by C3; L11 was stronger
            poof     | K10         | J10 M10        | L10   | K13      | C3       | loses 2 stones to a poof
            connect6 | A19         | K9 L9          | A1 C1 | K13 K15  | M9 N9    | allows a double threat at M9 and N9
            """)
    void reasonsAreFactsOnTheBoard(
            String rules, String first, String second, String played, String better, String reply, String reason) {
        PlayedTurn turn = turn(arranged(rules, first, second), played);
        assertThat(new Reasons(turn, estimate(0.6, better), estimate(0.3, reply)).weaker())
                .isEqualTo(reason);
    }

    @Test
    void aCaptureThatComesAnywayIsNotTheReason() {
        PlayedTurn turn = turn(arranged("pente", "K10 L10", "J10"), "A1");
        assertThat(new Reasons(turn, estimate(0.6, "K13 M10"), estimate(0.3, "M10")).weaker())
                .doesNotContain("capture");
    }

    @Test
    void accuracyFollowsItsFormulaAndProofsCarryBackOverTheWinnersMoves() {
        Findings findings = new Findings(PlayedLine.through(Reviews.game("pente", "K10 L9 N10 M8 K13"), NodePath.ROOT));
        double[] chances = {0.5, 0.5, 0.8, 0.8};
        for (int stop = 0; stop < chances.length; stop++) {
            findings.keep(stop, estimate(chances[stop], "A1"));
        }
        findings.keep(5, proved(Side.FIRST, 6, ""));
        assertThat(findings.at(4).stones()).isEqualTo(7);
        assertThat(findings.at(3).isProved()).isFalse();
        Review review = TurnJudge.review(
                PlayedLine.through(Reviews.game("pente", "K10 L9 N10 M8 K13"), NodePath.ROOT), findings);
        double rootMeanSquare =
                Math.sqrt((Math.pow(practical(0.8) - 0.5, 2) + Math.pow(practical(1) - practical(0.8), 2)) / 2);
        assertThat(review.accuracy(Side.SECOND)).isCloseTo(100 * Math.exp(-3 * rootMeanSquare), within(0.01));
        assertThat(review.accuracy(Side.FIRST)).isEqualTo(100);
        assertThat(review.turningPoint().map(judged -> judged.turn().to())).contains(4);
    }

    private static double practical(double winChance) {
        return PracticalChance.ofEstimate(QUIET.rules(), winChance);
    }
}
