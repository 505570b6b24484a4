package hotseat.watergate.bot;

import hotseat.core.Luck;
import hotseat.watergate.rules.Move;
import java.util.List;

/** The few moves that seem best at a glance, with their scores after a second look. */
final class Shortlist {
    /** Euler's constant. It is taken off, so that more noise does not favour a move. */
    private static final double MEAN = 0.5772;

    /** Gumbel noise: adding it to scores and taking the greatest picks each move by the exponential of its score. */
    private static final float[] NOISE = gumbel(1 << Byte.SIZE);

    /** Both have a spare place at the end. */
    private final Move[] moves;

    private final float[] scores;
    private final Care care;
    private int count;
    private float best = Float.NEGATIVE_INFINITY;

    /** How many moves get a second look, and how far behind at a glance they may be. */
    enum Care {
        FULL(7, 2),
        QUICK(4, 0.8f);

        private final int length;
        private final float margin;

        Care(int length, float margin) {
            this.length = length;
            this.margin = margin;
        }
    }

    Shortlist(Scoring scoring, List<Move> legal, Care care) {
        this.care = care;
        moves = new Move[care.length + 1];
        scores = new float[moves.length];
        for (int i = 0; i < legal.size(); i++) {
            Move move = legal.get(i);
            float score = scoring.glance(move);
            int at = count;
            for (; at > 0 && scores[at - 1] < score; at--) {
                scores[at] = scores[at - 1];
                moves[at] = moves[at - 1];
            }
            scores[at] = score;
            moves[at] = move;
            count = Math.min(care.length, count + 1);
        }
        while (scores[count - 1] < scores[0] - care.margin) {
            count--;
        }
        for (int at = 0; at < count; at++) {
            scores[at] += count > 1 ? scoring.correction(moves[at]) : 0;
            best = Math.max(best, scores[at]);
        }
    }

    static float noise(Luck luck) {
        return NOISE[luck.below(NOISE.length)];
    }

    static float noise(long hash) {
        return NOISE[(int) (Questions.mix(hash, 0) >>> (Long.SIZE - Byte.SIZE))];
    }

    Care care() {
        return care;
    }

    int size() {
        return count;
    }

    Move move(int at) {
        return moves[at];
    }

    float score(int at) {
        return scores[at];
    }

    /** By how much a move scores less than the best. */
    float behind(int at) {
        return best - scores[at];
    }

    boolean isAmong(List<Move> legal) {
        for (int at = 0; at < count; at++) {
            if (!legal.contains(moves[at])) {
                return false;
            }
        }
        return true;
    }

    /** @param heat how much noise is added to the scores */
    Move choose(Luck luck, float heat) {
        int chosen = 0;
        float greatest = Float.NEGATIVE_INFINITY;
        for (int at = 0; at < count; at++) {
            float score = scores[at] + (heat == 0 ? 0 : heat * noise(luck));
            if (score > greatest) {
                greatest = score;
                chosen = at;
            }
        }
        return moves[chosen];
    }

    private static float[] gumbel(int size) {
        float[] noise = new float[size];
        for (int i = 0; i < size; i++) {
            noise[i] = (float) (-StrictMath.log(-StrictMath.log((i + 0.5) / size)) - MEAN);
        }
        return noise;
    }
}
