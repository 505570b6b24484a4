package hotseat.watergate.bot;

import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Options;
import hotseat.watergate.rules.Pinboard;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Step;
import hotseat.watergate.rules.Threads;
import hotseat.watergate.rules.Watergate;
import java.util.List;
import java.util.stream.Stream;

/** What the computer works out once about a pack, and remembers about the boards that it has lately seen. */
final class Study {
    private final Watergate game;
    private final Effect[][] effects;
    private final int[] nominalSteps;
    private final int[] informantsOf;
    private final long[][] informantCards;
    private final long[] ofSide = new long[Side.values().length];
    private final long[] inColour = new long[Colour.values().length];
    private final long[] withTrait = new long[Trait.COUNT];
    private final long[] answering = new long[Card.Trigger.values().length];
    private final int[] rewarded = new int[Side.values().length];
    private final Muscle muscle = new Muscle();
    private final Memo<Prospects.Key, Prospects> prospects;

    Study(Watergate game) {
        this.game = game;
        Threads threads = game.threads();
        int cards = game.pack().cards().size();
        effects = new Effect[cards][];
        nominalSteps = new int[cards];
        informantsOf = new int[cards];
        informantCards = new long[Side.values().length][threads.informants()];
        for (int card = 0; card < cards; card++) {
            read(card, game.pack().cards().get(card));
        }
        game.pack().momentum().rewards().stream()
                .filter(reward -> !reward.steps().isEmpty())
                .forEach(reward -> rewarded[reward.side().ordinal()] |= 1 << reward.space());
        Memo<Routes.Key, Routes> routes = new Memo<>(evidence -> new Routes(threads, evidence));
        prospects = new Memo<>(key -> new Prospects(threads, routes.get(key.evidence()), key));
    }

    private void read(int index, Card card) {
        long bit = Bits.of(index);
        List<Effect> action = card.steps().stream()
                // For a quick guess, the first part of a choice stands for both.
                .flatMap(step -> step instanceof Step.Either either ? either.first().stream() : Stream.of(step))
                .map(step -> Effect.of(game.pack().board(), step))
                .toList();
        effects[index] = action.toArray(Effect[]::new);
        nominalSteps[index] = Effect.nominalSteps(action);
        muscle.add(index, card, action);
        ofSide[card.side().ordinal()] |= bit;
        Colour.in(card.colour().colours()).forEach(colour -> inColour[colour.ordinal()] |= bit);
        Stream.of(Trait.values())
                .filter(trait -> trait.of(card, action))
                .forEach(trait -> withTrait[trait.ordinal()] |= bit);
        if (card.reactsTo() != null) {
            answering[card.reactsTo().ordinal()] |= bit;
        }
        for (Effect effect : action) {
            if (effect.kind() == Effect.Kind.PICTURE) {
                informantsOf[index] |= 1 << effect.amount();
                informantCards[card.side().ordinal()][effect.amount()] |= bit;
            }
        }
    }

    Threads threads() {
        return game.threads();
    }

    Watergate game() {
        return game;
    }

    Options options() {
        return game.options();
    }

    Muscle muscle() {
        return muscle;
    }

    /** A space's {@link Colour#bit}. */
    int colourOf(int space) {
        return game.pack().board().spaces().get(space).colour().bit();
    }

    Effect[] effects(int card) {
        return effects[card];
    }

    int nominalSteps(int card) {
        return nominalSteps[card];
    }

    long cardsOf(Side side) {
        return ofSide[side.ordinal()];
    }

    long cardsIn(Colour colour) {
        return inColour[colour.ordinal()];
    }

    /** The cards, of either side, with the {@link Trait} of this ordinal. */
    long cardsWith(int trait) {
        return withTrait[trait];
    }

    long cardsAnswering(Card.Trigger trigger) {
        return answering[trigger.ordinal()];
    }

    /** A side's cards that pin this informant's picture. */
    long cardsFor(Side side, int informant) {
        return informantCards[side.ordinal()][informant];
    }

    /** Both sides' cards for a set of informants. */
    long picturing(int informants) {
        long cards = 0;
        for (int rest = informants; rest != 0; rest &= rest - 1) {
            int informant = Integer.numberOfTrailingZeros(rest);
            cards |= cardsFor(Side.NIXON, informant) | cardsFor(Side.EDITOR, informant);
        }
        return cards;
    }

    /** Whether a side's momentum token of this number brings a reward. */
    boolean rewards(Side side, int token) {
        return Bits.has(rewarded[side.ordinal()], token);
    }

    /** @param cards those that are still in the game */
    Prospects prospects(Pinboard board, long cards) {
        int pinned = board.recruited() | board.silenced();
        return prospects.get(new Prospects.Key(
                new Routes.Key(board.up(), board.down()),
                board.recruited(),
                board.silenced(),
                carded(cards & cardsOf(Side.EDITOR)) & ~board.recruited(),
                carded(cards & cardsOf(Side.NIXON)) & ~pinned));
    }

    private int carded(long cards) {
        int informants = 0;
        for (long rest = cards & cardsWith(Trait.PINS_PICTURE.ordinal()); rest != 0; rest &= rest - 1) {
            informants |= informantsOf[Long.numberOfTrailingZeros(rest)];
        }
        return informants;
    }
}
