package tessera.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tessera.engine.Candidate;
import tessera.engine.Proof;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.Rules;

class PracticalChanceTest {
    private static final Position PENTE = Rules.parse("pente").start();

    private static double of(double winChance, Proof proof) {
        return PracticalChance.of(PENTE, new Candidate(List.of(Point.of("K10")), winChance, proof));
    }

    @Test
    void itKeepsTheEnginesOrderAndBothSidesAddUpToOne() {
        List<Double> rising = new ArrayList<>();
        for (int thousandths = 500; thousandths <= 994; thousandths++) {
            double chance = thousandths / 1000.0;
            rising.add(of(chance, null));
            assertThat(of(chance, null) + of(1 - chance, null)).isCloseTo(1, within(1e-9));
        }
        for (int stones = 20; stones > 0; stones--) {
            rising.add(of(1, Proof.winIn(stones)));
            assertThat(of(1, Proof.winIn(stones)) + of(0, Proof.lossIn(stones))).isCloseTo(1, within(1e-9));
        }
        assertThat(rising).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void peopleScoreFarLessThanBestPlayWould() {
        assertThat(PracticalChance.of(PENTE, 0.86)).isBetween(0.55, 0.65);
        assertThat(PracticalChance.of(PENTE, 0.94)).isBetween(0.58, 0.68);
        assertThat(PracticalChance.of(PENTE, 0.994)).isBetween(0.8, 0.88);
    }

    @Test
    void aProofIsShownAsOneAndGoKeepsItsOwnFigures() {
        assertThat(PracticalChance.of(PENTE, 1)).isEqualTo(1);
        assertThat(PracticalChance.ofEstimate(PENTE.rules(), 1)).isEqualTo(PracticalChance.of(PENTE, 0.994));
        assertThat(PracticalChance.of(Rules.parse("go").start(), 0.86)).isEqualTo(0.86);
    }
}
