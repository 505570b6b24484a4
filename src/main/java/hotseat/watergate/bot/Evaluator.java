package hotseat.watergate.bot;

import static java.util.Objects.requireNonNull;

import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Pinboard;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Token;
import hotseat.watergate.rules.Track;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the log-odds that Nixon wins. It keeps working numbers, so each thread needs its own. */
final class Evaluator {
    /** The log-odds of someone who would win if the round ended now. */
    static final float WINNING = 4;

    /** The log-odds that each step on the track is worth in mid-round, when a token may still be pulled back. */
    private static final float STEP = 0.04f;

    private final Study study;
    private final Network network;
    private final float[] measures = new float[Measure.RUNS.length()];
    private final float[] sums = new float[Measure.WIDTH];
    private final Inputs changes = new Inputs();

    /** The tables of one round are much alike, so each is summed as a change from the first. */
    private final float[] firstMeasures = new float[measures.length];

    private final float[] firstSums = new float[sums.length];
    private boolean begun;
    private @Nullable Prospects last;
    private @Nullable Pinboard lastBoard;
    private long lastCards;

    Evaluator(Study study, Network network) {
        this.study = study;
        this.network = network;
    }

    /** In mid-round, it is as if the round ended now. */
    float logOdds(Table table) {
        if (table.phase() == Table.Phase.INITIAL) {
            return logOdds(Ledger.of(table));
        }
        Track track = table.track();
        if (table.phase() == Table.Phase.EVALUATION) {
            return afterPins(Ledger.of(table), track);
        }
        float logOdds = afterPins(afterMarkers(Ledger.of(table), track), track);
        for (int rest = track.present(); rest != 0; rest &= rest - 1) {
            logOdds += STEP * track.at(Lane.lowest(rest));
        }
        return logOdds;
    }

    float logOdds(Ledger ledger) {
        if (ledger.nixonHasWon()) {
            return WINNING;
        }
        Prospects prospects = prospects(ledger.board(), ledger.cards());
        if (prospects.nearestRecruitedPair == 0) {
            return -WINNING;
        }
        Outlook.measure(study, ledger, prospects, measures);
        Inputs.addRow(measures, firstMeasures, -1);
        changes.take(measures);
        System.arraycopy(firstSums, 0, sums, 0, sums.length);
        changes.addRows(network.rows, sums);
        if (!begun) {
            begun = true;
            System.arraycopy(measures, 0, firstMeasures, 0, measures.length);
            System.arraycopy(sums, 0, firstSums, 0, sums.length);
        }
        return Network.output(sums);
    }

    Prospects prospects(Table table) {
        return prospects(table.board(), Ledger.of(table).cards());
    }

    /** The ledger after a side has pinned a token of these colours where it matters most. Routes ask nothing else of a token. */
    Ledger afterPin(Ledger ledger, Side side, int colours) {
        int space =
                prospects(ledger.board(), ledger.cards()).bestOf(study.threads().ofColours(colours));
        return space < 0 ? ledger : ledger.with(ledger.board().pinned(space, Token.BLUE, side == Side.EDITOR));
    }

    /** Most moves leave the board alone. */
    @SuppressWarnings("ReferenceEquality")
    private Prospects prospects(Pinboard board, long cards) {
        long pictures = cards & study.cardsWith(Trait.PINS_PICTURE.ordinal());
        if (last == null || board != lastBoard || pictures != lastCards) {
            last = study.prospects(board, pictures);
            lastBoard = board;
            lastCards = pictures;
        }
        return last;
    }

    private static Ledger afterMarkers(Ledger before, Track track) {
        Ledger ledger = before;
        if (track.has(Lane.INITIATIVE)) {
            int at = track.at(Lane.INITIATIVE);
            ledger = ledger.heldBy(at == 0 ? ledger.holder().other() : Side.owning(at));
        }
        boolean taken = track.has(Lane.MOMENTUM) && track.at(Lane.MOMENTUM) != 0;
        return taken ? ledger.momentumTo(Side.owning(track.at(Lane.MOMENTUM))) : ledger;
    }

    private float afterPins(Ledger before, Track track) {
        Ledger ledger = before;
        for (Side side : List.of(before.holder(), before.holder().other())) {
            for (int rest = track.evidence() & track.onSideOf(side); rest != 0; rest &= rest - 1) {
                ledger = afterPin(
                        ledger,
                        side,
                        requireNonNull(track.token(Lane.lowest(rest))).colours());
            }
        }
        return logOdds(ledger);
    }
}
