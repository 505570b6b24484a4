package hotseat.search;

import hotseat.core.Luck;
import hotseat.core.Seat;
import java.util.Arrays;
import java.util.List;

/** What a search is told about one game. Only the evaluation is required. Many threads call a guide at once. */
@FunctionalInterface
public interface Guide<P, M> {
    /** The first seat's chance of winning an unfinished game, from 0 to 1. */
    double evaluate(P position);

    /** The guide for one thread's search from this position, which may work things out ahead and keep notes. */
    default Guide<P, M> from(P root) {
        return this;
    }

    /** Whether a play-out stops here and is evaluated. It left the tree at {@code leaf}, {@code steps} moves ago. */
    default boolean stops(P root, P leaf, P position, int steps) {
        return isSettled(position);
    }

    /** Whether the search looks no further than this position, in its tree or in a play-out. */
    default boolean isHorizon(P root, P position) {
        return false;
    }

    /** False in the middle of an action, where the evaluation would miss what is still to come. */
    default boolean isSettled(P position) {
        return true;
    }

    /** A quick choice among two or more moves in a play-out. */
    default M playOut(P position, List<M> moves, Luck luck) {
        return luck.oneOf(moves);
    }

    /** Is told the first seat's chance at the end of each play-out. */
    default void learn(double firstSeatChance) {}

    /** The moves that are worth searching, at least one. Asked at every visit to a node. */
    default List<M> candidates(P position, List<M> moves) {
        return moves;
    }

    /** How promising each move looks, as positive weights that compare across deals. Asked only when a node meets a new move. */
    default double[] priors(P position, List<M> moves) {
        double[] even = new double[moves.size()];
        Arrays.fill(even, 1);
        return even;
    }

    /** Whether the search keeps the results of choices after the first, or leaves them all to the play-outs. */
    default boolean growsTree() {
        return true;
    }

    /** Whose interest a decision serves: the actor's own, unless it decides on the other side's behalf. */
    default Seat serves(P position, Seat actor) {
        return actor;
    }

    default Selection selection() {
        return new Selection.Puct(1, 0);
    }

    /** No knowledge at all: UCB1, and random play-outs to the end of the game. */
    static <P, M> Guide<P, M> plain() {
        return new Guide<>() {
            private final Selection ucb = new Selection.Ucb(0.7);

            @Override
            public double evaluate(P position) {
                return 0.5;
            }

            @Override
            public boolean stops(P root, P leaf, P position, int steps) {
                return false;
            }

            @Override
            public Selection selection() {
                return ucb;
            }
        };
    }
}
