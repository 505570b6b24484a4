package hotseat.watergate.bot;

import org.jspecify.annotations.Nullable;

/** Adds up the weights of cues, and can tell a listener what a score was made of. */
final class Cues {
    private final float[] weights;
    private @Nullable Listener listener;

    interface Listener {
        default void term(int index, float amount) {}

        /** A token in one of the {@link Pull}'s slots goes from place to place, with this chance. */
        default void slide(int slot, int from, int to, float share) {}
    }

    Cues(float[] weights) {
        this.weights = weights;
    }

    /** Changes the listener, and gives the one before. */
    @Nullable
    Listener tell(@Nullable Listener next) {
        Listener before = listener;
        listener = next;
        return before;
    }

    float term(MoveCue cue, int offset, float amount) {
        return term(cue.index(offset), amount);
    }

    float term(int index, float amount) {
        if (listener != null) {
            listener.term(index, amount);
        }
        return weights[index] * amount;
    }

    void slide(int slot, int from, int to, float share) {
        if (listener != null && share != 0) {
            listener.slide(slot, from, to, share);
        }
    }
}
