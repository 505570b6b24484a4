package hotseat.watergate.bot;

import hotseat.watergate.rules.Move;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Scores the moves of one position: at a glance by the cues, and more closely with the second look. */
final class Scoring {
    final Situation situation;
    final Appraisal appraisal;

    private final Network look;
    private final Slate slate;
    private final int favour;
    private @Nullable Portrait portrait;

    /** One thread's working numbers. They serve one scoring at a time. */
    static final class Slate {
        private final Inputs signs = new Inputs();
        private final float[] shared = new float[Sign.WIDTH];
        private final float[] sums = new float[Sign.WIDTH];
        private @Nullable Scoring user;
    }

    /** @param reversed whether the best move is the one that is worst for the situation's chooser */
    Scoring(Situation situation, Cues cues, Network look, Slate slate, boolean reversed) {
        favour = reversed ? -1 : 1;
        this.situation = situation;
        this.look = look;
        this.slate = slate;
        appraisal = new Appraisal(situation, cues);
    }

    float glance(Move move) {
        return favour * appraisal.score(move);
    }

    /** Where a move scores 1 more than another, it gains e times as much in the deals that suit it as it loses in the rest. */
    float score(Move move) {
        return glance(move) + correction(move);
    }

    /** What the second look adds to a glance. */
    float correction(Move move) {
        if (portrait == null || slate.user != this) {
            slate.user = this;
            slate.signs.clear();
            situation.describe(appraisal.pull(), slate.signs);
            Arrays.fill(slate.shared, 0);
            slate.signs.addRows(look.rows, slate.shared);
            portrait = new Portrait(situation, appraisal, slate.signs);
        }
        portrait.describe(move);
        System.arraycopy(slate.shared, 0, slate.sums, 0, Sign.WIDTH);
        slate.signs.addRows(look.rows, slate.sums);
        return favour * Network.output(slate.sums);
    }
}
