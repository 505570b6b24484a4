package hotseat.watergate.bot;

import hotseat.watergate.rules.Move;
import java.util.function.Function;

/**
 * How a search's play-outs answer one question. At first it goes by the scores, with noise for their errors. As results come
 * in they take the scores' place and the noise dies down, much as in Thompson sampling.
 */
final class Habit {
    /** The part of the noise that no number of results takes away. */
    private static final float LEAST_DOUBT = 0.3f;

    private static final int COMMON = 40;

    /** How one move has turned out. */
    static final class Tally {
        private int results;
        private float surprise;

        /** @param beyondExpected the chooser's chance, less what the move's score and the deal led one to expect */
        void add(float beyondExpected) {
            results++;
            surprise += beyondExpected;
        }
    }

    /**
     * @param heat how much noise is added to the scores
     * @param heed how far results may overrule the scores, from 0 to 1
     * @param faith for how many results a score counts
     */
    record Manner(float heat, float heed, float faith) {}

    private final Shortlist shortlist;
    private final Manner manner;
    private final Tally[] tallies;
    private int asked;

    Habit(Shortlist shortlist, Manner manner, Function<Move, Tally> tallyOf) {
        this.shortlist = shortlist;
        this.manner = manner;
        tallies = new Tally[shortlist.size()];
        for (int at = 0; at < tallies.length; at++) {
            tallies[at] = tallyOf.apply(shortlist.move(at));
        }
    }

    Shortlist shortlist() {
        return shortlist;
    }

    Tally tally(int at) {
        return tallies[at];
    }

    /** A new one for a move that is not on the shortlist. */
    Tally tallyOf(Move move) {
        for (int at = 0; at < tallies.length; at++) {
            if (shortlist.move(at).equals(move)) {
                return tallies[at];
            }
        }
        return new Tally();
    }

    /** Whether the question has come often enough to be worth a longer shortlist. */
    boolean isOutgrown() {
        return asked >= COMMON && shortlist.care() == Shortlist.Care.QUICK;
    }

    /**
     * A place on the shortlist.
     *
     * @param whim settles the noise; the same whim leans to the same moves, whatever the question
     * @param worth the chance of winning that one point of score stands for
     */
    int choose(long whim, float worth) {
        asked++;
        int results = 0;
        float surprise = 0;
        for (Tally tally : tallies) {
            results += tally.results;
            surprise += tally.surprise;
        }
        float usual = surprise / Math.max(1, results);
        int best = 0;
        float greatest = Float.NEGATIVE_INFINITY;
        for (int at = 0; at < tallies.length && tallies.length > 1; at++) {
            Tally tally = tallies[at];
            float weight = 1 / (tally.results + manner.faith);
            float lesson = (tally.surprise - tally.results * usual) * weight / worth;
            float doubt = Math.max(LEAST_DOUBT, (float) Math.sqrt(manner.faith * weight));
            float heat = manner.heat * (1 - manner.heed * (1 - doubt));
            float noise = Shortlist.noise(Questions.mix(whim, Recognition.ofMove(shortlist.move(at))));
            float score = shortlist.score(at) + manner.heed * lesson + heat * noise;
            if (score > greatest) {
                greatest = score;
                best = at;
            }
        }
        return best;
    }
}
