package hotseat.watergate.bot;

import hotseat.core.Luck;
import hotseat.watergate.rules.Move;
import java.util.List;

/** The few moves that seem best at a glance, with their scores after a second look. */
final class Shortlist {
    /** Gumbel noise: adding it to scores and taking the greatest picks each move by the exponential of its score. */
    private static final float[] NOISE = noise(256);

    /** Both have a spare place at the end. */
    private final Move[] moves;

    private final float[] scores;
    private int count;

    /** How many moves get a second look, and how far behind at a glance they may be. */
    enum Care {
        FULL(6, 1.2f),
        QUICK(4, 0.8f);

        private final int length;
        private final float margin;

        Care(int length, float margin) {
            this.length = length;
            this.margin = margin;
        }
    }

    Shortlist(Scoring scoring, List<Move> legal, Care care) {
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
        for (int at = 0; at < count && count > 1; at++) {
            scores[at] += scoring.correction(moves[at]);
        }
    }

    static float noise(Luck luck) {
        return NOISE[luck.below(NOISE.length)];
    }

    /** @param heat how much noise is added to the scores */
    Move choose(Luck luck, float heat) {
        int best = 0;
        float greatest = Float.NEGATIVE_INFINITY;
        for (int at = 0; at < count; at++) {
            float score = scores[at] + (heat == 0 ? 0 : heat * noise(luck));
            if (score > greatest) {
                greatest = score;
                best = at;
            }
        }
        return moves[best];
    }

    private static float[] noise(int size) {
        float[] noise = new float[size];
        for (int i = 0; i < size; i++) {
            noise[i] = (float) -StrictMath.log(-StrictMath.log((i + 0.5) / size));
        }
        return noise;
    }
}
