package hotseat.search;

import static java.util.Objects.requireNonNull;

import hotseat.core.Game;
import hotseat.core.Match;
import hotseat.core.Seat;
import hotseat.search.Standings.Bout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Plays many games between two players, each of whom sees only its own view. */
public final class Tournament<P, M, V, E> {
    /** Keeps the players' randomness apart from the game's, which has the same seed. */
    private static final long PLAYERS_SALT = 0x5DEECE66D1CE4E5BL;

    private final Game<P, M, V, E> game;
    private final Player<V, M> challenger;
    private final Player<V, M> rival;

    /** A game to be played: its seed, and where the challenger sits. */
    public record Fixture(long seed, Seat challenger) {}

    public Tournament(Game<P, M, V, E> game, Player<V, M> challenger, Player<V, M> rival) {
        this.game = game;
        this.challenger = challenger;
        this.rival = rival;
    }

    /** Each seed twice, with the sides swapped, so that the luck of the deal cancels out. */
    public static List<Fixture> paired(long firstSeed, int games) {
        return IntStream.range(0, games)
                .mapToObj(i -> new Fixture(firstSeed + i / 2, Seat.values()[i % 2]))
                .toList();
    }

    /** Each seed once, with the challenger always on one side. */
    public static List<Fixture> seated(Seat challenger, long firstSeed, int games) {
        return IntStream.range(0, games)
                .mapToObj(i -> new Fixture(firstSeed + i, challenger))
                .toList();
    }

    /** Plays the fixtures, several at once. The watcher is shown each finished match in order, on the caller's thread. */
    public Standings play(List<Fixture> fixtures, int threads, Consumer<Match<P, M, V, E>> watcher)
            throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<Future<Match<P, M, V, E>>> running = new ArrayDeque<>();
            Iterator<Fixture> waiting = fixtures.iterator();
            List<Bout> bouts = new ArrayList<>();
            for (Fixture fixture : fixtures) {
                // A finished match holds its whole history, so only a few may wait their turn.
                while (waiting.hasNext() && running.size() < threads * 4) {
                    Fixture next = waiting.next();
                    running.add(pool.submit(() -> play(next)));
                }
                Match<P, M, V, E> match = running.remove().get();
                bouts.add(new Bout(fixture.seed(), fixture.challenger(), match.result(), game.round(match.position())));
                watcher.accept(match);
            }
            return new Standings(List.copyOf(bouts));
        } catch (ExecutionException failure) {
            throw new IllegalStateException("A game of the tournament failed", failure);
        } finally {
            pool.shutdownNow();
        }
    }

    /** All that happens in one game, for a caller that may not hold a match. */
    public List<E> events(Fixture fixture) {
        return play(fixture).history().stream()
                .flatMap(played -> played.events().stream())
                .toList();
    }

    /** Plays one game to its end, or to the round limit. */
    public Match<P, M, V, E> play(Fixture fixture) {
        Match<P, M, V, E> match = Match.begin(game, game.start(), fixture.seed());
        SeededLuck seeds = new SeededLuck(fixture.seed() ^ PLAYERS_SALT);
        while (match.result() == null
                && game.round(match.position()) < Game.ROUND_LIMIT
                && !Thread.currentThread().isInterrupted()) {
            Seat seat = requireNonNull(match.actor().seat());
            Player<V, M> player = seat == fixture.challenger() ? challenger : rival;
            match.play(player.choose(match.view(seat.viewer()), match.moves(), match.round(seat), seeds.nextSeed()));
        }
        return match;
    }
}
