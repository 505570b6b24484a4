package hotseat.search;

import static org.assertj.core.api.Assertions.assertThat;

import hotseat.search.Race.Runner;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RaceTest {
    private static final Map<String, Double> WORTH = Map.of("best", 0.52, "near", 0.5, "poor", 0.4, "awful", 0.2);
    private static final List<Runner<String>> MISLEADING = List.of(
            new Runner<>("awful", 0, 0),
            new Runner<>("near", 0, 0.01),
            new Runner<>("poor", 0, 0.02),
            new Runner<>("best", 0, 0.1));

    /** Each deal's luck, which all moves share, is far greater than the gaps between them. */
    private static Race<String> run(int steps, long seed) {
        double[] luck = new Random(seed).doubles(steps + 1, -0.3, 0.3).toArray();
        Random own = new Random(-seed);
        Race<String> race = new Race<>(
                MISLEADING, 10, (move, number) -> WORTH.get(move) + luck[number] + 0.05 * own.nextGaussian());
        IntStream.range(0, steps).forEach(step -> race.step());
        return race;
    }

    @Test
    void theBestMoveWinsFromTheBackWhateverTheLuckOfTheDeals() {
        for (int seed = 1; seed <= 20; seed++) {
            assertThat(Race.outcome(List.of(run(1000, seed))).get(0).move()).isEqualTo("best");
        }
    }

    @Test
    void nearlyAllTrialsGoToTheTwoThatAreHardToTellApart() {
        List<Runner<String>> outcome = Race.outcome(List.of(run(1000, 1)));

        assertThat(outcome).extracting(Runner::move).containsExactly("best", "near", "poor", "awful");
        assertThat(outcome.get(0).trials() + outcome.get(1).trials()).isGreaterThan(900);
        assertThat(outcome.get(1).behind()).isBetween(0.01, 0.035);
    }

    @Test
    void withNoTimeTheFavouriteWins() {
        assertThat(Race.outcome(List.of(run(1, 1))).get(0).move()).isEqualTo("awful");
    }

    @Test
    void severalThreadsRacesAreAddedUp() {
        List<Runner<String>> outcome = Race.outcome(List.of(run(1, 1), run(1000, 2), run(500, 3)));

        assertThat(outcome.get(0).move()).isEqualTo("best");
        assertThat(outcome.stream().mapToInt(Runner::trials).sum()).isEqualTo(1501);
    }
}
