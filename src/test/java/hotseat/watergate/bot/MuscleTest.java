package hotseat.watergate.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Lane;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MuscleTest {
    private static final Muscle MUSCLE = new Study(Scenes.DUEL).muscle();

    private static long steps(String card, int kind) {
        return IntStream.rangeClosed(1, 10)
                .filter(steps -> Bits.has(MUSCLE.cardsPulling(kind, steps), Scenes.PACK.card(card)))
                .count();
    }

    @Test
    void aValuePullsEitherMarkerAndEvidenceOfItsColour() {
        assertThat(steps("nixon-dean", Lane.INITIATIVE.index())).isEqualTo(3);
        assertThat(steps("nixon-dean", Muscle.evidence(Colour.BLUE.bit() | Colour.GREEN.bit(), true)))
                .isEqualTo(3);
        assertThat(steps("nixon-dean", Muscle.evidence(Colour.GREEN.bit(), true)))
                .isZero();
    }

    @Test
    void anActionPullsOnlyWhatItNames() {
        assertThat(steps("gambit", Lane.MOMENTUM.index())).isEqualTo(9);
        assertThat(steps("gambit", Lane.INITIATIVE.index())).isEqualTo(4);
        assertThat(steps("missing-tape", Muscle.evidence(Colour.GREEN.bit(), true)))
                .isEqualTo(9);
        assertThat(steps("missing-tape", Muscle.evidence(Colour.GREEN.bit(), false)))
                .isEqualTo(3);
        assertThat(steps("missing-tape", Muscle.evidence(Colour.BLUE.bit(), true)))
                .isZero();
    }

    @Test
    void theChanceOfHoldingACardIsThatOfAllHands() {
        int unseen = (1 << 9) - 1;
        for (int wanted : new int[] {0, 0b1, 0b10110, 0b111111100}) {
            for (int held = 0; held <= 5; held++) {
                int size = held;
                double share = IntStream.rangeClosed(0, unseen)
                        .filter(hand -> Integer.bitCount(hand) == size)
                        .map(hand -> (hand & wanted) == 0 ? 0 : 1)
                        .average()
                        .orElseThrow();
                assertThat((double) Muscle.chance(wanted, unseen, held)).isCloseTo(share, within(1e-5));
            }
        }
    }
}
