package hotseat.core;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A game being played: its history, its chance, and what may be taken back. */
public final class Match<P, M, V, E> {
    private static final Text TEXT = Text.of(Match.class);

    private final Game<P, M, V, E> game;
    private final Origin<P, E> origin;
    private final @Nullable Long seed;
    private final List<Played<P, M, E>> history = new ArrayList<>();
    private final List<Takeback> takebacks = new ArrayList<>();
    private final Map<String, Integer> draws;
    private int settled;

    /**
     * Where a history begins. The log and the counts of draws are empty unless the game began earlier, under rules
     * that no longer replay it.
     */
    public record Origin<P, E>(P position, List<LogItem<E>> log, Map<String, Integer> draws) {
        public static <P, E> Origin<P, E> at(P position) {
            return new Origin<>(position, List.of(), Map.of());
        }
    }

    private Match(Game<P, M, V, E> game, Origin<P, E> origin, @Nullable Long seed) {
        this.game = game;
        this.origin = origin;
        this.seed = seed;
        this.draws = new TreeMap<>(origin.draws());
    }

    /** With a seed, chance resolves itself. Without one, the caller plays each draw. */
    public static <P, M, V, E> Match<P, M, V, E> begin(Game<P, M, V, E> game, P position, @Nullable Long seed) {
        return resume(game, Origin.at(position), seed, List.of(), List.of(), 0);
    }

    /** Replays recorded moves and draws. Throws {@link RefusedException} if the rules refuse one. */
    public static <P, M, V, E> Match<P, M, V, E> resume(
            Game<P, M, V, E> game,
            Origin<P, E> origin,
            @Nullable Long seed,
            List<String> moves,
            List<Takeback> takebacks,
            int settled) {
        Match<P, M, V, E> match = new Match<>(game, origin, seed);
        for (String move : moves) {
            match.append(game.parse(match.position(), move));
        }
        takebacks.forEach(mark -> match.takebacks.add(new Takeback(Math.min(mark.moves(), moves.size()), mark.seat())));
        match.settled = Math.max(match.settled, Math.min(settled, moves.size()));
        match.resolveChance();
        return match;
    }

    public Game<P, M, V, E> game() {
        return game;
    }

    public Origin<P, E> origin() {
        return origin;
    }

    public @Nullable Long seed() {
        return seed;
    }

    public P position() {
        return history.isEmpty()
                ? origin.position()
                : history.get(history.size() - 1).after();
    }

    public Actor actor() {
        return game.actor(position());
    }

    public List<M> moves() {
        return game.moves(position());
    }

    public @Nullable Result result() {
        return game.result(position());
    }

    public V view(Viewer viewer) {
        return game.view(position(), viewer);
    }

    public List<Played<P, M, E>> history() {
        return Collections.unmodifiableList(history);
    }

    public List<Takeback> takebacks() {
        return List.copyOf(takebacks);
    }

    /** How many draws each stream has given. */
    public Map<String, Integer> draws() {
        return Collections.unmodifiableMap(new TreeMap<>(draws));
    }

    /** How many moves of the history can no longer be taken back freely. */
    public int settled() {
        return settled;
    }

    /** Plays a move and gives it back with the draws that followed. A refusal is thrown, and changes nothing. */
    public List<Played<P, M, E>> play(M move) {
        int from = history.size();
        append(move);
        resolveChance();
        return List.copyOf(history.subList(from, history.size()));
    }

    public List<Played<P, M, E>> playText(String move) {
        return play(game.parse(position(), move));
    }

    public Undo undo() {
        int decision = lastDecision();
        if (decision < 0) {
            return Undo.NOTHING;
        }
        return decision >= settled ? Undo.FREE : Undo.BY_CONSENT;
    }

    /** Whose decision would be taken back. */
    public @Nullable Seat lastDecider() {
        int decision = lastDecision();
        return decision < 0 ? null : history.get(decision).actor().seat();
    }

