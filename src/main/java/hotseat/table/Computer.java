package hotseat.table;

import hotseat.core.Budget;
import hotseat.core.Level;
import hotseat.core.Sentence;
import hotseat.core.Strategist;
import hotseat.core.Text;
import hotseat.core.Witnessed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's computer player. Every method blocks while it thinks, and is given one side's view alone. */
public interface Computer<M, V> extends Strategist<V, M> {
    Advice<M> advise(V view, List<M> moves, Budget budget);

    /** Who makes this choice on its person's behalf, if they have handed it over. It does not block. */
    default @Nullable Strategist<V, M> deputy(V publicView) {
        return null;
    }

    Pace<V> pace();

    /** A player whose advice is the expert's move, with no reason. */
    static <M, V> Computer<M, V> plain(Strategist<V, M> strategist, Narrator<M, V, ?> narrator, Pace<V> pace) {
        return new Computer<>() {
            @Override
            public Pace<V> pace() {
                return pace;
            }

            @Override
            public M choose(V view, List<M> moves, Level level, Budget budget) {
                return strategist.choose(view, moves, level, budget);
            }

            @Override
            public M choose(V view, List<M> moves, List<Witnessed<V, M>> round, Level level, Budget budget) {
                return strategist.choose(view, moves, round, level, budget);
            }

            @Override
            public Advice<M> advise(V view, List<M> moves, Budget budget) {
                M move = choose(view, moves, Level.EXPERT, budget);
                String words = Text.of(Computer.class).get("hint.plain", narrator.describe(view, move));
                return new Advice<>(move, new Sentence(words, null));
            }
        };
    }
}
