package hotseat.watergate.bot;

import hotseat.core.Luck;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.CardSet;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Guess;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Token;
import hotseat.watergate.rules.View;
import hotseat.watergate.rules.Watergate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How likely each card is to be in the other side's hand, and each face-down token to have some colours. It deals by those
 * chances, and so evenly that a few deals in a row come close to them.
 */
final class Belief implements Dealer {

    /** Each set of colours is first credited with so many guesses of the mean weight. */
    private static final double RESERVE = 2;

    /** The fractions of the golden ratio and of the roots of 2 and 3. Their multiples fall evenly, and apart from each other's. */
    private static final long[] STRIDES = {0x9E3779B97F4A7C15L, 0x6A09E667F3BCC909L, 0xBB67AE8584CAA73BL};

    private final Watergate game;
    private final View view;
    private final int[] cards;
    private final int held;
    private final double[] chances;
    private final List<Lane> hidden;

    /** For each hidden lane and set of colours: what such a token's share of the bag is multiplied by. */
    private final double[][] leanings;

    /** A guess, and how well it explains what has happened. */
    record Weighed(Guess guess, double weight) {}

    private Belief(Watergate game, View view, int[] cards, int held) {
        this.game = game;
        this.view = view;
        this.cards = cards;
        this.held = held;
        chances = new double[cards.length];
        hidden = view.track().items().stream()
                .filter(item -> item.lane().evidence() && item.token() == null)
                .map(item -> item.lane())
                .toList();
        leanings = new double[hidden.size()][Colour.SETS];
    }

    /** Thinks any of these cards as likely as another in a side's hand. */
    static Belief even(Watergate game, View view, Side other, long possible) {
        long seen = view.seen(other).bits();
        int[] cards =
                Bits.list(possible & ~seen).stream().mapToInt(card -> card).toArray();
        Belief even = new Belief(game, view, cards, view.handSize(other) - Long.bitCount(seen));
        Arrays.fill(even.chances, (double) even.held / Math.max(1, cards.length));
        Arrays.stream(even.leanings).forEach(leaning -> Arrays.fill(leaning, 1));
        return even;
    }

    /** What comes of an even belief, once many of its guesses have been weighed. */
    Belief after(List<Weighed> guesses) {
        Belief after = new Belief(game, view, cards, held);
        double total = guesses.stream().mapToDouble(Weighed::weight).sum();
        double[][] counts = new double[hidden.size()][Colour.SETS];
        for (Weighed weighed : guesses) {
            for (int i = 0; i < cards.length; i++) {
                after.chances[i] += weighed.guess.cards().has(cards[i]) ? weighed.weight / total : 0;
            }
            weighed.guess.tokens().forEach((lane, token) -> {
                after.leanings[hidden.indexOf(lane)][token.colours()] += weighed.weight / total * guesses.size();
                counts[hidden.indexOf(lane)][token.colours()]++;
            });
        }
        for (int lane = 0; lane < counts.length; lane++) {
            for (int colours = 0; colours < Colour.SETS; colours++) {
                after.leanings[lane][colours] =
                        (after.leanings[lane][colours] + RESERVE) / (counts[lane][colours] + RESERVE);
            }
        }
        return after;
    }

    @Override
    public Position deal(long number, Luck luck) {
        return game.sample(view, guess(number), luck);
    }

    Guess guess(long number) {
        return new Guess(new CardSet(held == 0 ? 0 : hand(number)), hidden.isEmpty() ? Map.of() : tokens(number));
    }

    /** Systematic sampling: the shuffled cards' chances are laid end to end, and a comb with a tooth for each held card slides over them. */
    private long hand(long number) {
        int slides = (cards.length + held - 1) / held;
        SeededLuck shuffle = new SeededLuck(Math.floorDiv(number, slides));
        int[] left = IntStream.range(0, cards.length).toArray();
        double toTooth = (Math.floorMod(number, slides) + shuffle.fraction()) / slides;
        long hand = 0;
        for (int count = left.length; count > 0; count--) {
            int at = shuffle.below(count);
            toTooth -= chances[left[at]];
            if (toTooth < 0) {
                hand |= Bits.of(cards[left[at]]);
                toTooth++;
            }
            left[at] = left[count - 1];
        }
        return hand;
    }

    private Map<Lane, Token> tokens(long number) {
        Map<Lane, Token> tokens = new HashMap<>();
        int[] bag = new int[Token.ALL.size()];
        for (Token token : Token.ALL) {
            bag[token.ordinal()] = (token.colours() & view.failedAsks()) == 0
                    ? view.unseenTokens().count(token)
                    : 0;
        }
        for (int lane = 0; lane < Math.min(hidden.size(), STRIDES.length); lane++) {
            Token token = pick(bag, leanings[lane], ((number * STRIDES[lane]) >>> Integer.SIZE) * 0x1p-32);
            bag[token.ordinal()]--;
            tokens.put(hidden.get(lane), token);
        }
        return tokens;
    }

    private static Token pick(int[] bag, double[] leaning, double fraction) {
        double[] upTo = new double[bag.length];
        double total = 0;
        for (int kind = 0; kind < bag.length; kind++) {
            total += bag[kind] * leaning[Token.ALL.get(kind).colours()];
            upTo[kind] = total;
        }
        int kind = 0;
        while (kind < bag.length - 1 && upTo[kind] <= fraction * total) {
            kind++;
        }
        return Token.ALL.get(kind);
    }
}
