package hotseat.watergate.bot;

import hotseat.core.Witnessed;
import hotseat.search.Allowance;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.CardSet;
import hotseat.watergate.rules.Guess;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Token;
import hotseat.watergate.rules.View;
import hotseat.watergate.rules.Watergate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the other side's cards and tokens from its moves in this round: a guess counts for as much as it makes them likely. */
final class Inference {
    private static final int FEWEST_GUESSES = 48;
    private static final int MOST_GUESSES = 384;

    /** A move that scores this much more than another is taken to be e times as likely. */
    private static final float HEAT = 0.35f;

    /** How often a move is taken to be made at random, so that an odd one proves nothing. */
    private static final double WHIM = 0.04;

    /** Moves that are further behind the one that was made, at a glance, are left out. */
    private static final float MARGIN = 1;

    private final Watergate game;
    private final View now;
    private final Side other;
    private final List<Clue> clues = new ArrayList<>();

    /** One of the other side's moves, with the cards and tokens that it then had and has since shown. */
    private record Clue(Witnessed<View, Move> seen, long cards, Map<Lane, Token> tokens) {
        Guess with(Guess guess) {
            Map<Lane, Token> all = new HashMap<>(guess.tokens());
            all.putAll(tokens);
            return new Guess(new CardSet(cards | guess.cards().bits()), all);
        }
    }

    /** @param round the moves that led to the view */
    Inference(Watergate game, View now, Side other, List<Witnessed<View, Move>> round) {
        this.game = game;
        this.now = now;
        this.other = other;
        Map<Lane, Token> shown = new HashMap<>();
        long neverHeld = 0;
        View after = now;
        for (int i = round.size() - 1; i >= 0; i--) {
            Witnessed<View, Move> seen = round.get(i);
            View before = seen.view();
            noteShown(before, after, shown);
            after = before;
            if (before.prompt().kind() == Prompt.Kind.EXTRA_CARD && seen.move().card() != Card.NONE) {
                neverHeld |= Bits.of(seen.move().card());
                continue;
            }
            long played = before.unseen(other).bits() & ~now.unseen(other).bits() & ~neverHeld;
            // An owner's card may draw more, and then nobody can tell what the hand was.
            boolean accounted = Long.bitCount(played) + now.handSize(other) == before.handSize(other);
            if (accounted && before.actor().seat() == other.seat() && isTelling(seen)) {
                clues.add(new Clue(seen, played, Map.copyOf(shown)));
            }
        }
    }

    Belief belief(WatergateGuide shared, Allowance allowance, SeededLuck luck) {
        long possible = now.unseen(other).bits();
        for (Clue clue : clues) {
            possible &= clue.seen.view().unseen(other).bits();
        }
        Belief even = Belief.even(game, now, other, possible);
        if (clues.isEmpty()) {
            return even;
        }
        long first = luck.nextSeed();
        WatergateGuide guide = shared.from(even.deal(first, luck));
        Map<Guess, Double> weights = new HashMap<>();
        List<Belief.Weighed> guesses = new ArrayList<>();
        for (int i = 0; i < FEWEST_GUESSES || (i < MOST_GUESSES && allowance.allows(i)); i++) {
            Guess guess = even.guess(first + i);
            guesses.add(new Belief.Weighed(guess, weights.computeIfAbsent(guess, fresh -> weight(fresh, guide, luck))));
        }
        return even.after(guesses);
    }

    private static boolean isTelling(Witnessed<View, Move> seen) {
        View view = seen.view();
        boolean correcting =
                seen.move() instanceof Move.PutRight || view.prompt().kind().handwork();
        return view.phase() == Table.Phase.CARDS && !Moment.choosesSpace(view) && !correcting;
    }

    private static void noteShown(View before, View after, Map<Lane, Token> shown) {
        for (int rest = before.track().faceDown() & ~after.track().faceDown(); rest != 0; rest &= rest - 1) {
            Lane lane = Lane.lowest(rest);
            Token token = after.track().has(lane) ? after.track().token(lane) : after.pinning();
            if (token != null) {
                shown.put(lane, token);
            }
        }
    }

    private double weight(Guess guess, WatergateGuide guide, SeededLuck luck) {
        double weight = 1;
        for (Clue clue : clues) {
            weight *= likelihood(game.sample(clue.seen.view(), clue.with(guess), luck), clue.seen.move(), guide);
        }
        // The power of three quarters: nobody plays just as the instinct would.
        return Math.sqrt(weight * Math.sqrt(weight));
    }

    private double likelihood(Position position, Move made, WatergateGuide guide) {
        List<Move> moves = game.moves(position);
        if (moves.size() == 1 || !moves.contains(made)) {
            return moves.contains(made) ? 1 : WHIM / moves.size();
        }
        Scoring scoring = guide.scoring(position);
        float glance = scoring.glance(made);
        float score = glance + scoring.correction(made);
        double odds = 0;
        for (Move move : moves) {
            float rival = scoring.glance(move);
            if (rival > glance - MARGIN) {
                odds += WatergateGuide.exp((rival + scoring.correction(move) - score) / HEAT);
            }
        }
        return (1 - WHIM) / odds + WHIM / moves.size();
    }
}
