package hotseat.watergate.bot;

import hotseat.core.Budget;
import hotseat.core.Luck;
import hotseat.core.Witnessed;
import hotseat.search.Allowance;
import hotseat.search.Crew;
import hotseat.search.Judge;
import hotseat.search.Race;
import hotseat.search.Race.Runner;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.View;
import hotseat.watergate.rules.Watergate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One choice by the strongest level. It reads the other side's moves, races its own, and looks a round further after a pin. */
final class Expert {
    /** The chance of winning that one point of score stands for, and the most that a move may start behind. */
    private static final double WORTH = 0.033;

    private static final double MOST_BEHIND = 0.15;

    /** For how many play-outs a score counts. */
    private static final int FAITH_IN_SCORES = 12;

    /** The most of its budget that goes on reading the other side. */
    private static final double READING = 0.1;

    /** After the last card there are only a few pins to place, and more play-outs would change nothing. */
    private static final int AFTER_THE_CARDS = 2_000;

    /** The part of a pin's budget that goes on sifting the spaces, and how close one must come to get a longer look. */
    private static final double SIFTING = 0.25;

    private static final double CLOSE = 0.07;

    /** For how many next rounds the sifting counts, and how many are played at most. */
    private static final int FAITH_IN_SIFTING = 40;

    private static final int MOST_NEXT_ROUNDS = 2_000;

    /** Playing the next round costs about as much as so many play-outs. */
    private static final int NEXT_ROUND = 8;

    private final Watergate game;
    private final WatergateGuide shared;
    private final Allowance whole;
    private final SeededLuck luck;
    private final Dealer dealer;
    private final Position sample;
    private final Side chooser;

    /** Turns the end of a play-out, its estimate and its deal's number into Nixon's chance. */
    @FunctionalInterface
    private interface Check {
        double of(Position end, double estimate, int deal);
    }

    /** @param round the moves of this round that led to the view */
    Expert(Watergate game, WatergateGuide shared, View view, List<Witnessed<View, Move>> round, Budget budget) {
        this.game = game;
        this.shared = shared;
        whole = Allowance.of(budget);
        luck = SeededLuck.of(budget);
        sample = game.sample(view, luck);
        chooser = shared.chooser(sample);
        dealer = game.options().solo()
                ? (number, dealt) -> game.sample(view, dealt)
                : new Inference(game, view, chooser.other(), round).belief(shared, whole.first(READING), luck);
    }

    Move choose(List<Move> moves) {
        Allowance racing = sample.phase() == Table.Phase.EVALUATION ? whole.atMost(AFTER_THE_CARDS) : whole;
        if (!Moment.choosesSpace(sample)) {
            return race(moves, racing).get(0).move();
        }
        List<Runner<Move>> close = race(moves, racing.first(SIFTING)).stream()
                .filter(runner -> runner.behind() < CLOSE)
                .toList();
        if (close.size() == 1) {
            return close.get(0).move();
        }
        Race<Move> further = new Race<>(close, FAITH_IN_SIFTING, trial(new Foresight(game, shared, luck)::check));
        Crew.repeat(
                List.<Runnable>of(further::step), whole.inStepsOf(NEXT_ROUND).atMost(MOST_NEXT_ROUNDS));
        return Race.outcome(List.of(further)).get(0).move();
    }

    private List<Runner<Move>> race(List<Move> moves, Allowance allowance) {
        Scoring scoring = shared.scoring(sample);
        double[] scores = moves.stream().mapToDouble(scoring::score).toArray();
        double best = Arrays.stream(scores).max().orElseThrow();
        List<Runner<Move>> field = IntStream.range(0, scores.length)
                .mapToObj(at -> new Runner<>(moves.get(at), 0, Math.min(MOST_BEHIND, WORTH * (best - scores[at]))))
                .toList();
        List<Race<Move>> races = Stream.generate(
                        () -> new Race<>(field, FAITH_IN_SCORES, trial((end, estimate, deal) -> estimate)))
                .limit(allowance.threads(Runtime.getRuntime().availableProcessors()))
                .toList();
        Crew.repeat(races.stream().<Runnable>map(race -> race::step).toList(), allowance);
        return Race.outcome(races);
    }

    /** For one thread. Its play-outs learn as they go. */
    private Race.Trial<Move> trial(Check check) {
        Judge<Position, Move> judge = new Judge<>(game, shared.from(sample));
        long firstDeal = luck.nextSeed();
        return (move, number) -> {
            Luck dealt = new SeededLuck(firstDeal + number);
            Position start = dealer.deal(firstDeal + number, dealt);
            Position end = judge.finish(start, game.after(start, move), dealt);
            return Judge.chanceOf(chooser.seat(), check.of(end, judge.conclude(end), number));
        };
    }
}
