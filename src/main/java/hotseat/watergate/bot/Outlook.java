package hotseat.watergate.bot;

import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Options;
import hotseat.watergate.rules.Pinboard;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.SpaceSet;
import hotseat.watergate.rules.Table;
import java.util.Arrays;
import java.util.List;

/** Measures a {@link Ledger} as numbers near 0 to 1, for the {@link Network}. No measure names a card or a space. */
final class Outlook {
    static final int INFORMANTS = 5;
    static final int OF_AN_INFORMANT = 17;
    static final int OF_A_COLOUR = 11;
    static final int OF_PILES = 10;
    static final int OF_A_WIDTH = 4;

    private static final int MOST_PINS = 6;
    private static final int FULL_HAND = 5;
    private static final List<Colour> COLOURS = List.of(Colour.values());

    private final Study study;
    private final Ledger ledger;
    private final Pinboard board;
    private final Prospects prospects;
    private final NextHand nixon;
    private final NextHand editor;
    private final float[] measures;

    /** The chance that each card of a side's deck, and of its discards, is in its next hand. */
    private record NextHand(long deck, long discards, float fromDeck, float fromDiscards) {
        static NextHand of(long deck, long discards, int size) {
            int drawn = Math.min(size, Long.bitCount(deck));
            int reshuffled = Math.min(size - drawn, Long.bitCount(discards));
            return new NextHand(
                    deck,
                    discards,
                    (float) drawn / Math.max(1, Long.bitCount(deck)),
                    (float) reshuffled / Math.max(1, Long.bitCount(discards)));
        }

        float expects(long cards) {
            return fromDeck * Long.bitCount(cards & deck) + fromDiscards * Long.bitCount(cards & discards);
        }
    }

    private Outlook(Study study, Ledger ledger, Prospects prospects, float[] measures) {
        this.study = study;
        this.ledger = ledger;
        this.prospects = prospects;
        this.measures = measures;
        board = ledger.board();
        nixon = nextHand(Side.NIXON);
        editor = nextHand(Side.EDITOR);
    }

    static void measure(Study study, Ledger ledger, Prospects prospects, float[] measures) {
        Arrays.fill(measures, 0);
        measures[Measure.ALWAYS.index(0)] = 1;
        Outlook outlook = new Outlook(study, ledger, prospects, measures);
        outlook.momentum();
        outlook.pairs();
        outlook.spaces();
        outlook.colours();
        outlook.informants();
        outlook.widths();
        outlook.cards(0, outlook.nixon);
        outlook.cards(1, outlook.editor);
    }

    private NextHand nextHand(Side side) {
        long own = study.cardsOf(side);
        return NextHand.of(
                ledger.decks() & own, ledger.discards() & own, side == ledger.holder() ? FULL_HAND : FULL_HAND - 1);
    }

    private void momentum() {
        rise(Measure.NIXON_MOMENTUM.index(0), ledger.nixonMomentum(), Table.MOMENTUM_TO_WIN - 1);
        rise(Measure.EDITOR_MOMENTUM.index(0), ledger.editorMomentum(), 7);
        rise(
                Measure.LAST_MOMENTUM.index(0),
                ledger.nixonMomentum() + ledger.editorMomentum() + 3 - Table.MOMENTUM_TOKENS,
                2);
        note(Measure.REWARDS.index(0), study.rewards(Side.EDITOR, ledger.editorMomentum() + 1));
        note(Measure.REWARDS.index(1), study.rewards(Side.EDITOR, ledger.editorMomentum() + 2));
        note(Measure.REWARDS.index(2), study.rewards(Side.NIXON, ledger.nixonMomentum() + 1));
        note(Measure.NIXON_HOLDS_INITIATIVE.index(0), ledger.holder() == Side.NIXON);
        Options options = study.options();
        note(Measure.SOLITAIRE.index(0), options.solo());
        measures[Measure.SOLITAIRE.index(1)] = ledger.momentumPlace() / 2f;
        note(Measure.SOLITAIRE.index(2), options.deepThroat());
        note(Measure.SOLITAIRE.index(3), options.moreMomentum());
    }

    private void pairs() {
        rise(Measure.NEAREST_PAIR.index(0), 10 - prospects.nearestPair, 9);
        rise(Measure.SECOND_PAIR.index(0), 11 - prospects.secondPair, 9);
        rise(Measure.NEAREST_RECRUITED_PAIR.index(0), 7 - prospects.nearestRecruitedPair, 6);
        measures[Measure.EASE.index(0)] = asPins(prospects.ease, Prospects.HOPELESS) / 3 - 1.5f;
        measures[Measure.EASE.index(1)] = prospects.danger();
    }

    private void spaces() {
        rise(Measure.KEY_SPACES.index(0), prospects.winning.minus(board.taken()).size(), 3);
        note(Measure.KEY_SPACES.index(3), prospects.winning.meets(board.down()));
        measures[Measure.KEY_SPACES.index(4)] = prospects.mostImportant(board.down());
        int at = Measure.BOARD.index(0);
        measures[at] = Integer.bitCount(board.recruited()) / 3f;
        measures[at + 1] = Integer.bitCount(board.silenced() & prospects.key.editorCards()) / 3f;
        measures[at + 2] = Integer.bitCount(~board.silenced() & prospects.key.editorCards()) / 3f;
        measures[at + 3] = Math.min(3, board.up().size() / 6f);
        measures[at + 4] = Math.min(3, board.down().size() / 6f);
    }

