package hotseat.watergate.bot;

import com.fasterxml.jackson.databind.ObjectMapper;
import hotseat.core.Luck;
import hotseat.search.SeededLuck;
import hotseat.store.Json;
import hotseat.store.JsonDocument;
import hotseat.watergate.data.Packs;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Watergate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * Improves the weights by self-play; docs/computer.md has the command. A batch of games is played on every core with the
 * weights held still, and then the weights learn from it, so a seed gives the same result on any number of cores.
 */
public final class Training {
    private static final int BATCH = 128;
    private static final int MOVE_GAMES = 28;
    private static final int REPORT = 100 * BATCH;

    /** About how often each example is learnt from. */
    private static final int MOVE_PASSES = 2;

    private static final int TABLE_PASSES = 6;

    private final Mind mind;
    private final NetworkFit tables;
    private final Map<Side, MoveFit> moves = new EnumMap<>(Side.class);
    private final SeededLuck luck;
    private DoubleSummaryStatistics misses = new DoubleSummaryStatistics();
    private DoubleSummaryStatistics gains = new DoubleSummaryStatistics();

    private Training(Mind mind, int games, long seed) {
        this.mind = mind;
        tables = new NetworkFit(mind.evaluation(), games);
        Stream.of(Side.values()).forEach(side -> moves.put(side, new MoveFit(mind, side, games)));
        luck = new SeededLuck(seed);
    }

    /** Arguments: the weights' file, how many games it should have learnt from in the end, and a seed. */
    public static void main(String[] args) throws IOException {
        train(Path.of(args[0]), Integer.parseInt(args[1]), Long.parseLong(args[2]), System.out::println);
    }

    /** Goes on from the file, if there is one, and writes it with each report. */
    static void train(Path file, int goal, long seed, Consumer<String> progress) throws IOException {
        Weights start = Files.exists(file) ? Json.bind(JsonDocument.read(file), Weights.class) : untrained(seed);
        Training training = new Training(start.mind(), start.games(), seed + start.games());
        for (int games = start.games(); games < goal; ) {
            int next = Math.min(goal, games + REPORT);
            for (; games < next; games += BATCH) {
                training.learn(games / BATCH, 1 - (double) games / goal);
            }
            Path draft = file.resolveSibling(file.getFileName() + ".new");
            Files.writeString(
                    draft,
                    new ObjectMapper()
                                    .writeValueAsString(Weights.of(games, training.mind))
                                    .replace("\",", "\",\n") + "\n");
            Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
            progress.accept(games + " of " + goal + " games: " + training.report());
        }
    }

    static Weights untrained(long seed) {
        Random random = new Random(seed);
        Map<Side, Map<Moment, Network>> looks = new EnumMap<>(Side.class);
        Stream.of(Side.values()).forEach(side -> looks.put(side, LookFit.untrained(random)));
        return Weights.of(0, new Mind(NetworkFit.untrained(random), Map.of(), looks));
    }

    /** @param left the part of the training that is still to come; the rates fall with it */
    private void learn(int batch, double left) {
        Watergate game = TrainingPacks.of(batch, new Random(luck.nextSeed()));
        WatergateGuide guide = new WatergateGuide(game, mind, Temper.HARSH);
        List<MoveFit.Example> choices = play(MOVE_GAMES, seed -> MovePractice.play(game, guide, seed));
        // The better the network, the more its own estimates are worth beside a few noisy rounds.
        double lambda = 0.25 + 0.5 * left * left;
        List<NetworkFit.Example> rounds =
                play(BATCH - MOVE_GAMES, seed -> TablePractice.play(game, guide, lambda, seed));
        boolean reported = game.pack().equals(Packs.standard());
        if (reported) {
            choices.forEach(choice -> gains.accept(
                    choice.options().get(0).chance() - choice.options().get(1).chance()));
        }
        List<Runnable> fits = new ArrayList<>();
        for (Side side : Side.values()) {
            Luck own = new SeededLuck(luck.nextSeed());
            fits.add(() -> fitMoves(side, choices, left, own));
        }
        fits.add(() -> fitTables(rounds, reported, left));
        fits.parallelStream().forEach(Runnable::run);
    }

    private <E> List<E> play(int games, LongFunction<List<E>> game) {
        return Stream.generate(luck::nextSeed).limit(games).toList().parallelStream()
                .flatMap(seed -> game.apply(seed).stream())
                .toList();
    }

    private void fitMoves(Side side, List<MoveFit.Example> choices, double left, Luck own) {
        MoveFit fit = moves.get(side);
        List<MoveFit.Example> fresh =
                choices.stream().filter(choice -> choice.side() == side).toList();
        fresh.forEach(fit::add);
        for (int learnt = 0; learnt < MOVE_PASSES * fresh.size(); learnt += MoveFit.BATCH) {
            fit.step(left, own);
        }
    }

    private void fitTables(List<NetworkFit.Example> rounds, boolean reported, double left) {
        for (NetworkFit.Example round : rounds) {
            double miss = tables.add(round);
            if (reported) {
                misses.accept(miss * miss);
            }
        }
        for (int learnt = 0; learnt < TABLE_PASSES * rounds.size(); learnt += NetworkFit.BATCH) {
            tables.step(left, luck);
        }
    }

    private String report() {
        String report = String.format(
                Locale.ROOT,
                "the network is off by %.2f points, and the favoured move beats a rival by %.2f",
                100 * Math.sqrt(misses.getAverage()),
                100 * gains.getAverage());
        misses = new DoubleSummaryStatistics();
        gains = new DoubleSummaryStatistics();
        return report;
    }
}
