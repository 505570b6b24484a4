package hotseat.watergate.bot;

import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Track;

/** What the chooser knows of a position, as the {@link Sign}s that all of its moves share. */
final class Situation {
    static final int HAND_SIZES = 6;

    /** Initiative, momentum and four pieces of evidence. */
    static final int LANES = 6;

    static final int OF_AN_INFORMANT = 11;

    final Study study;
    final Table table;
    final Side chooser;
    final Moment moment;
    final Stakes stakes;
    final Prospects prospects;

    /** Nobody may look at the solitaire's mini-deck, so its Editor has an empty hand here. */
    final long hand;

    final long theirUnseen;
    final int theirCards;

    /** Four bits for each lane of evidence: its rank, once described, or 0. */
    private long ranks;

    Situation(Study study, Position position, Side chooser, Stakes stakes, Prospects prospects) {
        this.study = study;
        this.table = position;
        this.chooser = chooser;
        moment = Moment.of(position, chooser);
        this.stakes = stakes;
        this.prospects = prospects;
        hand = chooser == Side.EDITOR && study.options().solo()
                ? 0
                : position.hand(chooser).bits();
        theirUnseen = position.unseen(chooser.other()).bits();
        theirCards = position.handSize(chooser.other());
    }

    void describe(Pull pull, Inputs signs) {
        question(signs);
        progress(signs);
        lanes(pull, signs);
        signs.add(Sign.LEAD, 0, pull.lead() / 2);
        if (hand != 0 || theirCards > 0) {
            float held = held();
            for (int trait = 0; trait < Trait.COUNT; trait++) {
                long cards = study.cardsWith(trait);
                signs.add(Sign.OWN_TRAITS, trait, Long.bitCount(cards & hand) / 2f);
                signs.add(Sign.THEIR_TRAITS, trait, held * Long.bitCount(cards & theirUnseen) / 2);
            }
        }
        if (Moment.choosesSpace(table)) {
            informants(signs);
        }
    }

    /** Which of the described lanes a piece of evidence is, or 0 if it is none of them. */
    int rank(int lane) {
        return (int) (ranks >>> (4 * lane)) & 15;
    }

    /** The chance that any one of the other side's unseen cards is in its hand. */
    float held() {
        return (float) theirCards / Math.max(1, Long.bitCount(theirUnseen));
    }

    /** The chance that the other side holds a card that pulls this kind of token so far. */
    float threat(int kind, int steps) {
        return Muscle.chance(study.muscle().cardsPulling(kind, steps), theirUnseen, theirCards);
    }

    /** How hard the other side can pull this kind of token, about 1 for two cards. */
    float theirPower(int kind) {
        return held() * study.muscle().power(kind, theirUnseen) / 6;
    }

    float power(int kind, long cards) {
        return study.muscle().power(kind, cards) / 6f;
    }

    private void question(Inputs signs) {
        Prompt prompt = table.prompt();
        signs.add(Sign.QUESTION, prompt.kind().ordinal(), 1);
        if (prompt.card() != Card.NONE) {
            int whose = table.card(prompt.card()).side() == chooser ? 0 : Effect.KINDS;
            for (Effect effect : study.effects(prompt.card())) {
                signs.add(Sign.ASKING_CARD, whose + effect.kind().ordinal(), 1);
            }
        }
        int most = HAND_SIZES - 1;
        signs.add(Sign.HANDS, Math.min(most, table.handSize(chooser)) * HAND_SIZES + Math.min(most, theirCards), 1);
    }

    private void progress(Inputs signs) {
        signs.add(Sign.STATE, 0, chooser.place(1) * stakes.now() / 2);
        signs.add(Sign.STATE, 1, table.turn() == chooser && table.prompt().kind() != Prompt.Kind.TURN);
        signs.add(Sign.STATE, 2, table.initiativeHolder() == chooser);
        signs.add(Sign.STATE, 3, table.eventsBarred());
        signs.add(Sign.STATE, 4, Integer.bitCount(table.failedAsks()));
        signs.add(Sign.STATE, 5, study.options().solo());
        signs.add(Sign.STATE, 6, Integer.bitCount(table.track().faceDown()) / 3f);
        signs.add(Sign.NIXON_MOMENTUM, Math.min(Table.MOMENTUM_TO_WIN - 1, table.momentumWon(Side.NIXON)), 1);
        signs.add(Sign.EDITOR_MOMENTUM, Math.min(5, table.momentumWon(Side.EDITOR)), 1);
        signs.add(Sign.NEAREST_PAIR, Math.max(0, Math.min(7, prospects.nearestPair - 1)), 1);
        signs.add(Sign.NEAREST_RECRUITED_PAIR, Math.max(0, Math.min(4, prospects.nearestRecruitedPair - 1)), 1);
    }

    private void lanes(Pull pull, Inputs signs) {
        Track track = table.track();
        for (int rest = track.markers(); rest != 0; rest &= rest - 1) {
            lane(pull, Lane.lowest(rest), Lane.lowest(rest).index(), signs);
        }
        int left = track.evidence();
        for (int rank = Lane.FIRST_SLOT; rank < LANES && left != 0; rank++) {
            Lane greatest = Lane.lowest(left);
            for (int rest = left & (left - 1); rest != 0; rest &= rest - 1) {
                greatest = pull.swing(Lane.lowest(rest)) > pull.swing(greatest) ? Lane.lowest(rest) : greatest;
            }
            left &= ~greatest.bit();
            ranks |= (long) rank << (4 * greatest.index());
            lane(pull, greatest, rank, signs);
        }
    }

    private void lane(Pull pull, Lane lane, int rank, Inputs signs) {
        int face = table.track().faceUp(lane) ? 0 : 1;
        signs.add(Sign.LANE_PLACE, (2 * rank + face) * Pull.PLACES + Track.END + pull.own(lane), 1);
        int slot = pull.slot(lane);
        signs.add(Sign.LANE_DECIDES, rank, pull.decides(slot));
        signs.add(Sign.LANE_WORTH, 4 * rank, pull.gain(slot));
        signs.add(Sign.LANE_WORTH, 4 * rank + 1, pull.loss(slot));
        signs.add(Sign.LANE_WORTH, 4 * rank + 2, power(pull.kind(slot), hand));
        signs.add(Sign.LANE_WORTH, 4 * rank + 3, theirPower(pull.kind(slot)));
    }

    private void informants(Inputs signs) {
        for (int rank = 0; rank < prospects.followed(); rank++) {
            int informant = prospects.byPromise(rank);
            int at = rank * OF_AN_INFORMANT;
            signs.add(Sign.INFORMANTS, at + Math.min(4, prospects.routes.need(informant)), 1);
            signs.add(
                    Sign.INFORMANTS, at + 5 + prospects.key.standing(informant).ordinal(), 1);
            signs.add(Sign.INFORMANTS, at + 10, prospects.reliance(informant));
        }
    }
}
