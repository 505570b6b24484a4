package hotseat.watergate.bot;

import static hotseat.watergate.bot.Scenes.DUEL;
import static org.assertj.core.api.Assertions.assertThat;

import hotseat.core.Actor;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Side;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class RehearsalTest {
    private static final Position START = DUEL.start();

    private final SeededLuck luck = new SeededLuck(4);

    private static long editorsHand(Rehearsal rehearsal) {
        Position position = START;
        while (position.actor() == Actor.CHANCE) {
            position = DUEL.after(position, rehearsal.draw(position));
        }
        return position.hand(Side.EDITOR).bits();
    }

    @Test
    void aRoundGoesTheSameWayEachTimeAndLeavesItsStartAlone() {
        WatergateGuide guide = new WatergateGuide(DUEL).from(START);
        Rehearsal rehearsal = Rehearsal.of(DUEL, luck);

        Position end = rehearsal.finish(guide, START, START.round(), luck, 0);

        assertThat(end.round()).isEqualTo(2);
        assertThat(rehearsal.finish(guide, START, START.round(), luck, 0)).isEqualTo(end);
        assertThat(Rehearsal.of(DUEL, luck).finish(guide, START, START.round(), luck, 0))
                .isNotEqualTo(end);
        assertThat(START).isEqualTo(DUEL.start());
    }

    @Test
    void everyCardIsDealtAsOftenAsAnyOtherAndTheCutsOfAShuffleShareFew() {
        int[] dealt = new int[Long.SIZE];
        int covered = 0;
        for (int shuffle = 0; shuffle < 500; shuffle++) {
            Rehearsal rehearsal = Rehearsal.of(DUEL, luck);
            long all = 0;
            for (int cut = 0; cut < Rehearsal.CUTS; cut++) {
                long hand = editorsHand(rehearsal);
                Bits.list(hand).forEach(card -> dealt[card]++);
                all |= hand;
                rehearsal = rehearsal.cut(luck);
            }
            covered += Long.bitCount(all);
        }

        assertThat(Arrays.stream(dealt).filter(times -> times > 0))
                .hasSize(20)
                .allMatch(times -> times > 440 && times < 560);
        // Four fresh shuffles would show 13.7 of the 20 cards.
        assertThat(covered / 500.0).isGreaterThan(16);
    }
}
