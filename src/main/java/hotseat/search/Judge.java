package hotseat.search;

import static java.util.Objects.requireNonNull;

import hotseat.core.Actor;
import hotseat.core.Game;
import hotseat.core.Luck;
import hotseat.core.Result;
import hotseat.core.Seat;
import java.util.List;

/** Values positions without a tree. Every value is the first seat's chance of winning. */
public final class Judge<P, M> {
    private final Game<P, M, ?, ?> game;
    private final Guide<P, M> guide;

    public Judge(Game<P, M, ?, ?> game, Guide<P, M> guide) {
        this.game = game;
        this.guide = guide;
    }

    /** Turns the first seat's chance into the given seat's, and back again. */
    public static double chanceOf(Seat seat, double firstSeatChance) {
        return seat == Seat.FIRST ? firstSeatChance : 1 - firstSeatChance;
    }

    /** The result of a finished game, and the evaluation of any other. */
    public double value(P position) {
        Result result = game.result(position);
        if (result == null) {
            return guide.evaluate(position);
        }
        return switch (result) {
            case FIRST_WINS -> 1;
            case SECOND_WINS -> 0;
            case DRAW -> 0.5;
        };
    }

    /** Plays on by the guide's quick policy as far as its cut-off, and values what it finds there. */
    public double playOut(P root, P leaf, Luck luck) {
        return conclude(finish(root, leaf, luck));
    }

    /** Values the end of a play-out, and tells the guide. */
    public double conclude(P end) {
        double value = value(end);
        guide.learn(value);
        return value;
    }

    /** Where a play-out ends. */
    public P finish(P root, P leaf, Luck luck) {
        // People's games have no round limit, so a search must still see something beyond it.
        int lastRound = Math.max(Game.ROUND_LIMIT, game.round(root) + 2);
        P position = leaf;
        for (int steps = 0; ; steps++) {
            Actor actor = game.actor(position);
            if (actor == Actor.NOBODY
                    || game.round(position) >= lastRound
                    || guide.isHorizon(root, position)
                    || guide.stops(root, leaf, position, steps)) {
                return position;
            }
            M move = actor == Actor.CHANCE ? game.draw(position, luck) : quickChoice(position, luck);
            position = steps == 0 ? game.after(position, move) : game.afterSpending(position, move);
        }
    }

    private M quickChoice(P position, Luck luck) {
        List<M> moves = game.moves(position);
        return moves.size() == 1 ? moves.get(0) : guide.playOut(position, moves, luck);
    }

    /** Finishes the action in progress, with whichever choice evaluates best at each step for whoever makes it. */
    public P settle(P unsettled, Luck luck) {
        P position = unsettled;
        while (game.actor(position) != Actor.NOBODY && !guide.isSettled(position)) {
            position = game.after(
                    position, game.actor(position) == Actor.CHANCE ? game.draw(position, luck) : bestStep(position));
        }
        return position;
    }

    /** The move of the side to act that leaves the best evaluation straight away. */
    public M bestStep(P position) {
        Seat seat = guide.serves(position, requireNonNull(game.actor(position).seat()));
        List<M> moves = game.moves(position);
        M best = moves.get(0);
        double greatest = -1;
        for (int i = 0; i < moves.size() && moves.size() > 1; i++) {
            double chance = chanceOf(seat, value(game.after(position, moves.get(i))));
            if (chance > greatest) {
                greatest = chance;
                best = moves.get(i);
            }
        }
        return best;
    }
}
