package hotseat.watergate.bot;

import hotseat.core.Luck;
import java.util.ArrayList;
import java.util.List;

/** The latest examples. Early ones date quickly, so at first few are drawn on. */
final class Recent<E> {
    private static final int AT_LEAST = 5_000;

    private final int most;
    private final int firstReach;
    private final List<E> kept = new ArrayList<>();
    private long seen;

    /** @param games how many the weights have learnt from already */
    Recent(int most, int games) {
        this.most = most;
        firstReach = AT_LEAST + games;
    }

    void add(E example) {
        if (kept.size() < most) {
            kept.add(example);
        } else {
            kept.set((int) (seen % most), example);
        }
        seen++;
    }

    E any(Luck luck) {
        int reach = (int) Math.min(kept.size(), firstReach + seen / 8);
        return kept.get((int) ((seen - 1 - luck.below(reach)) % most));
    }
}
