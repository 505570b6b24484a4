package hotseat.watergate.bot;

import java.util.Random;

/** Gradient descent by Adam, on one row of weights, which it changes in place. */
final class Descent {
    private static final float MEAN_MEMORY = 0.9f;
    private static final float SQUARE_MEMORY = 0.998f;

    /** Add to this, and then step. */
    final float[] slope;

    private final float[] weights;
    private final float[] mean;
    private final float[] square;
    private int steps;

    Descent(float[] weights) {
        this.weights = weights;
        slope = new float[weights.length];
        mean = new float[weights.length];
        square = new float[weights.length];
    }

    /** Weights to start from. */
    static float[][] scattered(int rows, int width, double spread, Random random) {
        float[][] weights = new float[rows][width];
        for (float[] row : weights) {
            for (int i = 0; i < width; i++) {
                row[i] = (float) (spread * random.nextGaussian());
            }
        }
        return weights;
    }

    /** The slope of a {@link Network}'s sums, up to its scale, when its output is too high by so much. */
    static void slopeOfSums(float[] sums, float miss, float[] slope) {
        int units = sums.length / 2;
        for (int unit = 0; unit < units; unit++) {
            float open = miss * (1 - (Float.floatToRawIntBits(sums[unit]) >>> (Integer.SIZE - 1)));
            slope[unit] = open * sums[units + unit];
            slope[units + unit] = open * sums[unit];
        }
    }

    /** Passes the slope of a layer's sums to the rows of its inputs. */
    static void spread(Inputs inputs, float[] slope, float[][] rows) {
        for (int nth = 0; nth < inputs.count(); nth++) {
            Inputs.addRow(rows[inputs.index(nth)], slope, inputs.amount(nth));
        }
    }

    void step(double rate, double decay) {
        steps++;
        float stride =
                (float) (rate * Math.min(1, steps / 200.0) * Math.sqrt(1 - StrictMath.pow(SQUARE_MEMORY, steps)));
        float kept = (float) (1 - rate * decay);
        for (int i = 0; i < weights.length; i++) {
            // The tiny constants keep idle weights clear of subnormal numbers, which are very slow.
            mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * slope[i] + 1e-20f;
            square[i] = SQUARE_MEMORY * square[i] + (1 - SQUARE_MEMORY) * slope[i] * slope[i] + 1e-20f;
            weights[i] = kept * weights[i] - stride * mean[i] / ((float) Math.sqrt(square[i]) + 1e-3f);
            slope[i] = 0;
        }
    }
}