    private void colours() {
        SpaceSet winning = prospects.winning.minus(board.taken());
        for (int i = 0; i < COLOURS.size(); i++) {
            Colour colour = COLOURS.get(i);
            float importance = prospects.bestImportance(colour.bit());
            int rank = 0;
            for (int other = 0; other < COLOURS.size(); other++) {
                float rival = prospects.bestImportance(COLOURS.get(other).bit());
                rank += rival > importance || (rival == importance && other < i) ? 1 : 0;
            }
            int at = Measure.COLOURS.index(rank * OF_A_COLOUR);
            SpaceSet spaces = study.threads().ofColours(colour.bit());
            measures[at] = importance;
            note(at + 1, winning.meets(spaces));
            measures[at + 2] = nixon.expects(study.cardsIn(colour)) / 2 - 1;
            measures[at + 3] = editor.expects(study.cardsIn(colour)) / 2 - 1;
            measures[at + 4] = Math.min(2, spaces.and(board.taken()).size() / 4f);
            long strong = study.cardsIn(colour) & study.cardsWith(Trait.VALUE_3.ordinal());
            measures[at + 5] = nixon.expects(strong) / 2;
            measures[at + 6] = editor.expects(strong) / 2;
            measures[at + 7] = Math.min(2, prospects.routes.frontier.and(spaces).size() / 3f);
            measures[at + 8 + i] = 1;
        }
    }

    private void informants() {
        for (int rank = 0; rank < Math.min(INFORMANTS, study.threads().informants()); rank++) {
            int informant = prospects.byPromise(rank);
            int at = Measure.INFORMANTS.index(rank * OF_AN_INFORMANT);
            Prospects.Standing standing = prospects.key.standing(informant);
            int need = prospects.routes.need(informant);
            measures[at + (need == Reach.FAR ? MOST_PINS : Math.min(need, MOST_PINS - 1))] = 1;
            measures[at + 7 + standing.ordinal()] = 1;
            measures[at + 12] = asPins(prospects.routes.ease(informant), MOST_PINS) / 3 - 1;
            measures[at + 13] = prospects.reliance(informant);
            float hers = editor.expects(study.cardsFor(Side.EDITOR, informant));
            if (board.picture(informant) == Pinboard.Picture.SUPPLY) {
                measures[at + 14] = hers;
                measures[at + 15] = nixon.expects(study.cardsFor(Side.NIXON, informant));
            } else if (standing == Prospects.Standing.SILENCED) {
                measures[at + 16] = hers;
            }
        }
    }

    private void widths() {
        for (int rank = 0; rank < prospects.followed(); rank++) {
            Routes.Width width = prospects.routes.width(prospects.byPromise(rank));
            int at = Measure.WIDTHS.index(rank * OF_A_WIDTH);
            measures[at] = width.narrowest();
            measures[at + 1] = Math.min(2, width.onShortest() / 6f);
            measures[at + 2] = Math.min(2, width.nearShortest() / 6f);
            measures[at + 3] = Math.min(2, width.doors() / 2f);
        }
    }

    private void cards(int run, NextHand hand) {
        long all = hand.deck() | hand.discards();
        int count = Long.bitCount(all);
        float each = (float) FULL_HAND / Math.max(FULL_HAND, count);
        long spent = all & study.picturing(board.recruited() | board.silenced());
        int at = Measure.PILES.index(run * OF_PILES);
        measures[at] = Math.min(count, 24) / 5f - 3;
        measures[at + 1] = Math.max(0, 6 - count) / 2f;
        rise(at + 2, (Long.bitCount(hand.deck()) + 3) / 4, 4);
        measures[at + 6] = each * Long.bitCount(spent);
        measures[at + 7] = hand.expects(spent);
        measures[at + 8] = hand.fromDeck();
        measures[at + 9] = 2 * hand.fromDiscards();
        int inGame = Measure.TRAITS_IN_GAME.index(run * Trait.COUNT);
        int due = Measure.TRAITS_DUE.index(run * Trait.COUNT);
        for (int trait = 0; trait < Trait.COUNT; trait++) {
            long cards = study.cardsWith(trait);
            measures[inGame + trait] = each * Long.bitCount(cards & all) / 2;
            measures[due + trait] = hand.expects(cards) / 2;
        }
    }

    /** The pins of a single route with this ease. A float's bits are nearly its logarithm, and the same on any machine. */
    private static float asPins(float ease, int most) {
        return Math.min(most, (Float.floatToRawIntBits(1) - Float.floatToRawIntBits(ease)) / (float) (1 << 24));
    }

    /** Sets as many of a run's measures as the level, like a thermometer. */
    private void rise(int at, int level, int most) {
        Arrays.fill(measures, at, at + Math.max(0, Math.min(level, most)), 1);
    }

    private void note(int at, boolean holds) {
        measures[at] = holds ? 1 : 0;
    }
}
