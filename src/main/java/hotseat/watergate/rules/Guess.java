package hotseat.watergate.rules;

import java.util.Map;

/**
 * A guess at what a view hides. Whatever it leaves open, or cannot be so, is dealt at random.
 *
 * @param cards those in a hand that the viewer cannot see
 * @param tokens those that lie face down
 */
public record Guess(CardSet cards, Map<Lane, Token> tokens) {
    public static final Guess NONE = new Guess(new CardSet(0), Map.of());
}
