package hotseat.watergate;

import static java.util.Objects.requireNonNull;

import hotseat.core.Budget;
import hotseat.core.Ids;
import hotseat.core.Text;
import hotseat.search.Arena;
import hotseat.search.Guide;
import hotseat.search.Player;
import hotseat.watergate.bot.SoloChooser;
import hotseat.watergate.bot.Temper;
import hotseat.watergate.bot.Unread;
import hotseat.watergate.bot.WatergateGuide;
import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.Event;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.View;
import hotseat.watergate.rules.Watergate;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watergate, or its solitaire. With no {@code temper}, the solitaire's player makes the open choices too. */
record WatergateArena(Watergate game, @Nullable Temper temper) implements Arena<Position, Move, View, Event> {
    private static final Text TEXT = Text.of(WatergateArena.class);

    private enum Use {
        VALUE,
        ACTION,
        REACTION,
        TURNED_UP,
        SIDEWAYS,
        LOST
    }

    @Override
    public String title() {
        if (!game.options().solo()) {
            return TEXT.get("title.watergate", game.pack().name());
        }
        return TEXT.get("title.solo", game.pack().name()) + (temper == null ? "" : ", " + TEXT.pick("temper", temper));
    }

    @Override
    public WatergateArena choosing(String named) {
        return new WatergateArena(game, Ids.require(Temper.class, named));
    }

    @Override
    public Guide<Position, Move> guide() {
        return new WatergateGuide(game);
    }

    @Override
    public Player<View, Move> seated(Player<View, Move> player, LongFunction<Budget> budget) {
        Unread unread = new Unread(game.pack());
        Player<View, Move> wary =
                (view, moves, round, seed) -> player.choose(view, unread.considered(view, moves), round, seed);
        if (temper == null) {
            return wary;
        }
        SoloChooser chooser = new SoloChooser(game);
        return (view, moves, round, seed) -> temper.decides(view)
                ? chooser.choose(view, moves, temper, budget.apply(seed))
                : wary.choose(view, moves, round, seed);
    }

    @Override
    public String ending(Position position) {
        return TEXT.pick("watergate", requireNonNull(position.ending()));
    }

    @Override
    public List<String> cards() {
        return game.pack().cards().stream().map(Card::id).toList();
    }

    @Override
    public List<String> uses() {
        return Stream.of(Use.values()).map(use -> TEXT.pick("use", use)).toList();
    }

    @Override
    public @Nullable CardUse use(Event event) {
        if (event instanceof Event.CardPlayed played) {
            return use(played.card(), played.use());
        }
        if (event instanceof Event.TurnedUp up) {
            return use(up.card(), Use.TURNED_UP);
        }
        if (event instanceof Event.TurnedSideways turned) {
            return use(turned.card(), Use.SIDEWAYS);
        }
        return event instanceof Event.CardLost lost ? use(lost.card(), Use.LOST) : null;
    }

    private CardUse use(int card, Enum<?> use) {
        return new CardUse(game.pack().cards().get(card).id(), TEXT.pick("use", use));
    }
}
