package hotseat.watergate.bot;

import hotseat.core.Ids;
import hotseat.watergate.rules.Side;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The {@link Numbers} learnt by self-play, as their file holds them; docs/computer.md says how.
 *
 * @param games how many games they have learnt from
 * @param measures the evaluation, by {@link Measure}
 * @param cues by {@link Chooser}, and then by {@link MoveCue}
 * @param signs the second looks, by side and {@link Moment}, and then by {@link Sign}
 */
record Weights(
        int games,
        Map<String, String> measures,
        Map<String, Map<String, String>> cues,
        Map<String, Map<String, String>> signs) {
    static Weights of(int games, Mind mind) {
        Map<String, Map<String, String>> cues = new LinkedHashMap<>();
        mind.cues().forEach((chooser, weights) -> cues.put(Ids.of(chooser), MoveCue.RUNS.part(weights, 1)));
        Map<String, Map<String, String>> signs = new LinkedHashMap<>();
        mind.looks()
                .forEach((side, looks) ->
                        looks.forEach((moment, look) -> signs.put(name(side, moment), named(Sign.RUNS, look))));
        return new Weights(games, named(Measure.RUNS, mind.evaluation()), cues, signs);
    }

    Mind mind() {
        Map<Chooser, float[]> byChooser = new EnumMap<>(Chooser.class);
        for (Chooser chooser : Chooser.values()) {
            byChooser.put(chooser, MoveCue.RUNS.join(cues.getOrDefault(Ids.of(chooser), Map.of()), 1));
        }
        Map<Side, Map<Moment, Network>> looks = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            Map<Moment, Network> own = new EnumMap<>(Moment.class);
            for (Moment moment : Moment.values()) {
                own.put(moment, network(Sign.RUNS, signs.getOrDefault(name(side, moment), Map.of()), Sign.WIDTH));
            }
            looks.put(side, own);
        }
        return new Mind(network(Measure.RUNS, measures, Measure.WIDTH), byChooser, looks);
    }

    private static String name(Side side, Moment moment) {
        return Ids.of(side) + " " + Ids.of(moment);
    }

    private static Map<String, String> named(Runs<?> runs, Network network) {
        return runs.part(Numbers.flat(network.rows), network.width());
    }

    private static Network network(Runs<?> runs, Map<String, String> named, int width) {
        return new Network(Numbers.rows(runs.join(named, width), width));
    }
}
