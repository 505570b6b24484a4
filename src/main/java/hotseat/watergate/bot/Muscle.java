package hotseat.watergate.bot;

import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Pack;
import hotseat.watergate.rules.Step;
import hotseat.watergate.rules.Track;
import java.util.List;

/** How far each card of a pack can pull each kind of token in one play, by its value or by its action. */
final class Muscle {
    private static final int MOST_STEPS = 2 * Track.END;
    private static final int MOST_HELD = 7;

    /** By the cards unseen, those that would do, and those held: the chance that one that would do is held. */
    private static final float[][][] CHANCES = chances();

    /** By the kind of token and the steps, the cards that can pull it so far. */
    private final long[][] pulling = new long[Lane.FIRST_SLOT + 2 * Colour.SETS][MOST_STEPS + 1];

    void add(int index, Card card, List<Effect> effects) {
        for (int kind = 0; kind < pulling.length; kind++) {
            int steps = byValue(card, kind);
            for (Effect effect : effects) {
                steps = Math.max(steps, takes(effect, kind) ? steps(effect) : 0);
            }
            for (int step = 0; step <= Math.min(MOST_STEPS, steps); step++) {
                pulling[kind][step] |= Bits.of(index);
            }
        }
    }

    /** The kind of an evidence token; a marker's is its lane's number. Colours of 0 are unknown. */
    static int evidence(int colours, boolean faceUp) {
        return Lane.FIRST_SLOT + colours + (faceUp ? 0 : Colour.SETS);
    }

    long cardsPulling(int kind, int steps) {
        return pulling[kind][Math.min(MOST_STEPS, steps)];
    }

    /** The steps that these cards have for a token, all together, with no card counting for more than four. */
    int power(int kind, long cards) {
        long[] bySteps = pulling[kind];
        return Long.bitCount(bySteps[1] & cards)
                + Long.bitCount(bySteps[2] & cards)
                + Long.bitCount(bySteps[3] & cards)
                + Long.bitCount(bySteps[4] & cards);
    }

    /** The chance that a hand of so many of the unseen cards holds one of those wanted. */
    static float chance(long wanted, long unseen, int held) {
        return CHANCES[Long.bitCount(unseen)][Long.bitCount(wanted & unseen)][Math.min(MOST_HELD, held)];
    }

    private static int byValue(Card card, int kind) {
        int colours = (kind - Lane.FIRST_SLOT) % Colour.SETS;
        if (kind < Lane.FIRST_SLOT || (colours & card.colour().colours()) != 0) {
            return card.value();
        }
        return colours == 0 ? card.value() / 2 : 0;
    }

    private static boolean takes(Effect effect, int kind) {
        if (kind < Lane.FIRST_SLOT || effect.markers() != 0) {
            return Bits.has(effect.markers(), kind);
        }
        boolean faceUp = kind < Lane.FIRST_SLOT + Colour.SETS;
        return effect.tokens() > 0
                && effect.face() != (faceUp ? Step.Face.DOWN : Step.Face.UP)
                && (effect.colour() == null
                        || (faceUp
                                && ((kind - Lane.FIRST_SLOT) & effect.colour().bit()) != 0));
    }

    /** Putting a token on a place counts as pulling it there from well over on the other side. */
    private static int steps(Effect effect) {
        return switch (effect.kind()) {
            case MOVE_MARKER, MOVE_EVIDENCE -> effect.amount();
            default -> effect.amount() + Track.END - 1;
        };
    }

    private static float[][][] chances() {
        float[][][] chances = new float[Pack.MAX_CARDS_A_SIDE + 1][][];
        for (int unseen = 0; unseen < chances.length; unseen++) {
            chances[unseen] = new float[unseen + 1][MOST_HELD + 1];
            for (int wanted = 1; wanted <= unseen; wanted++) {
                float none = 1;
                for (int held = 1; held <= MOST_HELD; held++) {
                    none *= (float) Math.max(0, unseen - wanted - held + 1) / Math.max(1, unseen - held + 1);
                    chances[unseen][wanted][held] = 1 - none;
                }
            }
        }
        return chances;
    }
}
