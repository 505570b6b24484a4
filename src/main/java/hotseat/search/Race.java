package hotseat.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the best move from noisy trials. Every move's nth trial meets the same luck, and a move is only ever compared with
 * the leader over the trials that both have had. Each new trial goes to the rival most likely to overtake, or to the leader
 * if that rival has caught up.
 */
public final class Race<M> {
    /** About how far two moves' results of one trial stray apart, in an even game. */
    private static final double SPREAD = 0.15;

    /** How fast a rival loses its claim as its trials mount, so that a dead heat does not starve the rest. */
    private static final double TIRING = 1.5;

    /** A move can win only with this share of the most trials that any has had. */
    private static final double FINALIST = 0.4;

    private final List<Runner<M>> field;
    private final int faith;
    private final Trial<M> trial;

    /** For each move, the sums of its first 0, 1, 2 and more results. */
    private final double[][] sums;

    private final int[] trials;
    private final double[] weariness;
    private int leader;
    private int run;
    private double mean = 0.5;

    /** @param behind how much less chance it gives than the best, as that would be in an even game */
    public record Runner<M>(M move, int trials, double behind) {
        private Runner<M> plus(Runner<M> other) {
            int both = trials + other.trials;
            return both == 0 ? this : new Runner<>(move, both, (behind * trials + other.behind * other.trials) / both);
        }
    }

    /** Gives the chooser's chance after a move. */
    @FunctionalInterface
    public interface Trial<M> {
        double of(M move, int number);
    }

    /** @param faith for how many trials a runner's place in the field counts; at least 1 */
    public Race(List<Runner<M>> field, int faith, Trial<M> trial) {
        this.field = field.stream()
                .sorted(Comparator.comparingDouble(Runner::behind))
                .toList();
        this.faith = faith;
        this.trial = trial;
        sums = new double[field.size()][1];
        trials = new int[field.size()];
        weariness = new double[field.size()];
        Arrays.fill(weariness, weariness(0));
    }

    /** How races of one field ended, together: the winner first. */
    public static <M> List<Runner<M>> outcome(List<Race<M>> races) {
        List<Runner<M>> runners = IntStream.range(0, races.get(0).field.size())
                .mapToObj(at -> races.stream()
                        .map(race -> race.runner(at))
                        .reduce(Runner::plus)
                        .orElseThrow())
                .toList();
        double enough =
                FINALIST * runners.stream().mapToInt(Runner::trials).max().orElseThrow();
        return runners.stream()
                .sorted(Comparator.<Runner<M>, Boolean>comparing(runner -> runner.trials < enough)
                        .thenComparingDouble(Runner::behind))
                .toList();
    }

    /** Runs one more trial. */
    public void step() {
        int rival = rival();
        int at = trials[rival] < trials[leader] ? rival : leader;
        double result = trial.of(field.get(at).move(), trials[at]);
        mean += (result - mean) / (++run + 1);
        if (trials[at] + 1 == sums[at].length) {
            sums[at] = Arrays.copyOf(sums[at], 2 * sums[at].length);
        }
        sums[at][trials[at] + 1] = sums[at][trials[at]] + result;
        weariness[at] = weariness(++trials[at]);
        if (trials[rival] >= trials[leader] && behind(rival, Selection.Narrowing.suspense(mean)) < 0) {
            leader = rival;
        }
    }

    private int rival() {
        double suspense = Selection.Narrowing.suspense(mean);
        int rival = leader;
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < trials.length; at++) {
            double gap = Math.max(0, behind(at, suspense)) / SPREAD;
            double hopelessness = gap * gap * (trials[at] + faith) / 2 + weariness[at];
            if (at != leader && hopelessness < least) {
                least = hopelessness;
                rival = at;
            }
        }
        return rival;
    }

    private double behind(int at, double suspense) {
        int shared = Math.min(trials[at], trials[leader]);
        double expected = field.get(at).behind() - field.get(leader).behind();
        return ((sums[leader][shared] - sums[at][shared]) / suspense + faith * expected) / (shared + faith);
    }

    private double weariness(int count) {
        return TIRING * StrictMath.log(count + faith);
    }

    private Runner<M> runner(int at) {
        return new Runner<>(field.get(at).move(), trials[at], behind(at, Selection.Narrowing.suspense(mean)));
    }
}
