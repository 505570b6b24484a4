package hotseat.search;

import hotseat.core.Actor;
import hotseat.core.Game;
import hotseat.core.Luck;
import hotseat.core.Seat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thread's search tree. Each iteration deals the unknown afresh, follows those branches that are legal in that
 * deal, and plays out from the first new one.
 */
final class Tree<P, M, V> {
    /** Shrinks results a little with depth, so that a sure win is taken now and a sure loss is put off. */
    private static final double IMPATIENCE = 0.0005;

    private static final int MOST_DEPTH = 64;

    /** One node may be either seat's, by the deal, so a branch's low bit says whose it is. */
    private static final int OWNERS = 2;

    private final Game<P, M, V, ?> game;
    private final Guide<P, M> guide;
    private final Judge<P, M> judge;
    private final Selection selection;
    private final V view;
    private final List<M> rootMoves;
    private final Seat rootSeat;
    private final SeededLuck ties;
    private final long firstDeal;
    private final Node root = new Node();
    private final int[] rootSlots;
    private final Map<M, Integer> numbered = new HashMap<>();
    private final Node[] path = new Node[MOST_DEPTH];
    private final int[] taken = new int[MOST_DEPTH];
    private int[] slots = {};
    private int depth;
    private int room;
    private int iterations;
    private double total;

    /** @param room how many branches it may hold */
    Tree(Game<P, M, V, ?> game, Guide<P, M> guide, V view, List<M> rootMoves, Seat rootSeat, long seed, int room) {
        this.game = game;
        this.guide = guide;
        this.judge = new Judge<>(game, guide);
        this.selection = guide.selection();
        this.view = view;
        this.rootMoves = rootMoves;
        this.rootSeat = rootSeat;
        this.room = room;
        ties = new SeededLuck(seed);
        firstDeal = ties.nextSeed();
        root.reserve(rootMoves.size());
        rootSlots = new int[rootMoves.size()];
        double[] priors = rootSlots.length == 1 ? new double[] {1} : guide.priors(game.sample(view, ties), rootMoves);
        for (int i = 0; i < rootSlots.length; i++) {
            rootSlots[i] = root.slot(i);
            root.prior(rootSlots[i], (float) priors[i]);
        }
    }

    void iterate() {
        for (int slot : rootSlots) {
            root.offer(slot);
        }
        depth = 0;
        double mean = iterations == 0 ? 0.5 : total / iterations;
        int first = mostUrgent(root, rootSlots, rootSlots.length, rootSeat, mean);
        // Every move's nth try meets the same deal, so that the luck of the deal does not rank them.
        Luck luck = new SeededLuck(firstDeal + root.visits(rootSlots[first]));
        P start = game.sample(view, luck);
        take(root, rootSlots[first]);
        P leaf = game.after(start, rootMoves.get(first));
        if (guide.growsTree() && root.visits(rootSlots[first]) > 0) {
            leaf = descend(start, leaf, luck);
        }
        double result = 0.5 + (judge.playOut(start, leaf, luck) - 0.5) / (1 + IMPATIENCE * (depth + 1));
        iterations++;
        total += result;
        for (int i = 0; i < depth; i++) {
            path[i].record(taken[i], result);
        }
    }

    /** What has been learnt of one of the root's moves. */
    Analysis.Option<M> option(M move) {
        int slot = rootSlots[rootMoves.indexOf(move)];
        return new Analysis.Option<>(move, root.visits(slot), Judge.chanceOf(rootSeat, root.mean(slot)));
    }

    /** Goes down as far as the first choice that has not been made before. */
    private P descend(P start, P from, Luck luck) {
        P position = from;
        double mean = root.mean(taken[0]);
        while (game.actor(position) != Actor.NOBODY && !guide.isHorizon(start, position)) {
            Seat actor = game.actor(position).seat();
            if (actor == null) {
                position = game.afterSpending(position, game.draw(position, luck));
                continue;
            }
            List<M> moves = guide.candidates(position, game.moves(position));
            Node node = next(moves.size());
            if (node == null) {
                break;
            }
            position = game.afterSpending(position, choose(node, position, moves, guide.serves(position, actor), mean));
            if (node.visits(taken[depth - 1]) > 0) {
                mean = node.mean(taken[depth - 1]);
            } else if (moves.size() > 1) {
                break;
            }
        }
        return position;
    }

    /** The node that follows the last branch taken, with space for so many more; null where the tree cannot grow. */
    private @Nullable Node next(int branches) {
        if (depth == MOST_DEPTH || (room <= 0 && !path[depth - 1].hasChild(taken[depth - 1]))) {
            return null;
        }
        Node node = path[depth - 1].child(taken[depth - 1]);
        room += node.slots();
        node.reserve(branches);
        room -= node.slots();
        return node;
    }

    private M choose(Node node, P position, List<M> moves, Seat seat, double parentMean) {
        int count = moves.size();
        if (slots.length < count) {
            slots = new int[2 * count];
        }
        boolean anyNew = false;
        for (int i = 0; i < count; i++) {
            slots[i] = node.slot(branch(moves.get(i)) * OWNERS + seat.ordinal());
            node.offer(slots[i]);
            anyNew |= node.prior(slots[i]) == 0;
        }
        if (anyNew && count > 1) {
            double[] priors = guide.priors(position, moves);
            for (int i = 0; i < count; i++) {
                node.prior(slots[i], Math.max(Float.MIN_NORMAL, (float) priors[i]));
            }
        }
        int chosen = mostUrgent(node, slots, count, seat, parentMean);
        take(node, slots[chosen]);
        return moves.get(chosen);
    }

    /** Moves are numbered as they come. */
    private int branch(M move) {
        return numbered.computeIfAbsent(move, met -> numbered.size());
    }

    private int mostUrgent(Node node, int[] offered, int count, Seat seat, double parentMean) {
        if (count == 1) {
            return 0;
        }
        double priorTotal = Float.MIN_NORMAL;
        for (int i = 0; i < count; i++) {
            priorTotal += node.prior(offered[i]);
        }
        double doubt = selection.doubt(parentMean);
        double even = doubt * selection.openMind() / count;
        double share = doubt * (1 - selection.openMind()) / priorTotal;
        // Starting anywhere breaks ties fairly.
        int index = ties.below(count);
        int chosen = index;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int seen = 0; seen < count; seen++) {
            int slot = offered[index];
            int visits = node.visits(slot);
            double mean = Judge.chanceOf(seat, visits == 0 ? parentMean : node.mean(slot));
            double urgency = selection.urgency(mean, visits, node.offers(slot), even + node.prior(slot) * share);
            if (urgency > greatest) {
                greatest = urgency;
                chosen = index;
            }
            index = index + 1 == count ? 0 : index + 1;
        }
        return chosen;
    }

    private void take(Node node, int slot) {
        path[depth] = node;
        taken[depth++] = slot;
    }
}
