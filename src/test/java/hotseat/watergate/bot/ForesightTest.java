package hotseat.watergate.bot;

import static hotseat.watergate.bot.Scenes.DUEL;
import static org.assertj.core.api.Assertions.assertThat;

import hotseat.core.Played;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Event;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForesightTest {
    private final WatergateGuide guide = new WatergateGuide(DUEL);
    private final Foresight foresight = new Foresight(DUEL, guide, new SeededLuck(1));
    private final List<Played<Position, Move, Event>> history =
            Scenes.randomGame(DUEL, 1).history();

    private Position startOf(int round) {
        return history.stream()
                .map(Played::before)
                .filter(position -> position.round() == round && position.phase() == Table.Phase.INITIAL)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theNextRoundCorrectsMostOfAWrongEstimate() {
        Position start = startOf(2);
        double truth = guide.evaluate(start);

        double checked = IntStream.range(0, 200)
                .mapToDouble(deal -> foresight.check(start, truth + 0.4, deal))
                .average()
                .orElseThrow();

        assertThat(checked - truth).isBetween(-0.03, 0.15);
    }

    @Test
    void aDealOfOneNumberIsAlwaysTheSame() {
        double first = foresight.check(startOf(2), 0.5, 7);

        assertThat(foresight.check(startOf(2), 0.5, 8)).isNotEqualTo(first);
        assertThat(foresight.check(startOf(2), 0.5, 7)).isEqualTo(first);
    }

    @Test
    void aGameThatIsOverHasNoNextRound() {
        assertThat(foresight.check(history.get(history.size() - 1).after(), 1, 0))
                .isOne();
    }
}
