package hotseat.watergate.bot;

import java.util.Comparator;
import java.util.stream.IntStream;

/** The principal axes of a layer's recent slopes, over its inputs. Along them, inputs that mostly come together are parted. */
final class Axes {
    private static final float MEMORY = 0.98f;

    /** Keeps an input that is never met on an axis of its own. */
    private static final float FLOOR = 1e-5f;

    private final float[][] spread;
    private final float[][] axes;
    private final Inputs factors = new Inputs();
    private float[][] inverse;

    Axes(int inputs) {
        spread = new float[inputs][inputs];
        axes = new float[inputs][inputs];
        IntStream.range(0, inputs).forEach(input -> axes[input][input] = 1);
        inverse = transposed(axes);
    }

    /** Rows by input become rows by axis. */
    float[][] along(float[][] rows) {
        return product(axes, rows);
    }

    float[][] back(float[][] rows) {
        return product(inverse, rows);
    }

    void note(float[][] slopes) {
        float[][] latest = product(slopes, transposed(slopes));
        for (int one = 0; one < spread.length; one++) {
            for (int other = 0; other < spread.length; other++) {
                spread[one][other] = MEMORY * spread[one][other] + latest[one][other] + 1e-12f;
            }
        }
    }

    /** One round of orthogonal iteration. For each new axis, it gives the number of the old one that it came from. */
    int[] refine() {
        float[][] stretched = product(axes, spread);
        double[] lengths = IntStream.range(0, axes.length)
                .mapToDouble(axis -> dot(stretched[axis], axes[axis]))
                .toArray();
        int[] order = IntStream.range(0, axes.length)
                .boxed()
                .sorted(Comparator.comparingDouble(axis -> -lengths[axis]))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int axis = 0; axis < axes.length; axis++) {
            Inputs.addRow(stretched[axis], axes[axis], FLOOR * (1 + (float) lengths[order[0]]));
        }
        for (int axis = 0; axis < axes.length; axis++) {
            axes[axis] = squareTo(axis, stretched[order[axis]]);
        }
        inverse = transposed(axes);
        return order;
    }

    /** Turns a row square to the first so many axes, with a length of 1. */
    private float[] squareTo(int count, float[] row) {
        for (int axis = 0; axis < count; axis++) {
            Inputs.addRow(row, axes[axis], -dot(row, axes[axis]));
        }
        float length = (float) Math.sqrt(dot(row, row));
        for (int input = 0; input < row.length; input++) {
            float part = row[input] / length;
            // Products of tiny parts would be subnormal numbers, which are very slow.
            row[input] = Math.abs(part) < 1e-7f ? 0 : part;
        }
        return row;
    }

    private float[][] product(float[][] left, float[][] right) {
        float[][] product = new float[left.length][right[0].length];
        for (int row = 0; row < left.length; row++) {
            factors.take(left[row]);
            factors.addRows(right, product[row]);
        }
        return product;
    }

    private static float[][] transposed(float[][] rows) {
        float[][] columns = new float[rows[0].length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < columns.length; column++) {
                columns[column][row] = rows[row][column];
            }
        }
        return columns;
    }

    private static float dot(float[] one, float[] other) {
        float sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }
}
