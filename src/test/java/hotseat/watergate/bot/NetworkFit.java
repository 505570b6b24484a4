package hotseat.watergate.bot;

import hotseat.core.Luck;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;

/** Fits the evaluation to the most recent rounds. */
final class NetworkFit {
    static final int BATCH = 512;

    private static final int KEPT = 1_000_000;
    private static final double RATE = 0.002;
    private static final double DECAY = 0.04;
    private static final int ALWAYS = Measure.ALWAYS.index(0);

    /** The table at the start of a round, and Nixon's chance as it turned out. */
    record Example(float[] measures, double chance) {}

    private final float[][] rows;
    private final Descent[] descents;
    private final float[][] rowSlopes;
    private final Recent<Example> examples;
    private final Inputs inputs = new Inputs();
    private final float[] sums = new float[Measure.WIDTH];
    private final float[] slope = new float[Measure.WIDTH];
    private final float[] usual = new float[Measure.RUNS.length()];
    private int seen;

    NetworkFit(Network network, int games) {
        examples = new Recent<>(KEPT, games);
        rows = network.rows;
        descents = Stream.of(rows).map(Descent::new).toArray(Descent[]::new);
        rowSlopes = Stream.of(descents).map(descent -> descent.slope).toArray(float[][]::new);
    }

    static Network untrained(Random random) {
        float[][] rows = Descent.scattered(Measure.RUNS.length(), Measure.WIDTH, 0.04, random);
        for (int worth = Measure.WIDTH / 2; worth < Measure.WIDTH; worth++) {
            rows[ALWAYS][worth] = worth % 2 - 0.5f;
        }
        return new Network(rows);
    }

    /** Keeps an example, and gives how far off the network is about it. */
    double add(Example example) {
        examples.add(example);
        seen = Math.min(KEPT, seen + 1);
        for (int input = 0; input < usual.length; input++) {
            usual[input] += (example.measures()[input] - usual[input]) / seen;
        }
        return miss(example);
    }

    /** @param pace the part of the full rate */
    void step(double pace, Luck luck) {
        for (int i = 0; i < BATCH; i++) {
            Descent.slopeOfSums(sums, miss(examples.any(luck)), slope);
            Descent.spread(inputs, slope, rowSlopes);
        }
        for (int input = 0; input < rows.length; input++) {
            if (input != ALWAYS) {
                stepAboutTheUsual(input, RATE * pace);
            }
        }
        descents[ALWAYS].step(RATE * pace, 0);
    }

    /** An input's weights learn from how it differs from its mean, and the constant takes up the rest. That learns far faster. */
    private void stepAboutTheUsual(int input, double rate) {
        Inputs.addRow(descents[input].slope, descents[ALWAYS].slope, -usual[input]);
        Inputs.addRow(rows[ALWAYS], rows[input], usual[input]);
        descents[input].step(rate, DECAY);
        Inputs.addRow(rows[ALWAYS], rows[input], -usual[input]);
    }

    private float miss(Example example) {
        inputs.take(example.measures());
        Arrays.fill(sums, 0);
        inputs.addRows(rows, sums);
        return (float) (Network.chance(Network.output(sums)) - example.chance());
    }
}
