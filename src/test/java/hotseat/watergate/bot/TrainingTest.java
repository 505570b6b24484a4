package hotseat.watergate.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotseat.core.Luck;
import hotseat.search.SeededLuck;
import hotseat.store.Json;
import hotseat.store.JsonDocument;
import hotseat.watergate.rules.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    private static final int SAFE = 0;
    private static final int BOLD = 1;

    @TempDir
    private Path folder;

    private static Weights shipped() {
        return Json.bind(JsonDocument.resource("hotseat/watergate/bot/weights.json"), Weights.class);
    }

    @Test
    void theShippedWeightsHaveEveryRunAtItsLength() {
        Weights weights = shipped();

        assertThat(Weights.of(weights.games(), weights.mind())).isEqualTo(weights);
    }

    @Test
    void aRunThatTheFileLacksStartsFromZerosAndMovesNoOther() {
        Map<String, String> cues = new HashMap<>(shipped().cues().get("nixon"));
        cues.remove("value-spent");

        Map<String, String> read = MoveCue.RUNS.part(MoveCue.RUNS.join(cues, 1), 1);

        assertThat(Numbers.read(read.remove("value-spent"))).containsOnly(0f);
        assertThat(read).isEqualTo(cues);
    }

    @Test
    void numbersComeBackWithinAThousandthAndStopAtTheirLimits() {
        float[] read = Numbers.read(Numbers.text(new float[] {0, 0.1234f, -7.5f, 1000, -1000}));

        assertThat(read).containsExactly(new float[] {0, 0.1234f, -7.5f, 32, -32}, within(0.001f));
    }

    @Test
    void aSeedTrainsAlikeAndTrainingGoesOnFromItsFile() throws IOException {
        Path one = folder.resolve("one.json");
        Path other = folder.resolve("other.json");
        List<String> progress = new ArrayList<>();
        Training.train(one, 128, 7, progress::add);
        Training.train(other, 128, 7, line -> {});
        assertThat(one).hasSameTextualContentAs(other);

        Training.train(one, 256, 7, progress::add);

        assertThat(progress)
                .extracting(line -> line.split(":")[0])
                .containsExactly("128 of 128 games", "256 of 256 games");
        assertThat(Json.bind(JsonDocument.read(one), Weights.class).measures())
                .isNotEqualTo(Json.bind(JsonDocument.read(other), Weights.class).measures());
    }

    @Test
    void theNetworkLearnsWhatNoSumOfItsInputsCouldTell() {
        NetworkFit fit = new NetworkFit(NetworkFit.untrained(new Random(1)), 0);
        List<NetworkFit.Example> eitherButNotBoth = IntStream.range(0, 4)
                .mapToObj(bits -> {
                    float[] measures = new float[Measure.RUNS.length()];
                    measures[Measure.ALWAYS.index(0)] = 1;
                    measures[Measure.EASE.index(0)] = bits & 1;
                    measures[Measure.EASE.index(1)] = bits >> 1;
                    return new NetworkFit.Example(measures, Integer.bitCount(bits) == 1 ? 0.9 : 0.1);
                })
                .toList();
        eitherButNotBoth.forEach(fit::add);
        Luck luck = new SeededLuck(1);

        IntStream.range(0, 300).forEach(step -> fit.step(10 - step / 30.0, luck));

        assertThat(eitherButNotBoth)
                .allSatisfy(example -> assertThat(Math.abs(fit.add(example))).isLessThan(0.05));
    }

    @Test
    void aMoveThatSeldomGainsMuchComesToOutscoreOneThatOftenGainsLittleOnlyWhereItDoes() {
        Mind mind = Training.untrained(1).mind();
        MoveFit fit = new MoveFit(mind, Side.NIXON, 0);
        for (int deal = 0; deal < 5; deal++) {
            fit.add(choice(0, deal == 0 ? 0.9f : 0.45f));
            fit.add(choice(1, deal == 0 ? 0.55f : 0.45f));
        }
        Luck luck = new SeededLuck(1);

        IntStream.range(0, 100).forEach(step -> fit.step(4 - step / 25.0, luck));

        assertThat(secondLook(mind, 0, BOLD)).isGreaterThan(secondLook(mind, 0, SAFE) + 0.3f);
        assertThat(secondLook(mind, 1, BOLD)).isLessThan(secondLook(mind, 1, SAFE) - 0.3f);
    }

    @Test
    void theAxesPartTwoInputsThatNearlyAlwaysComeTogether() {
        Axes axes = new Axes(2);
        axes.note(new float[][] {{1, 1, 0.1f}, {1, 1, -0.1f}});
        IntStream.range(0, 5).forEach(round -> axes.refine());

        float[][] turned = axes.along(new float[][] {{1, 1}, {1, -1}});

        assertThat(Math.abs(turned[0][0])).isCloseTo(1.414f, within(0.01f));
        assertThat(turned[0][1]).isCloseTo(0, within(0.01f));
        assertThat(turned[1][0]).isCloseTo(0, within(0.01f));
        assertThat(axes.back(turned)[1]).containsExactly(new float[] {1, -1}, within(0.001f));
    }

    private static MoveFit.Example choice(int situation, float boldChance) {
        return new MoveFit.Example(
                Side.NIXON,
                Moment.EARLY,
                Chooser.NIXON,
                only(Sign.HANDS, situation),
                List.of(
                        new MoveFit.Option(new Inputs(), only(Sign.MOVE, SAFE), 0.5f),
                        new MoveFit.Option(new Inputs(), only(Sign.MOVE, BOLD), boldChance)));
    }

    private static float secondLook(Mind mind, int situation, int move) {
        Inputs signs = only(Sign.HANDS, situation);
        signs.add(Sign.MOVE, move, 1);
        float[] sums = new float[Sign.WIDTH];
        signs.addRows(mind.lookOf(Side.NIXON, Moment.EARLY).rows, sums);
        return Network.output(sums);
    }

    private static Inputs only(Sign sign, int offset) {
        Inputs inputs = new Inputs();
        inputs.add(sign, offset, 1);
        return inputs;
    }
}
