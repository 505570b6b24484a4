package hotseat.watergate.bot;

import hotseat.core.Budget;
import hotseat.core.Level;
import hotseat.core.Strategist;
import hotseat.core.Witnessed;
import hotseat.search.Effort;
import hotseat.search.Search;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Track;
import hotseat.watergate.rules.View;
import hotseat.watergate.rules.Watergate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The computer opponent, for either side. Threads may share one. */
public final class WatergateBot implements Strategist<View, Move> {
    private static final Effort BEGINNER = new Effort(14, 0.28);
    private static final Effort CASUAL = new Effort(14, 0.12);
    private static final Effort REGULAR = new Effort(14, 0.007);
    private static final Effort STRONG = new Effort(28, 0);

    /** How long every answer to a reaction or a sacrifice takes, unless the time limit is shorter. */
    private static final long POKER_FACE_MILLIS = 600;

    private final Watergate game;
    private final WatergateGuide guide;
    private final Search<Position, Move, View> search;
    private final Pause pause;

    /** Waits until some nanoseconds after a reading of {@link System#nanoTime}. */
    @FunctionalInterface
    interface Pause {
        void until(long start, long nanos) throws InterruptedException;
    }

    public WatergateBot(Watergate game) {
        this(game, (start, nanos) -> TimeUnit.NANOSECONDS.sleep(start + nanos - System.nanoTime()));
    }

    WatergateBot(Watergate game, Pause pause) {
        this.game = game;
        this.guide = new WatergateGuide(game);
        this.search = new Search<>(game, guide);
        this.pause = pause;
    }

    @Override
    public Move choose(View view, List<Move> moves, Level level, Budget budget) {
        return choose(view, moves, List.of(), level, budget);
    }

    @Override
    public Move choose(View view, List<Move> moves, List<Witnessed<View, Move>> round, Level level, Budget budget) {
        if (!(budget instanceof Budget.Time time) || !couldBetray(view)) {
            return think(view, moves, round, level, budget);
        }
        long start = System.nanoTime();
        long millis = Math.min(time.millis(), POKER_FACE_MILLIS);
        // Thought ends well before the answer is due, so that an overrun does not show either.
        Move move = think(view, moves, round, level, new Budget.Time(millis * 2 / 3));
        try {
            pause.until(start, TimeUnit.MILLISECONDS.toNanos(millis));
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        }
        return move;
    }

    /** Whether the other side cannot tell if there is any choice, so that a quick answer would tell them. */
    private static boolean couldBetray(View view) {
        return !view.options().solo()
                && switch (view.prompt().kind()) {
                    case REACT, SACRIFICE, ANSWER_ASK -> true;
                    default -> false;
                };
    }

    private Move think(View view, List<Move> moves, List<Witnessed<View, Move>> round, Level level, Budget budget) {
        return switch (level) {
            case BEGINNER -> briefly(view, moves, BEGINNER, budget);
            case CASUAL -> briefly(view, moves, CASUAL, budget);
            case REGULAR -> briefly(view, moves, REGULAR, budget);
            case STRONG -> briefly(view, moves, STRONG, budget);
            case EXPERT -> fully(view, moves, round, budget);
        };
    }

    private Move fully(View view, List<Move> moves, List<Witnessed<View, Move>> round, Budget budget) {
        List<Move> choices = search.decisive(view, distinct(view, moves), budget);
        return choices.size() == 1 ? choices.get(0) : new Expert(game, guide, view, round, budget).choose(choices);
    }

    private Move briefly(View view, List<Move> moves, Effort effort, Budget budget) {
        Effort careful = pinsForTheGame(view) ? new Effort(effort.mostIterations(), 0) : effort;
        return careful.choose(search, view, distinct(view, moves), budget);
    }

    /** Not even a beginner slips when one space would win. */
    private boolean pinsForTheGame(View view) {
        return view.prompt().kind() == Prompt.Kind.PIN
                && !guide.prospects(view).winning.minus(view.board().taken()).empty();
    }

    /** Leaves out picks of a token that is just like one already offered, since they are no real choice, and work by hand. */
    static List<Move> distinct(View view, List<Move> moves) {
        Set<Object> seen = new HashSet<>();
        return new Unread(view.pack())
                .considered(view, moves).stream()
                        .filter(move -> seen.add(likeness(view, move)))
                        .toList();
    }

    private static Object likeness(View view, Move move) {
        if (!(move.target() instanceof Lane lane) || !lane.evidence()) {
            return move;
        }
        Track track = view.track();
        int at = view.prompt().kind() == Prompt.Kind.NEXT_TO_PIN ? 0 : track.at(lane);
        return Arrays.asList(move.card(), at, track.token(lane), track.faceUp(lane));
    }
}
