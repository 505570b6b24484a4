package hotseat.watergate.bot;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Gradient descent on a whole layer, which it changes in place: Adam's scaling along the slopes' {@link Axes}, as in
 * one-sided SOAP (Vyas and others, 2024). Many signs say nearly the same, and this learns their differences sooner.
 */
final class LayerDescent {
    private static final float MEAN_MEMORY = 0.9f;
    private static final float SQUARE_MEMORY = 0.99f;

    /** Axes with slopes far below this are seldom met, and move little. */
    private static final float FAINT = 0.02f;

    /** The first steps only look for the axes. */
    private static final int LOOKING = 20;

    private static final int WARMING = 30;
    private static final int STEPS_A_NOTE = 4;
    private static final int STEPS_A_REFINING = 50;

    final float[][] rows;

    /** Add to this, and then step. */
    final float[][] slopes;

    private final Axes axes;
    private final float[][] mean;
    private float[][] square;
    private int steps;

    LayerDescent(float[][] rows) {
        this.rows = rows;
        slopes = new float[rows.length][rows[0].length];
        mean = new float[rows.length][rows[0].length];
        square = new float[rows.length][rows[0].length];
        axes = new Axes(rows.length);
    }

    void step(double rate, double decay) {
        steps++;
        followAxes();
        float[][] strides = axes.back(scaled(axes.along(slopes)));
        float stride = (float) (rate * Math.max(0, Math.min(1, (double) (steps - LOOKING) / WARMING)));
        float kept = (float) (1 - stride * decay);
        for (int input = 0; input < rows.length; input++) {
            for (int i = 0; i < rows[input].length; i++) {
                // The tiny constant keeps idle weights clear of subnormal numbers.
                mean[input][i] = MEAN_MEMORY * mean[input][i] + (1 - MEAN_MEMORY) * strides[input][i] + 1e-20f;
                rows[input][i] = kept * rows[input][i] - stride * mean[input][i];
            }
            Arrays.fill(slopes[input], 0);
        }
    }

    private void followAxes() {
        boolean looking = steps < LOOKING;
        if (looking || steps % STEPS_A_NOTE == 0) {
            axes.note(slopes);
        }
        if (steps % (looking ? STEPS_A_NOTE : STEPS_A_REFINING) == 0) {
            float[][] before = square;
            square = IntStream.of(axes.refine()).mapToObj(axis -> before[axis]).toArray(float[][]::new);
        }
    }

    private float[][] scaled(float[][] byAxis) {
        float memory = Math.min(SQUARE_MEMORY, 1 - 4f / (steps + 3));
        for (int axis = 0; axis < byAxis.length; axis++) {
            float[] slope = byAxis[axis];
            float[] usual = square[axis];
            for (int i = 0; i < slope.length; i++) {
                usual[i] = memory * usual[i] + (1 - memory) * slope[i] * slope[i] + 1e-20f;
                slope[i] /= (float) Math.sqrt(usual[i]) + FAINT;
            }
        }
        return byAxis;
    }
}
