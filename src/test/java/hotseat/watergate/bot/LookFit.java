package hotseat.watergate.bot;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Moves one side's second looks. Each is a part that all moments share and learn together, plus a part of its own. */
final class LookFit {
    private static final double SHARED_RATE = 0.005;
    private static final double SHARED_DECAY = 0.06;
    private static final double OWN_RATE = 0.005;
    private static final double OWN_DECAY = 0.25;

    /** A moment's own part steps once it has heard of so many choices. */
    private static final int OWN_BATCH = 3000;

    private final LayerDescent shared = new LayerDescent(blank());
    private final Map<Moment, Part> parts = new EnumMap<>(Moment.class);

    private static final class Part {
        private final Network look;
        private final LayerDescent own = new LayerDescent(blank());
        private final float[][] slopes = blank();
        private int heard;

        Part(Network look) {
            this.look = look;
        }
    }

    LookFit(Map<Moment, Network> looks) {
        looks.values().forEach(look -> add(shared.rows, look.rows, 1f / looks.size()));
        looks.forEach((moment, look) -> {
            Part part = new Part(look);
            add(part.own.rows, look.rows, 1);
            add(part.own.rows, shared.rows, -1);
            parts.put(moment, part);
        });
    }

    static Map<Moment, Network> untrained(Random random) {
        long seed = random.nextLong();
        Map<Moment, Network> looks = new EnumMap<>(Moment.class);
        for (Moment moment : Moment.values()) {
            looks.put(moment, new Network(Descent.scattered(Sign.RUNS.length(), Sign.WIDTH, 0.05, new Random(seed))));
        }
        return looks;
    }

    /** Counts one more choice at a moment, and gives the rows to which its slopes are to be added. */
    float[][] hear(Moment moment) {
        Part part = requireNonNull(parts.get(moment));
        part.heard++;
        return part.slopes;
    }

    /** @param pace the part of the full rates */
    void step(double pace) {
        for (Part part : parts.values()) {
            add(shared.slopes, part.slopes, 1);
            add(part.own.slopes, part.slopes, 1);
            clear(part.slopes);
            if (part.heard >= OWN_BATCH) {
                part.heard = 0;
                part.own.step(OWN_RATE * pace, OWN_DECAY);
            }
        }
        shared.step(SHARED_RATE * pace, SHARED_DECAY);
        for (Part part : parts.values()) {
            clear(part.look.rows);
            add(part.look.rows, shared.rows, 1);
            add(part.look.rows, part.own.rows, 1);
        }
    }

    private static float[][] blank() {
        return new float[Sign.RUNS.length()][Sign.WIDTH];
    }

    private static void clear(float[][] rows) {
        Stream.of(rows).forEach(row -> Arrays.fill(row, 0));
    }

    private static void add(float[][] sums, float[][] rows, float times) {
        for (int input = 0; input < sums.length; input++) {
            Inputs.addRow(sums[input], rows[input], times);
        }
    }
}
