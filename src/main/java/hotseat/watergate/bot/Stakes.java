package hotseat.watergate.bot;

import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Pack;
import hotseat.watergate.rules.Pinboard;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;
import java.util.Arrays;

/**
 * What each prize of one round is worth, by the evaluation: its log-odds for Nixon with the prize less those without.
 * They come from what everyone can see, and each is worked out when it is first asked for.
 */
final class Stakes {
    /** Stakes are small numbers. Cues multiply them by this, which spares their weights a long climb. */
    static final float KEEN = 3;

    /** A greater stake changes nobody's mind. */
    private static final float MOST = 3.5f;

    private final Study study;
    private final Evaluator evaluator;
    private final Ledger ledger;
    private final float now;
    private final float[] initiative = unknown(2);
    private final float[] momentum = unknown(2);
    private final float[] evidence = unknown(2 * Colour.SETS);
    private final float[] spent = unknown(Long.SIZE);
    private final float[] pictures = unknown(2 * Pack.MAX_INFORMANTS);

    Stakes(Study study, Evaluator evaluator, Table table) {
        this.study = study;
        this.evaluator = evaluator;
        ledger = Ledger.of(table);
        now = evaluator.logOdds(ledger);
    }

    /** Nixon's log-odds before any prize. */
    float now() {
        return now;
    }

    /** Set against what happens if the token stays on 0. */
    float initiative(Side taker) {
        int at = taker.ordinal();
        if (Float.isNaN(initiative[at])) {
            initiative[at] = stake(
                    ledger.heldBy(taker),
                    evaluator.logOdds(ledger.heldBy(ledger.holder().other())));
        }
        return initiative[at];
    }

    float momentum(Side taker) {
        int at = taker.ordinal();
        if (Float.isNaN(momentum[at])) {
            momentum[at] = stake(ledger.momentumTo(taker), now);
        }
        return momentum[at];
    }

    /** @param colours a token's, or 0 for one that the chooser cannot see */
    float evidence(Side taker, int colours) {
        int at = taker.ordinal() * Colour.SETS + colours;
        if (Float.isNaN(evidence[at])) {
            evidence[at] = colours == 0
                    ? (evidence(taker, Colour.BLUE.bit())
                                    + evidence(taker, Colour.GREEN.bit())
                                    + evidence(taker, Colour.YELLOW.bit()))
                            / 3
                    : stake(evaluator.afterPin(ledger, taker, colours), now);
        }
        return evidence[at];
    }

    /** A card's leaving the game, set against its being discarded. */
    float spent(int card) {
        if (Float.isNaN(spent[card])) {
            spent[card] = stake(ledger.removing(Bits.of(card)), evaluator.logOdds(ledger.discarding(Bits.of(card))));
        }
        return spent[card];
    }

    /** Pinning a picture, once the card for it has gone. */
    float picture(Side taker, int informant) {
        int at = taker.ordinal() * Pack.MAX_INFORMANTS + informant;
        if (Float.isNaN(pictures[at])) {
            Ledger gone = ledger.removing(study.cardsFor(taker, informant));
            Pinboard.Picture face = taker == Side.EDITOR ? Pinboard.Picture.UP : Pinboard.Picture.DOWN;
            pictures[at] = stake(gone.with(ledger.board().withPicture(informant, face)), evaluator.logOdds(gone));
        }
        return pictures[at];
    }

    private float stake(Ledger changed, float without) {
        return Math.max(-MOST, Math.min(MOST, evaluator.logOdds(changed) - without));
    }

    private static float[] unknown(int size) {
        float[] stakes = new float[size];
        Arrays.fill(stakes, Float.NaN);
        return stakes;
    }
}