    /** Takes back the last decision if that is free, and throws {@link RefusedException} if not. */
    public void takeBack() {
        if (undo() == Undo.BY_CONSENT) {
            throw new RefusedException(TEXT.get("undo.settled"));
        }
        takeBackUnmarked();
    }

    /** Takes back the last decision and the draws since, and marks the log. */
    public void takeBackByConsent() {
        Seat seat = lastDecider();
        takeBackUnmarked();
        Takeback mark = new Takeback(history.size(), requireNonNull(seat));
        takebacks.add(mark);
    }

    /** Takes back the last decision and the draws since, for play in which nothing is secret. */
    public void takeBackUnmarked() {
        int decision = lastDecision();
        if (decision < 0) {
            throw new RefusedException(TEXT.get("undo.nothing"));
        }
        truncate(decision);
    }

    /** Keeps only the first moves of the history. */
    public void truncate(int moves) {
        while (history.size() > moves) {
            Played<P, M, E> last = history.remove(history.size() - 1);
            if (last.actor() == Actor.CHANCE) {
                draws.computeIfPresent(game.stream(last.before()), (stream, count) -> count == 1 ? null : count - 1);
            }
        }
        takebacks.replaceAll(mark -> new Takeback(Math.min(mark.moves(), moves), mark.seat()));
        settled = Math.min(settled, moves);
        resolveChance();
    }

    /** Everything that has happened, as the viewer may know it. */
    public List<LogItem<E>> log(Viewer viewer) {
        List<LogItem<E>> log = new ArrayList<>();
        for (LogItem<E> item : origin.log()) {
            log.add(
                    item instanceof LogItem.Happened<E> old
                            ? new LogItem.Happened<>(game.conceal(old.event(), viewer))
                            : item);
        }
        for (int moves = 0; moves <= history.size(); moves++) {
            for (Takeback mark : takebacks) {
                if (mark.moves() == moves) {
                    log.add(new LogItem.TookBack<>(mark.seat()));
                }
            }
            if (moves < history.size()) {
                history.get(moves)
                        .events()
                        .forEach(event -> log.add(new LogItem.Happened<>(game.conceal(event, viewer))));
            }
        }
        return log;
    }

    /** Both sides' moves in this round, oldest first, as a seat saw them; but only since the last that was not made openly. */
    public List<Witnessed<V, M>> round(Seat seat) {
        List<Witnessed<V, M>> seen = new ArrayList<>();
        int round = game.round(position());
        for (int i = history.size() - 1; i >= 0; i--) {
            Played<P, M, E> played = history.get(i);
            if (game.round(played.before()) != round) {
                break;
            }
            if (played.actor() != Actor.CHANCE) {
                if (!game.movesOpenly(played.before())) {
                    break;
                }
                seen.add(new Witnessed<>(game.view(played.before(), seat.viewer()), played.move()));
            }
        }
        Collections.reverse(seen);
        return seen;
    }

    private void append(M move) {
        P before = position();
        Seat resigner = game.resigner(move);
        Seat outOfTurn = resigner == null ? game.corrector(move) : resigner;
        Actor actor = outOfTurn == null ? game.actor(before) : outOfTurn.actor();
        Outcome.Applied<P, E> applied = game.apply(before, move).orThrow();
        if (actor.seat() != lastDecider()) {
            settled = history.size();
        }
        history.add(new Played<>(before, actor, move, applied.events(), applied.position()));
        if (actor == Actor.CHANCE) {
            draws.merge(game.stream(before), 1, Integer::sum);
        }
        if (actor == Actor.CHANCE || game.binds(before, move, applied.events())) {
            settled = history.size();
        }
    }

    private void resolveChance() {
        while (seed != null && actor() == Actor.CHANCE && !game.byHand(position())) {
            String stream = game.stream(position());
            append(game.draw(position(), new SeededChance(seed).luck(stream, draws.getOrDefault(stream, 0))));
        }
    }

    private int lastDecision() {
        int index = history.size() - 1;
        while (index >= 0 && history.get(index).actor() == Actor.CHANCE) {
            index--;
        }
        return index;
    }
}
