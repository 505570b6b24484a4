package hotseat.watergate.bot;

import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.SpaceSet;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Threads;

/** How near the Editor is to joining two informants, and which spaces and pictures that hangs on. */
final class Prospects {
    /** How far an informant is from being recruited, with what that is worth in pins. */
    enum Standing {
        RECRUITED(0),
        HERS_TO_TAKE(1),
        CONTESTED(2),
        SILENCED(3),
        LOST(5);

        final int pins;
        final float ease;

        Standing(int pins) {
            this.pins = pins;
            this.ease = (float) Math.pow(Reach.FILL, pins);
        }
    }

    /** Sets of informants, as bits: by their pictures, and by whose card for them is still in the game. */
    record Key(Routes.Key evidence, int recruited, int silenced, int editorCards, int nixonCards) {
        Standing standing(int informant) {
            if (Bits.has(recruited, informant)) {
                return Standing.RECRUITED;
            }
            if (!Bits.has(editorCards, informant)) {
                return Standing.LOST;
            }
            if (Bits.has(silenced, informant)) {
                return Standing.SILENCED;
            }
            return Bits.has(nixonCards, informant) ? Standing.CONTESTED : Standing.HERS_TO_TAKE;
        }
    }

    /** Beyond this many pins, more make no difference that matters. */
    static final int HOPELESS = 12;

    /** How many of the most promising informants are looked at closely. */
    static final int FOLLOWED = 3;

    final Routes routes;
    final Key key;

    /** The pins that the nearest pair needs, with its pictures counted as pins. */
    final int nearestPair;

    /** The same for the next nearest pair. */
    final int secondPair;

    /** The pins that the nearest pair of recruited informants needs. */
    final int nearestRecruitedPair;

    /** The ease of all pairs added up. */
    final float ease;

    /** The spaces on which face-up evidence wins the game. */
    final SpaceSet winning;

    private final float[] promise;
    private final byte[] byPromise;
    private final float[] reliance;
    private final float[] importance;
    private final float[] bestByColours = new float[Colour.SETS];

    Prospects(Threads threads, Routes routes, Key key) {
        this.routes = routes;
        this.key = key;
        promise = new float[threads.informants()];
        reliance = new float[promise.length];
        for (int informant = 0; informant < promise.length; informant++) {
            promise[informant] = routes.ease(informant) * key.standing(informant).ease;
        }
        byPromise = ranking(promise);
        float slight = promise[byPromise[0]] * promise[byPromise[1]] / 64;
        int nearest = HOPELESS;
        int second = HOPELESS;
        int recruited = HOPELESS;
        float total = Float.MIN_NORMAL;
        for (int one = 0; one < promise.length; one++) {
            for (int other = 0; other < one; other++) {
                int pictures = key.standing(one).pins + key.standing(other).pins;
                float together = promise[one] * promise[other];
                int atLeast = pictures + Math.max(routes.need(one), routes.need(other));
                if (atLeast < HOPELESS && (pictures == 0 || atLeast < second || together > slight)) {
                    int pins = routes.needTogether(one, other);
                    second = Math.min(second, Math.max(nearest, pins + pictures));
                    nearest = Math.min(nearest, pins + pictures);
                    recruited = pictures == 0 ? Math.min(recruited, pins) : recruited;
                    // A pin that both routes share is paid for once, but is a weak point of both.
                    together *= 1 << Math.min(HOPELESS, routes.need(one) + routes.need(other) - pins);
                }
                reliance[one] += together;
                reliance[other] += together;
                total += together;
            }
        }
        nearestPair = nearest;
        secondPair = second;
        nearestRecruitedPair = recruited;
        ease = total;
        importance = new float[routes.spaces()];
        weighSpaces(threads);
        winning = Integer.bitCount(key.recruited()) < Table.INFORMANTS_TO_WIN ? SpaceSet.NONE : winningSpaces();
    }

    /** The informant at this rank, from 0, by the ease of picture and route together. */
    int byPromise(int rank) {
        return byPromise[rank];
    }

    int followed() {
        return Math.min(FOLLOWED, promise.length);
    }

    /** The share of the Editor's hopes in which this informant is one of the two. */
    float reliance(int informant) {
        return reliance[informant];
    }

    /** How much hangs on a space, from 0 to 2. It is the same for both sides: her best pin is his best block. */
    float importance(int space) {
        return importance[space];
    }

    /** The importance of the best empty space for a token of these colours. */
    float bestImportance(int colours) {
        return bestByColours[colours];
    }

    float mostImportant(SpaceSet spaces) {
        float most = 0;
        for (int space = spaces.first(); space >= 0; space = spaces.next(space)) {
            most = importance[space] > most ? importance[space] : most;
        }
        return most;
    }

    /** The empty space that both sides want most among these, or -1 if there is none. */
    int bestOf(SpaceSet spaces) {
        SpaceSet empty = spaces.minus(key.evidence().up()).minus(key.evidence().down());
        SpaceSet wanted = empty.meets(winning) ? empty.and(winning) : empty;
        int best = wanted.first();
        for (int space = best; space >= 0; space = wanted.next(space)) {
            best = importance[space] > importance[best] ? space : best;
        }
        return best;
    }

    /** From 1 when the Editor is about to win, down towards 0. */
    float danger() {
        return 2f / (1 + Math.max(1, nearestPair));
    }

    private static byte[] ranking(float[] promise) {
        byte[] order = new byte[promise.length];
        for (int informant = 0; informant < promise.length; informant++) {
            int rank = 0;
            for (int other = 0; other < promise.length; other++) {
                rank += promise[other] > promise[informant]
                                || (promise[other] == promise[informant] && other < informant)
                        ? 1
                        : 0;
            }
            order[rank] = (byte) informant;
        }
        return order;
    }

    private void weighSpaces(Threads threads) {
        for (int informant = 0; informant < reliance.length; informant++) {
            reliance[informant] /= ease;
            for (int space = 0; space < importance.length && reliance[informant] > 0.005f; space++) {
                importance[space] += reliance[informant] * routes.share(space, informant);
            }
        }
        for (int colours = 1; colours < Colour.SETS; colours++) {
            int others = colours & (colours - 1);
            if (others != 0) {
                bestByColours[colours] = Math.max(bestByColours[others], bestByColours[colours - others]);
                continue;
            }
            SpaceSet spaces = threads.ofColours(colours)
                    .minus(key.evidence().up())
                    .minus(key.evidence().down());
            for (int space = spaces.first(); space >= 0; space = spaces.next(space)) {
                bestByColours[colours] = Math.max(bestByColours[colours], importance[space]);
            }
        }
    }

    private SpaceSet winningSpaces() {
        SpaceSet spaces = SpaceSet.NONE;
        for (int space = 0; space < importance.length; space++) {
            int joined = 0;
            for (int rest = key.recruited(); rest != 0; rest &= rest - 1) {
                joined += routes.joins(space, Integer.numberOfTrailingZeros(rest)) ? 1 : 0;
            }
            if (joined >= Table.INFORMANTS_TO_WIN) {
                spaces = spaces.with(space);
            }
        }
        return spaces;
    }
}
