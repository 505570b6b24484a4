package hotseat.watergate.bot;

/**
 * One layer of gated units. Each has a gate and a worth, both weighted sums of the inputs, and gives their product while
 * the gate is above 0. The output is the sum of them all.
 */
final class Network {
    /** Keeps one step of training from moving the output far. */
    private static final float SCALE = 0.125f;

    /** For each input, its weights in the gates and then in the worths. Separate rows let the compiler use vector instructions. */
    final float[][] rows;

    Network(float[][] rows) {
        this.rows = rows;
    }

    int width() {
        return rows[0].length;
    }

    /** @param sums the inputs' rows, added up */
    static float output(float[] sums) {
        int units = sums.length / 2;
        float even = 0;
        float odd = 0;
        for (int unit = 0; unit < units; unit += 2) {
            even += (sums[unit] + Math.abs(sums[unit])) * sums[units + unit];
            odd += (sums[unit + 1] + Math.abs(sums[unit + 1])) * sums[units + unit + 1];
        }
        return SCALE / 2 * (even + odd);
    }

    static double chance(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }
}
