package hotseat.search;

import static org.assertj.core.api.Assertions.assertThat;

import hotseat.core.Budget;
import hotseat.core.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private static final Guide<Heap.State, Integer> IGNORANT = state -> 0.5;

    private static Analysis<Integer> analyse(Heap heap, Guide<Heap.State, Integer> guide, Budget budget) {
        return new Search<>(heap, guide).analyse(heap.start(), heap.moves(heap.start()), budget);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 7, 9, 10})
    void findsTheOnlyWinningMoveByEitherSelection(int size) {
        Budget budget = new Budget.Iterations(8000, size);
        assertThat(analyse(new Heap(size, 1), Guide.plain(), budget).best()).isEqualTo(size % 4);
        assertThat(analyse(new Heap(size, 1), IGNORANT, budget).best()).isEqualTo(size % 4);
    }

    @Test
    void gamblesFromALostPositionAndKnowsTheOdds() {
        Analysis<Integer> analysis = analyse(new Heap(4, 3), Guide.plain(), new Budget.Iterations(5000, 1));
        assertThat(analysis.best()).isEqualTo(Heap.GAMBLE);
        assertThat(analysis.chance()).isBetween(0.27, 0.33);
    }

    @Test
    void aGuideSaysWhetherTheTreeGrows() {
        assertThat(priorsAsked(true)).isGreaterThan(1);
        assertThat(priorsAsked(false)).as("the root's alone").isOne();
    }

    @Test
    void aGuideIsToldHowEachPlayOutEnded() {
        List<Double> told = new ArrayList<>();
        Guide<Heap.State, Integer> listening = new Guide<>() {
            @Override
            public double evaluate(Heap.State state) {
                return 0.25;
            }

            @Override
            public boolean growsTree() {
                return false;
            }

            @Override
            public void learn(double firstSeatChance) {
                told.add(firstSeatChance);
            }
        };

        analyse(new Heap(21, 2), listening, new Budget.Iterations(30, 7));

        assertThat(told).hasSize(30).containsOnly(0.25);
    }

    @Test
    void aNarrowingSearchFindsASmallGapNearTheEndThatThePriorsPointAwayFrom() {
        Selection.Puct puct = new Selection.Puct(1, 0);

        assertThat(againstThePriors(puct)).isEqualTo(3);
        assertThat(againstThePriors(new Selection.Narrowing(puct))).isEqualTo(1);
    }

    private int againstThePriors(Selection selection) {
        Guide<Heap.State, Integer> misled = new Guide<>() {
            @Override
            public double evaluate(Heap.State state) {
                return state.left() == 20 ? 0.995 : 0.975;
            }

            @Override
            public boolean isHorizon(Heap.State root, Heap.State state) {
                return true;
            }

            @Override
            public double[] priors(Heap.State state, List<Integer> moves) {
                return moves.stream().mapToDouble(taken -> taken * taken).toArray();
            }

            @Override
            public Selection selection() {
                return selection;
            }
        };
        return analyse(new Heap(21, 2), misled, new Budget.Iterations(400, 7)).best();
    }

    private int priorsAsked(boolean grows) {
        List<Heap.State> asked = new ArrayList<>();
        Guide<Heap.State, Integer> counting = new Guide<>() {
            @Override
            public double evaluate(Heap.State state) {
                return 0.5;
            }

            @Override
            public double[] priors(Heap.State state, List<Integer> moves) {
                asked.add(state);
                return Guide.super.priors(state, moves);
            }

            @Override
            public boolean growsTree() {
                return grows;
            }
        };
        analyse(new Heap(21, 2), counting, new Budget.Iterations(300, 7));
        return asked.size();
    }

    @Test
    void aSeedAndACountRepeatExactly() {
        Heap heap = new Heap(21, 2);
        Analysis<Integer> analysis = analyse(heap, Guide.plain(), new Budget.Iterations(500, 7));
        assertThat(analysis.iterations()).isEqualTo(500);
        assertThat(analyse(heap, Guide.plain(), new Budget.Iterations(500, 7))).isEqualTo(analysis);
        assertThat(analyse(heap, Guide.plain(), new Budget.Iterations(500, 8))).isNotEqualTo(analysis);
    }

    @Test
    void aTimedSearchUsesEveryThreadAndAnInterruptEndsIt() throws InterruptedException {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        CountDownLatch allBusy = new CountDownLatch(3);
        Heap heap = new Heap(1000, 1);
        Search<Heap.State, Integer, Heap.State> search = new Search<>(heap, state -> {
            if (threads.add(Thread.currentThread())) {
                allBusy.countDown();
            }
            return 0.5;
        });
        BlockingQueue<Integer> answer = new LinkedBlockingQueue<>();
        Thread thinker = new Thread(() ->
                answer.add(search.onThreads(3).choose(heap.start(), List.of(1, 2), new Budget.Time(Long.MAX_VALUE))));
        thinker.setDaemon(true);
        thinker.start();
        assertThat(allBusy.await(1, TimeUnit.MINUTES)).isTrue();
        thinker.interrupt();
        assertThat(answer.poll(1, TimeUnit.MINUTES)).isIn(1, 2);
    }

    @Test
    void evenNoTimeAtAllGivesAMove() {
        assertThat(analyse(new Heap(9, 1), IGNORANT, new Budget.Time(0)).iterations())
                .isPositive();
        assertThat(analyse(new Heap(9, 1), IGNORANT, new Budget.ProcessorTime(0, 1))
                        .iterations())
                .isPositive();
    }

    @Test
    void aFullTreeStopsGrowingAndGoesOnSearching() {
        Heap heap = new Heap(1000, 1);
        Set<Integer> evaluated = new TreeSet<>();
        Guide<Heap.State, Integer> spy = state -> {
            evaluated.add(state.left());
            return 0.5;
        };
        Analysis<Integer> analysis = new Search<>(heap, spy, 1, 4)
                .analyse(heap.start(), heap.moves(heap.start()), new Budget.Iterations(900, 1));
        assertThat(analysis.iterations()).isEqualTo(900);
        assertThat(evaluated).isNotEmpty().allMatch(left -> left >= 994);
    }

    @Test
    void aDecisionCanServeTheOtherSide() {
        Guide<Heap.State, Integer> contrary = new Guide<>() {
            @Override
            public double evaluate(Heap.State state) {
                return 0.5;
            }

            @Override
            public Seat serves(Heap.State state, Seat actor) {
                return Seat.SECOND;
            }
        };
        Analysis<Integer> analysis = analyse(new Heap(2, 9), contrary, new Budget.Iterations(500, 1));
        assertThat(analysis.seat()).isEqualTo(Seat.SECOND);
        assertThat(analysis.best()).isEqualTo(1);
    }

    @Test
    void slipsAreNearMissesNeverBlunders() {
        Analysis<String> analysis = new Analysis<>(
                Seat.FIRST,
                List.of(
                        new Analysis.Option<>("blunder", 5, 0.3), new Analysis.Option<>("best", 50, 0.6),
                        new Analysis.Option<>("near", 30, 0.55), new Analysis.Option<>("untried", 0, 0.6)));
        SeededLuck luck = new SeededLuck(1);
        assertThat(Stream.generate(() -> analysis.nearlyBest(0.1, luck)).limit(200))
                .containsOnly("best", "near");
        assertThat(Stream.generate(() -> analysis.nearlyBest(0, luck)).limit(200))
                .containsOnly("best");
    }
}
