package hotseat.search;

import hotseat.core.Budget;
import hotseat.core.Game;
import hotseat.core.Level;
import hotseat.core.Strategist;
import hotseat.core.Witnessed;
import java.util.List;
import java.util.function.LongFunction;

/** A side in a tournament: a way of choosing moves, with its level and budget already settled. */
@FunctionalInterface
public interface Player<V, M> {
    /** The seed is new for each move, and unrelated to the game's chance. */
    M choose(V view, List<M> moves, List<Witnessed<V, M>> round, long seed);

    static <V, M> Player<V, M> random() {
        return (view, moves, round, seed) -> new SeededLuck(seed).oneOf(moves);
    }

    static <V, M> Player<V, M> of(Strategist<V, M> strategist, Level level, LongFunction<Budget> budget) {
        return (view, moves, round, seed) -> strategist.choose(view, moves, round, level, budget.apply(seed));
    }

    /** Information-set search with full random play-outs, and no knowledge of the game. */
    static <P, V, M> Player<V, M> plainSearch(Game<P, M, V, ?> game, LongFunction<Budget> budget) {
        Search<P, M, V> search = new Search<>(game, Guide.plain());
        return (view, moves, round, seed) -> search.choose(view, moves, budget.apply(seed));
    }
}
