package hotseat.core;

import java.util.List;

/** A computer player. It is given its own view, its legal moves and what it has seen, and nothing else. */
@FunctionalInterface
public interface Strategist<V, M> {
    /** Blocks while it thinks. If its thread is interrupted, it returns the best move so far at once. */
    M choose(V view, List<M> moves, Level level, Budget budget);

    /** The same, for a player that may learn from the moves of this round so far. */
    default M choose(V view, List<M> moves, List<Witnessed<V, M>> round, Level level, Budget budget) {
        return choose(view, moves, level, budget);
    }
}
