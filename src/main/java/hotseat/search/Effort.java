package hotseat.search;

import hotseat.core.Budget;
import java.util.List;

/**
 * How hard one level tries. Counting iterations keeps a lower level equally gentle on any machine.
 *
 * @param slack how much of its chance of winning it will knowingly give away on one move
 */
public record Effort(int mostIterations, double slack) {
    public static final Effort FULL = new Effort(Integer.MAX_VALUE, 0);

    public <M, V> M choose(Search<?, M, V> search, V view, List<M> moves, Budget budget) {
        List<M> choices = search.decisive(view, moves, budget);
        if (choices.size() == 1) {
            return choices.get(0);
        }
        return search.analyse(view, choices, budget, mostIterations).nearlyBest(slack, SeededLuck.of(budget));
    }
}
