package hotseat.watergate.bot;

import hotseat.watergate.rules.Pinboard;
import org.jspecify.annotations.Nullable;

/**
 * One thread's answers to the questions that come again and again in a search, in a fixed amount of memory. A question is
 * known by its hash. Those that share a slot wear each other down, so the commonest keeps it.
 */
final class Questions<A> {
    private static final int NO_SLOT = -1;

    private final int shift;

    /** For each slot: its question's hash, and how many more times that has come than its rivals. */
    private final long[] cells;

    private final @Nullable Object[] answers;
    private int slot = NO_SLOT;

    Questions(int slotBits) {
        shift = Long.SIZE - slotBits;
        answers = new Object[1 << slotBits];
        cells = new long[2 * answers.length];
    }

    /** The first part of any question's hash. */
    static long of(Pinboard board) {
        long hash = mix(mix(1, board.up().low()), board.up().high());
        hash = mix(mix(hash, board.down().low()), board.down().high());
        return mix(mix(hash, board.recruited()), board.silenced());
    }

    /** Takes one more part of a question into its hash. */
    static long mix(long hash, long part) {
        return (Long.rotateLeft(hash, 29) + part) * 0x9E3779B97F4A7C15L;
    }

    /** Counts a question, and gives its answer if it has one. */
    @SuppressWarnings("unchecked")
    @Nullable
    A ask(long hash) {
        slot = (int) (hash >>> shift);
        if (cells[2 * slot] == hash) {
            cells[2 * slot + 1]++;
            return (A) answers[slot];
        }
        if (--cells[2 * slot + 1] > 0) {
            slot = NO_SLOT;
            return null;
        }
        cells[2 * slot] = hash;
        cells[2 * slot + 1] = 1;
        answers[slot] = null;
        return null;
    }

    /** About how often the latest question has come. */
    long times() {
        return slot == NO_SLOT ? 0 : cells[2 * slot + 1];
    }

    /** Keeps this for the latest question, if that has a slot. */
    A answer(A answer) {
        if (slot != NO_SLOT) {
            answers[slot] = answer;
        }
        return answer;
    }
}
