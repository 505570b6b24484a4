package hotseat.watergate.bot;

/** Learns in one search how much of a play-out's result is owed to the cards that the other side was dealt. */
final class Fortune {
    private static final float RATE = 0.01f;

    /** The mean is too rough to learn from before so many results. */
    private static final int SETTLING = 20;

    private final float[] ofCard = new float[Long.SIZE];
    private float mean = 0.5f;
    private int results;

    /** What holding these cards adds to Nixon's chance. */
    float of(long hand) {
        float total = 0;
        for (long rest = hand; rest != 0; rest &= rest - 1) {
            total += ofCard[Long.numberOfTrailingZeros(rest)];
        }
        return total;
    }

    /** From 1 in an even game, down towards 0 in one that is decided. */
    float suspense() {
        return results < SETTLING ? 1 : 4 * mean * (1 - mean);
    }

    void learn(long hand, float nixonChance) {
        mean += (nixonChance - mean) / ++results;
        float step = results < SETTLING ? 0 : RATE * (nixonChance - mean - of(hand));
        for (long rest = hand; rest != 0; rest &= rest - 1) {
            ofCard[Long.numberOfTrailingZeros(rest)] += step;
        }
    }
}
