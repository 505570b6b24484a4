package hotseat.watergate.bench;

import hotseat.core.Actor;
import hotseat.core.Budget;
import hotseat.core.Game;
import hotseat.core.Luck;
import hotseat.core.Outcome;
import hotseat.search.Guide;
import hotseat.search.Search;
import hotseat.search.SeededLuck;
import hotseat.watergate.bot.WatergateBot;
import hotseat.watergate.bot.WatergateGuide;
import hotseat.watergate.rules.Event;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.View;
import hotseat.watergate.rules.Watergate;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The speed of the rules and the search. The figures that matter are the counters, {@code steps} and {@code iterations}. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgs = "-Xmx512m")
@Warmup(iterations = 2, time = 3)
@Measurement(iterations = 5, time = 3)
@OutputTimeUnit(TimeUnit.SECONDS)
public class SpeedBenchmark {
    private static final Watergate GAME = MidGame.GAME;

    /** Short enough that every measurement covers every position. */
    private static final Budget SEARCH = new Budget.Time(250);

    private final Luck luck = new SeededLuck(1);
    private final Search<Position, Move, View> plain = new Search<>(GAME, Guide.<Position, Move>plain()).onThreads(1);
    private final Search<Position, Move, View> guided = new Search<>(GAME, new WatergateGuide(GAME));
    private List<MidGame> positions;
    private int next;

    /** Counts moves and draws. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Steps {
        public long steps;

        @Setup(Level.Iteration)
        public void reset() {
            steps = 0;
        }
    }

    /** Counts search iterations. */
    @State(Scope.Thread)
    @AuxCounters
    public static class Iterations {
        public long iterations;

        @Setup(Level.Iteration)
        public void reset() {
            iterations = 0;
        }
    }

    @Setup
    public void load() throws IOException {
        positions = MidGame.recorded();
    }

    /** A whole game of random moves, through the window's own {@code moves} and {@code apply}, events and all. */
    @Benchmark
    public Position randomGames(Steps counter, Blackhole events) {
        Position position = GAME.start();
        while (GAME.result(position) == null && GAME.round(position) < Game.ROUND_LIMIT) {
            Move move =
                    GAME.actor(position) == Actor.CHANCE ? GAME.draw(position, luck) : luck.oneOf(GAME.moves(position));
            Outcome.Applied<Position, Event> applied =
                    GAME.apply(position, move).orThrow();
            events.consume(applied.events());
            position = applied.position();
            counter.steps++;
        }
        return position;
    }

    @Benchmark
    public void fullPlayOuts(Iterations counter) {
        counter.iterations += think(plain, SEARCH);
    }

    @Benchmark
    public void guidedOnOneCore(Iterations counter) {
        counter.iterations += think(guided.onThreads(1), SEARCH);
    }

    @Benchmark
    public void guidedOnTwoCores(Iterations counter) {
        counter.iterations += think(guided.onThreads(2), SEARCH);
    }

    /** Ten times the default second, on every core. It fails if it outgrows the 512 MB heap. */
    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 3, time = 1)
    public void tenSecondSearch(Iterations counter) {
        counter.iterations += think(guided, new Budget.Time(10_000));
    }

    /** The same for the expert, which races its moves. */
    @Benchmark
    @Warmup(iterations = 0)
    @Measurement(iterations = 3, time = 1)
    public Move tenSecondExpert() {
        MidGame position = positions.get(next++ % positions.size());
        return new WatergateBot(GAME)
                .choose(position.view(), position.moves(), hotseat.core.Level.EXPERT, new Budget.Time(10_000));
    }

    private int think(Search<Position, Move, View> search, Budget budget) {
        MidGame position = positions.get(next++ % positions.size());
        return search.analyse(position.view(), position.moves(), budget).iterations();
    }
}
