package hotseat.watergate.bot;

import hotseat.watergate.rules.SpaceSet;
import hotseat.watergate.rules.Threads;
import org.jspecify.annotations.Nullable;

/** The routes from Nixon to each informant's place over one arrangement of evidence, whatever the pictures. */
final class Routes {
    /** The evidence on the board, by face. */
    record Key(long upLow, long upHigh, long downLow, long downHigh) {
        /** Kept flat, since a search hashes and compares it for every board that it meets. */
        Key(SpaceSet up, SpaceSet down) {
            this(up.low(), up.high(), down.low(), down.high());
        }

        SpaceSet up() {
            return new SpaceSet(upLow, upHigh);
        }

        SpaceSet down() {
            return new SpaceSet(downLow, downHigh);
        }
    }

    /**
     * How hard an informant's routes are to block. All 0 if it is joined or cut off.
     *
     * @param narrowest the greatest share of its ease that passes through one space
     * @param nearShortest the empty spaces on a route that is one pin longer
     * @param doors the spaces from which one pin would reach it
     */
    record Width(float narrowest, int onShortest, int nearShortest, int doors) {}

    /** The empty spaces that one pin would join to Nixon. */
    final SpaceSet frontier;

    private final SpaceSet empty;
    private final Reach nixon;
    private final Reach[] informants;

    /** For each space, what it adds to a route's pins: 1 if it is empty, 0 if face up, and too many if face down. */
    private final byte[] toll;

    private final int[] needs;
    private final float[] ease;

    /** Filled as they are needed. Threads may race to it, since a record is safe to share and they would agree. */
    private final @Nullable Width[] widths;

    Routes(Threads threads, Key evidence) {
        Ground ground = new Ground(threads, evidence.up(), evidence.down());
        empty = ground.empty;
        frontier = ground.through(threads.besideNixon()).and(empty);
        widths = new Width[threads.informants()];
        toll = new byte[threads.all().size()];
        for (int space = 0; space < toll.length; space++) {
            toll[space] = (byte) (evidence.down().has(space) ? Reach.FAR : empty.has(space) ? 1 : 0);
        }
        nixon = new Reach(ground, threads.besideNixon());
        informants = new Reach[threads.informants()];
        needs = new int[informants.length];
        ease = new float[informants.length];
        for (int informant = 0; informant < informants.length; informant++) {
            SpaceSet doors = threads.besideInformant(informant).minus(evidence.down());
            informants[informant] = new Reach(ground, threads.besideInformant(informant));
            needs[informant] = Reach.FAR;
            for (int door = doors.first(); door >= 0; door = doors.next(door)) {
                needs[informant] = Math.min(needs[informant], nixon.pins[door] + toll[door]);
                ease[informant] += nixon.ease[door] * (toll[door] == 0 ? 1 : Reach.FILL);
            }
        }
    }

    int spaces() {
        return toll.length;
    }

    /** The fewest pins that join an informant's place, or {@link Reach#FAR}. */
    int need(int informant) {
        return needs[informant];
    }

    /** From 0 for a blocked informant to 1 for a joined one. Many short routes are easier than one. */
    float ease(int informant) {
        return needs[informant] == 0 ? 1 : Math.min(ease[informant], 0.7f);
    }

    /** Whether face-up evidence on this space would leave the informant's place joined. */
    boolean joins(int space, int informant) {
        return needs[informant] == 0 || nixon.pins[space] + informants[informant].pins[space] == 0;
    }

    /** How much of an informant's ease passes through an empty space, or would be added by freeing a face-down one. */
    float share(int space, int informant) {
        float through = nixon.ease[space] * informants[informant].ease[space] * Reach.FILL;
        return needs[informant] == 0 || through == 0 ? 0 : Math.min(1, through / (ease[informant] + Float.MIN_NORMAL));
    }

    /** The fewest pins that join both informants' places, when the routes share whatever they can. */
    int needTogether(int one, int other) {
        int least = needs[one] + needs[other];
        byte[] fromOne = informants[one].pins;
        byte[] fromOther = informants[other].pins;
        for (int fork = 0; fork < toll.length; fork++) {
            least = Math.min(least, nixon.pins[fork] + toll[fork] + fromOne[fork] + fromOther[fork]);
        }
        return least;
    }

    Width width(int informant) {
        Width width = widths[informant];
        if (width == null) {
            float narrowest = 0;
            int onShortest = 0;
            int nearShortest = 0;
            int doors = 0;
            for (int space = empty.first(); space >= 0; space = empty.next(space)) {
                int detour = detour(space, informant);
                narrowest = detour == 0 ? Math.max(narrowest, share(space, informant)) : narrowest;
                onShortest += detour == 0 ? 1 : 0;
                nearShortest += detour == 1 ? 1 : 0;
                doors += detour < Reach.FAR && informants[informant].pins[space] == 0 ? 1 : 0;
            }
            width = new Width(narrowest, onShortest, nearShortest, doors);
            widths[informant] = width;
        }
        return width;
    }

    /** The pins between Nixon and a space. */
    int depth(int space) {
        return nixon.pins[space];
    }

    /**
     * How many more pins an informant needs by way of a space than by its shortest route, were the space empty. Below 0
     * for face-down evidence that is in the way.
     */
    int detour(int space, int informant) {
        int through = nixon.pins[space] + 1 + informants[informant].pins[space];
        return through >= Reach.FAR || needs[informant] == 0 ? Reach.FAR : through - needs[informant];
    }

    /** Whether an empty space lies on one of the shortest routes to an informant's place. */
    boolean isOnShortest(int space, int informant) {
        return needs[informant] < Reach.FAR
                && nixon.pins[space] + toll[space] + informants[informant].pins[space] == needs[informant];
    }
}
