package hotseat.watergate.bot;

import java.util.Arrays;

/** The inputs of a layer that are not 0, which are few. Each weighs one row of the layer's weights. */
final class Inputs {
    private int[] indexes;
    private float[] amounts;
    private int count;

    Inputs() {
        this(new int[64], new float[64], 0);
    }

    private Inputs(int[] indexes, float[] amounts, int count) {
        this.indexes = indexes;
        this.amounts = amounts;
        this.count = count;
    }

    Inputs copy() {
        return new Inputs(Arrays.copyOf(indexes, count), Arrays.copyOf(amounts, count), count);
    }

    int count() {
        return count;
    }

    int index(int nth) {
        return indexes[nth];
    }

    float amount(int nth) {
        return amounts[nth];
    }

    void clear() {
        count = 0;
    }

    /** An index may come twice. */
    void add(int index, float amount) {
        if (count == indexes.length) {
            grow(2 * count + 1);
        }
        indexes[count] = index;
        amounts[count] = amount;
        count += amount != 0 ? 1 : 0;
    }

    void add(Sign sign, int offset, float amount) {
        add(sign.index(offset), amount);
    }

    void add(Sign sign, int offset, boolean holds) {
        add(sign.index(offset), holds ? 1 : 0);
    }

    /** Becomes those of these numbers that are not 0. */
    void take(float[] all) {
        if (indexes.length < all.length) {
            grow(all.length);
        }
        int taken = 0;
        for (int index = 0; index < all.length; index++) {
            indexes[taken] = index;
            amounts[taken] = all[index];
            taken += Float.floatToRawIntBits(all[index]) != 0 ? 1 : 0;
        }
        count = taken;
    }

    /** Adds each input's row, times its amount: four at a time, since starting so short a loop costs as much as running it. */
    void addRows(float[][] rows, float[] sums) {
        int at = 0;
        for (; at + 4 <= count; at += 4) {
            addFour(rows, sums, at);
        }
        for (; at < count; at++) {
            addRow(sums, rows[indexes[at]], amounts[at]);
        }
    }

    static void addRow(float[] sums, float[] row, float times) {
        for (int unit = 0; unit < sums.length; unit++) {
            sums[unit] += times * row[unit];
        }
    }

    private void addFour(float[][] rows, float[] sums, int at) {
        float[] one = rows[indexes[at]];
        float[] two = rows[indexes[at + 1]];
        float[] three = rows[indexes[at + 2]];
        float[] four = rows[indexes[at + 3]];
        float a = amounts[at];
        float b = amounts[at + 1];
        float c = amounts[at + 2];
        float d = amounts[at + 3];
        for (int unit = 0; unit < sums.length; unit++) {
            sums[unit] += (a * one[unit] + b * two[unit]) + (c * three[unit] + d * four[unit]);
        }
    }

    private void grow(int size) {
        indexes = Arrays.copyOf(indexes, size);
        amounts = Arrays.copyOf(amounts, size);
    }
}
