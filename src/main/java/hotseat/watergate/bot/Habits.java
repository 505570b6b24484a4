package hotseat.watergate.bot;

import static hotseat.watergate.bot.Questions.mix;

import hotseat.core.Luck;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the choices of one search's play-outs. Many meet the same questions, so it keeps a {@link Habit} for each and teaches it. */
final class Habits {
    private static final Habit.Manner OWN = new Habit.Manner(0.42f, 1, 10);

    /** With nothing left to answer it, one result says nearly all. */
    private static final Habit.Manner OWN_UNANSWERED = new Habit.Manner(0.42f, 1, 1);

    /** Every deal gives the searcher the same hand. If the other side learnt freely, it would play as if it saw that hand. */
    private static final Habit.Manner THEIRS = new Habit.Manner(0.55f, 0.35f, 10);

    /** The chance of winning that one point of score stands for in an even game, and the least part of that in any. */
    private static final float WORTH = 0.045f;

    private static final float LEAST_SUSPENSE = 0.15f;

    private final WatergateGuide guide;
    private final Side searcher;
    private final Questions<Habit> habits = new Questions<>(14);

    /** The other side seldom holds one hand twice, so its results are kept by the table and the deed. */
    private final Questions<Habit.Tally> theirTallies = new Questions<>(14);

    private final Fortune fortune = new Fortune();
    private final List<Choice> made = new ArrayList<>();
    private boolean playing;
    private long theirFirstHand;
    private long whim;

    /** @param favour 1 if the choice served Nixon, and -1 if the Editor */
    private record Choice(Habit.Tally tally, int favour, float expected) {}

    Habits(WatergateGuide guide, Side searcher) {
        this.guide = guide;
        this.searcher = searcher;
    }

    Move choose(Position position, List<Move> moves, Luck luck) {
        long theirHand = position.hand(searcher.other()).bits();
        if (!playing) {
            playing = true;
            theirFirstHand = theirHand;
            // Drawn once, so that play-outs of one deal stray alike, and their results compare better.
            whim = luck.below(Integer.MAX_VALUE);
        }
        long table = Recognition.ofTable(position);
        Habit habit = habits.ask(Recognition.ofChoice(table, position, moves));
        if (habit == null || habit.isOutgrown() || !habit.shortlist().isAmong(moves)) {
            habit = habits.answer(formed(position, moves, table, habit));
        }
        float worth = WORTH * Math.max(LEAST_SUSPENSE, fortune.suspense());
        int cards = position.handSize(Side.NIXON) + position.handSize(Side.EDITOR);
        int at = habit.choose(mix(mix(whim, cards), position.prompt().kind().ordinal()), worth);
        int favour = guide.chooser(position).place(1);
        float expected =
                favour * fortune.of(theirHand) - worth * habit.shortlist().behind(at);
        made.add(new Choice(habit.tally(at), favour, expected));
        return habit.shortlist().move(at);
    }

    /** Ends a play-out. */
    void learn(float nixonChance) {
        for (Choice choice : made) {
            choice.tally.add(choice.favour * (nixonChance - 0.5f) - choice.expected);
        }
        fortune.learn(playing ? theirFirstHand : 0, nixonChance);
        made.clear();
        playing = false;
    }

    private Habit formed(Position position, List<Move> moves, long table, @Nullable Habit before) {
        Shortlist.Care care = before == null ? Shortlist.Care.QUICK : Shortlist.Care.FULL;
        Shortlist shortlist = new Shortlist(guide.scoring(position), moves, care);
        if (guide.chooser(position) != searcher) {
            return new Habit(shortlist, THEIRS, move -> theirTally(mix(table, Recognition.ofDeed(position, move))));
        }
        Function<Move, Habit.Tally> tallyOf = before == null ? move -> new Habit.Tally() : before::tallyOf;
        return new Habit(shortlist, position.handSize(searcher.other()) == 0 ? OWN_UNANSWERED : OWN, tallyOf);
    }

    private Habit.Tally theirTally(long deed) {
        Habit.Tally known = theirTallies.ask(deed);
        return known == null ? theirTallies.answer(new Habit.Tally()) : known;
    }
}
