package hotseat.watergate.rules;

import hotseat.core.Luck;

/** The way back from a view to a whole position (R4). */
final class Secrets {
    private static final int MOST_DEALS = 100_000;

    private Secrets() {}

    /** Deals again until the question that is being asked has an answer, as it had in the real position. */
    static Position sample(View view, Guess first, Luck luck) {
        for (int deals = 0; deals < MOST_DEALS; deals++) {
            Position table = new Position(view, 0, 0, view.unseenTokens());
            Guess guess = deals == 0 ? first : Guess.NONE;
            dealHand(table, view, Side.NIXON, guess, luck);
            dealHand(table, view, Side.EDITOR, guess, luck);
            layGuessedTokens(table, guess);
            dealHiddenTokens(table, luck);
            if (table.asking == null) {
                return table;
            }
            Draft draft = Draft.silent(table);
            draft.takeQuestion().run(draft);
            if (table.asking != null) {
                return table;
            }
        }
        throw new IllegalArgumentException("No position has this view: " + view);
    }

    private static void dealHand(Position table, View view, Side side, Guess guess, Luck luck) {
        long seen = view.seen(side).bits();
        table.seen |= seen;
        table.hands |= seen;
        table.decks |= view.unseen(side).bits() & ~seen;
        boolean playsExtra = table.prompt.kind() == Prompt.Kind.EXTRA_CARD && table.prompt.side() == side;
        if (view.sees(side)) {
            table.hands |= view.hand(side).bits();
            table.decks &= ~view.hand(side).bits();
            table.miniDeck = view.miniDeck();
            table.extraCard = playsExtra ? view.extraCard() : table.extraCard;
            return;
        }
        while (table.handSize(side) < view.handSize(side)) {
            CardSet deck = table.deck(side);
            long guessed = deck.bits() & guess.cards().bits();
            int card = guessed == 0
                    ? Bits.select(deck.bits(), luck.below(deck.size()))
                    : Long.numberOfTrailingZeros(guessed);
            Cards.toHand(table, card);
            table.extraCard = playsExtra ? card : table.extraCard;
        }
    }

    private static void layGuessedTokens(Position table, Guess guess) {
        for (int rest = guess.tokens().isEmpty() ? 0 : table.track.faceDown(); rest != 0; rest &= rest - 1) {
            Lane lane = Lane.lowest(rest);
            Token token = guess.tokens().get(lane);
            if (token != null
                    && table.track.token(lane) == null
                    && table.bag.count(token) > 0
                    && (token.colours() & table.failedAsks) == 0) {
                lay(table, lane, token);
            }
        }
    }

    private static void lay(Position table, Lane lane, Token token) {
        table.bag = table.bag.minus(token);
        table.track = table.track.laid(lane, token, table.track.at(lane), false);
    }

    private static void dealHiddenTokens(Position table, Luck luck) {
        for (int rest = table.track.faceDown(); rest != 0; rest &= rest - 1) {
            Lane lane = Lane.lowest(rest);
            if (table.track.token(lane) == null) {
                lay(table, lane, (table.failedAsks == 0 ? table.bag : table.bag.lacking(table.failedAsks)).pick(luck));
            }
        }
    }
}
