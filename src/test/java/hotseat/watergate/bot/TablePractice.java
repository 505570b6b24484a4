package hotseat.watergate.bot;

import hotseat.search.Judge;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Watergate;
import java.util.ArrayList;
import java.util.List;

/** One game in which each round is played on several deals, to learn what the table at its start was worth. */
final class TablePractice {
    /** A search also judges tables that good play would not reach, so some rounds go on from careless play. */
    private static final int CARELESS_ONE_IN = 5;

    private static final float CARELESS_HEAT = 1;

    /**
     * @param followed the outcome of the deal from which the game went on
     * @param weight makes up for how often such a deal is followed; 0 if the game went on from careless play
     */
    private record Round(float[] measures, double mean, double followed, double weight) {}

    private TablePractice() {}

    /** @param lambda how much of a target comes from later rounds, rather than from the network's own estimate of them */
    static List<NetworkFit.Example> play(Watergate game, WatergateGuide shared, double lambda, long seed) {
        SeededLuck luck = new SeededLuck(seed);
        List<Round> rounds = new ArrayList<>();
        Position position = game.start();
        while (Sequel.isWorthPlaying(position, shared, luck)) {
            WatergateGuide guide = shared.from(position);
            // Every game has the same first table.
            int deals = position.round() == 1 ? 1 : Rehearsal.CUTS;
            Rehearsal rehearsal = Rehearsal.of(game, luck);
            Sequel sequel = new Sequel(position);
            double total = 0;
            for (int deal = 0; deal < deals; deal++) {
                rehearsal = rehearsal.cut(luck);
                Position end = rehearsal.finish(guide, position, position.round(), luck, 0);
                double outcome = new Judge<>(game, guide).value(end);
                total += outcome;
                sequel.offer(end, outcome, luck);
            }
            boolean careless = luck.below(CARELESS_ONE_IN) == 0;
            rounds.add(new Round(
                    guide.measures(position), total / deals, sequel.outcome(), careless ? 0 : sequel.weight()));
            position =
                    careless ? rehearsal.finish(guide, position, position.round(), luck, CARELESS_HEAT) : sequel.end();
        }
        return examples(rounds, lambda);
    }

    private static List<NetworkFit.Example> examples(List<Round> rounds, double lambda) {
        List<NetworkFit.Example> examples = new ArrayList<>();
        double later = Double.NaN;
        for (int i = rounds.size() - 1; i >= 0; i--) {
            Round round = rounds.get(i);
            double surprise = later - round.followed();
            later = round.mean() + (Double.isNaN(surprise) ? 0 : lambda * round.weight() * surprise);
            examples.add(new NetworkFit.Example(round.measures(), later));
        }
        return examples;
    }
}
