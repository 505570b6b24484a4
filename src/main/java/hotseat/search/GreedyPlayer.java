package hotseat.search;

import static java.util.Objects.requireNonNull;

import hotseat.core.Game;
import hotseat.core.Seat;
import hotseat.core.Witnessed;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Looks one move ahead: carries each move through its follow-up choices, in a few deals, and takes the best. */
public final class GreedyPlayer<P, M, V> implements Player<V, M> {
    private static final int DEALS = 8;

    private final Game<P, M, V, ?> game;
    private final Guide<P, M> guide;
    private final Judge<P, M> judge;

    public GreedyPlayer(Game<P, M, V, ?> game, Guide<P, M> guide) {
        this.game = game;
        this.guide = guide;
        this.judge = new Judge<>(game, guide);
    }

    @Override
    public M choose(V view, List<M> moves, List<Witnessed<V, M>> round, long seed) {
        if (moves.size() == 1) {
            return moves.get(0);
        }
        SeededLuck luck = new SeededLuck(seed);
        double[] totals = new double[moves.size()];
        for (int deal = 0; deal < DEALS; deal++) {
            P position = game.sample(view, luck);
            Seat seat =
                    guide.serves(position, requireNonNull(game.actor(position).seat()));
            long draws = luck.nextSeed();
            for (int i = 0; i < totals.length; i++) {
                P settled = judge.settle(game.after(position, moves.get(i)), new SeededLuck(draws));
                totals[i] += Judge.chanceOf(seat, judge.value(settled));
            }
        }
        double best = Arrays.stream(totals).max().orElseThrow();
        return luck.oneOf(IntStream.range(0, totals.length)
                .filter(i -> totals[i] == best)
                .mapToObj(moves::get)
                .toList());
    }
}
