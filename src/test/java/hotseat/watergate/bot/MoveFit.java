package hotseat.watergate.bot;

import hotseat.core.Luck;
import hotseat.watergate.rules.Side;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Fits one side's cues, and its second looks on top of them, to recent choices. Of each two moves the better one should score
 * more, and a mistake counts for as much as it lost. So the scores rank moves by their mean outcome.
 */
final class MoveFit {
    static final int BATCH = 4096;

    private static final int KEPT = 250_000;
    private static final double CUE_RATE = 0.01;
    private static final double CUE_DECAY = 0.001;

    /** Each move is also credited with this much over the other, which keeps scores close where little is at stake. */
    private static final float DOUBT = 0.001f;

    /** @param chance the chooser's, at the end of the round */
    record Option(Inputs cues, Inputs signs, float chance) {}

    /** Moves that were tried on one deal. */
    record Example(Side side, Moment moment, Chooser chooser, Inputs situation, List<Option> options) {}

    private final Mind mind;
    private final Recent<Example> examples;
    private final Map<Chooser, Descent> cues = new EnumMap<>(Chooser.class);
    private final LookFit looks;
    private final float[] shared = new float[Sign.WIDTH];
    private final float[] slope = new float[Sign.WIDTH];
    private final float[][] sums = new float[4][Sign.WIDTH];

    MoveFit(Mind mind, Side side, int games) {
        this.mind = mind;
        examples = new Recent<>(KEPT, games);
        looks = new LookFit(mind.looksOf(side));
    }

    void add(Example example) {
        examples.add(example);
    }

    /** @param pace the part of the full rates */
    void step(double pace, Luck luck) {
        for (int i = 0; i < BATCH; i++) {
            slopeOf(examples.any(luck));
        }
        cues.values().forEach(descent -> descent.step(CUE_RATE * pace, CUE_DECAY));
        looks.step(pace);
    }

    private void slopeOf(Example example) {
        List<Option> options = example.options();
        float[][] rows = mind.lookOf(example.side(), example.moment()).rows;
        float[] weights = mind.cuesOf(example.chooser());
        Arrays.fill(shared, 0);
        example.situation().addRows(rows, shared);
        float[] glances = new float[options.size()];
        float[] scores = new float[options.size()];
        for (int i = 0; i < scores.length; i++) {
            Inputs terms = options.get(i).cues();
            for (int nth = 0; nth < terms.count(); nth++) {
                glances[i] += weights[terms.index(nth)] * terms.amount(nth);
            }
            System.arraycopy(shared, 0, sums[i], 0, shared.length);
            options.get(i).signs().addRows(rows, sums[i]);
            scores[i] = glances[i] + Network.output(sums[i]);
        }
        float[] cueSlope = cues.computeIfAbsent(example.chooser(), first -> new Descent(weights)).slope;
        float[][] lookSlopes = looks.hear(example.moment());
        float[] glanceMisses = misses(options, glances);
        float[] misses = misses(options, scores);
        Arrays.fill(shared, 0);
        for (int i = 0; i < scores.length; i++) {
            Inputs terms = options.get(i).cues();
            for (int nth = 0; nth < terms.count(); nth++) {
                cueSlope[terms.index(nth)] += glanceMisses[i] * terms.amount(nth);
            }
            Descent.slopeOfSums(sums[i], misses[i], slope);
            Descent.spread(options.get(i).signs(), slope, lookSlopes);
            Inputs.addRow(shared, slope, 1);
        }
        Descent.spread(example.situation(), shared, lookSlopes);
    }

    /** For each option, by how much its score is too high. */
    private static float[] misses(List<Option> options, float[] scores) {
        float[] misses = new float[scores.length];
        for (int one = 0; one < scores.length; one++) {
            for (int other = 0; other < one; other++) {
                float gain = options.get(one).chance() - options.get(other).chance();
                double belief = Network.chance(2 * (scores[one] - scores[other]));
                // The roots play down pairs that the scores are sure about, rightly or wrongly: the close ones decide.
                float miss = (float) (belief * Math.sqrt(1 - belief) * (Math.max(0, -gain) + DOUBT)
                        - (1 - belief) * Math.sqrt(belief) * (Math.max(0, gain) + DOUBT));
                misses[one] += miss;
                misses[other] -= miss;
            }
        }
        return misses;
    }
}
