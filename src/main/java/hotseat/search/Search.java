package hotseat.search;

import static java.util.Objects.requireNonNull;

import hotseat.core.Budget;
import hotseat.core.Game;
import hotseat.core.Result;
import hotseat.core.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). It is given a view,
 * never a position. A timed search grows one tree on each core and adds up their roots. It keeps no state between
 * calls, so threads may share one.
 */
public final class Search<P, M, V> {
    /** Under 200 MB in all. Full trees stop growing, and go on refining what they hold. */
    private static final int MOST_BRANCHES = 2_500_000;

    /** A win counts as certain only if it also holds in this many other deals of what is hidden. */
    private static final int CONFIRMING_DEALS = 16;

    private final Game<P, M, V, ?> game;
    private final Guide<P, M> guide;
    private final int threads;
    private final int mostBranches;

    public Search(Game<P, M, V, ?> game, Guide<P, M> guide) {
        this(game, guide, Runtime.getRuntime().availableProcessors(), MOST_BRANCHES);
    }

    Search(Game<P, M, V, ?> game, Guide<P, M> guide, int threads, int mostBranches) {
        this.game = game;
        this.guide = guide;
        this.threads = threads;
        this.mostBranches = mostBranches;
    }

    /** The same search on this many threads, instead of one for each core. */
    public Search<P, M, V> onThreads(int count) {
        return new Search<>(game, guide, count, mostBranches);
    }

    /** The best move, at once if there is only one. */
    public M choose(V view, List<M> moves, Budget budget) {
        return moves.size() == 1 ? moves.get(0) : analyse(view, moves, budget).best();
    }

    /** Searches these moves of the viewer's, even a single one. An interrupt ends it early, and stays set. */
    public Analysis<M> analyse(V view, List<M> moves, Budget budget) {
        return analyse(view, moves, budget, Integer.MAX_VALUE);
    }

    /** The same, but it also ends after {@code mostIterations}. */
    public Analysis<M> analyse(V view, List<M> moves, Budget budget, int mostIterations) {
        Allowance allowance = Allowance.of(budget).atMost(mostIterations);
        SeededLuck luck = SeededLuck.of(budget);
        P sample = game.sample(view, luck);
        Seat seat = chooser(sample);
        List<M> candidates = guide.candidates(sample, moves);
        int count = allowance.threads(threads);
        List<Tree<P, M, V>> trees = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            trees.add(new Tree<>(
                    game, guide.from(sample), view, candidates, seat, luck.nextSeed(), mostBranches / count));
        }
        Crew.repeat(trees.stream().<Runnable>map(tree -> tree::iterate).toList(), allowance);
        return new Analysis<>(
                seat,
                candidates.stream()
                        .map(move -> trees.stream()
                                .map(tree -> tree.option(move))
                                .reduce(Analysis.Option::plus)
                                .orElseThrow())
                        .toList());
    }

    /**
     * A move that ends the game in the chooser's favour, alone; or all the moves, if none does. Searching would rate it
     * no higher than a move that wins later.
     */
    public List<M> decisive(V view, List<M> moves, Budget budget) {
        if (moves.size() == 1) {
            return moves;
        }
        SeededLuck luck = SeededLuck.of(budget);
        P deal = game.sample(view, luck);
        for (M move : moves) {
            if (wins(deal, move)
                    && Stream.generate(() -> game.sample(view, luck))
                            .limit(CONFIRMING_DEALS)
                            .allMatch(other -> wins(other, move))) {
                return List.of(move);
            }
        }
        return moves;
    }

    private boolean wins(P position, M move) {
        Result result = game.result(game.after(position, move));
        return result != null && result.winner() == chooser(position);
    }

    private Seat chooser(P position) {
        return guide.serves(position, requireNonNull(game.actor(position).seat(), "no side is to move"));
    }
}
