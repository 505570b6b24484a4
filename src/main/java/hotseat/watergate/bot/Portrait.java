package hotseat.watergate.bot;

import hotseat.watergate.rules.Bits;
import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Pinboard;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.SpaceSet;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Target;
import hotseat.watergate.rules.Track;

/** Describes one move of a {@link Situation} at a time, in {@link Sign}s. It learns from the cues which tokens would move. */
final class Portrait implements Cues.Listener {
    /** Initiative, momentum, and face-up, face-down and unseen evidence. */
    static final int ROLES = 5;

    static final int OF_A_CARD = 6;
    static final int OF_A_SLIDE = 10;
    static final int OF_A_SPACE = 11;

    enum Kind {
        VALUE,
        ASK,
        ACTION,
        REACTION,
        PICK,
        OTHER
    }

    private final Situation situation;
    private final Study study;
    private final Table table;
    private final Side chooser;
    private final Appraisal appraisal;
    private final Pull pull;
    private final Inputs signs;
    private long kept;

    Portrait(Situation situation, Appraisal appraisal, Inputs signs) {
        this.situation = situation;
        this.appraisal = appraisal;
        this.signs = signs;
        study = situation.study;
        table = situation.table;
        chooser = situation.chooser;
        pull = appraisal.pull();
    }

    /** Replaces the signs with this move's. */
    void describe(Move move) {
        signs.clear();
        int card = move.card();
        kept = card == Card.NONE ? situation.hand : situation.hand & ~Bits.of(card);
        signs.add(Sign.GLANCE, 0, Math.max(-3, Math.min(3, appraisal.score(move, this) / 4)));
        Kind kind = kind(move);
        signs.add(Sign.MOVE, kind.ordinal(), 1);
        if (card != Card.NONE) {
            card(card, kind != Kind.VALUE && kind != Kind.ASK);
        } else if (move.target() instanceof Target.Space space) {
            space(space.index());
        } else if (move.target() instanceof Target.Picture picture) {
            picture(picture.index(), OF_A_CARD);
        } else if (move.target() instanceof Lane lane && table.prompt().kind() == Prompt.Kind.NEXT_TO_PIN) {
            slide(pull.slot(lane), 0, Track.END, 1);
        }
    }

    @Override
    public void slide(int slot, int from, int to, float share) {
        int kind = pull.kind(slot);
        int role = role(slot);
        signs.add(Sign.FROM, role * Pull.PLACES + Track.END + from, share);
        signs.add(Sign.TO, role * Pull.PLACES + Track.END + to, share);
        if (slot >= Lane.FIRST_SLOT) {
            evidence(slot, from, to, share);
        }
        int at = slot < Lane.FIRST_SLOT ? 0 : OF_A_SLIDE;
        float swing = share * (pull.gain(slot) + pull.loss(slot));
        signs.add(Sign.SLIDE, at, share * pull.gain(slot));
        signs.add(Sign.SLIDE, at + 1, share * pull.loss(slot));
        signs.add(Sign.SLIDE, at + 2, swing * (Integer.signum(to) - Integer.signum(from)) / 2);
        signs.add(Sign.SLIDE, at + (from > 0 ? 3 : 4), swing * exposure(kind, from));
        if (Math.abs(to) < Track.END) {
            signs.add(Sign.SLIDE, at + (to > 0 ? 5 : 6), swing * exposure(kind, to));
            signs.add(Sign.SLIDE, at + 7, share * situation.theirPower(kind));
            signs.add(Sign.SLIDE, at + 8, share * situation.power(kind, kept));
            boolean finishes = (study.muscle().cardsPulling(kind, Track.END - to) & kept) != 0;
            signs.add(Sign.SLIDE, at + 9, finishes ? swing : 0);
        }
    }

    private void evidence(int slot, int from, int to, float share) {
        int rank = situation.rank(slot);
        if (rank > 0) {
            int zero = (rank - Lane.FIRST_SLOT) * Pull.PLACES + Track.END;
            signs.add(Sign.LANE_MOVED, zero + from, -share);
            signs.add(Sign.LANE_MOVED, zero + to, share);
        }
        float decides = share * pull.decides(slot);
        signs.add(Sign.SLIDE_DECIDES, 0, decides * (to - from) / 3);
        signs.add(Sign.SLIDE_DECIDES, 1, decides * (Integer.signum(to) - Integer.signum(from)));
    }

    private int role(int slot) {
        if (slot < Lane.FIRST_SLOT) {
            return slot;
        }
        if (!Bits.has(table.track().present(), slot)) {
            return ROLES - 1;
        }
        return Pull.EVIDENCE + (Bits.has(table.track().faceDown(), slot) ? 1 : 0);
    }

    /** The chance that the other side can pull a token over 0, or from its own side to the end. */
    private float exposure(int kind, int place) {
        return situation.threat(kind, place > 0 ? place + 1 : Track.END + place);
    }

    private static Kind kind(Move move) {
        if (move instanceof Move.Value) {
            return Kind.VALUE;
        }
        if (move instanceof Move.Ask) {
            return Kind.ASK;
        }
        if (move instanceof Move.Action) {
            return Kind.ACTION;
        }
        if (move instanceof Move.React) {
            return Kind.REACTION;
        }
        return move instanceof Move.Pick ? Kind.PICK : Kind.OTHER;
    }

    private void card(int index, boolean used) {
        Card card = table.card(index);
        int at = used ? OF_A_CARD : 0;
        signs.add(Sign.CARD_VALUE, Math.min(Appraisal.VALUES, card.value()) - 1, 1);
        for (Effect effect : study.effects(index)) {
            signs.add(
                    Sign.CARD_EFFECT, (used ? Effect.KINDS : 0) + effect.kind().ordinal(), 1);
            if (effect.kind() == Effect.Kind.PICTURE
                    && table.board().picture(effect.amount()) == Pinboard.Picture.SUPPLY) {
                picture(effect.amount(), at);
            }
        }
        if (used || card.type() == Card.Type.EVENT) {
            signs.add(Sign.CARD_WORTH, at, 3 * chooser.place(1) * situation.stakes.spent(index));
        }
        signs.add(Sign.CARD_WORTH, at + 1, Math.min(8, study.nominalSteps(index)) / 6f);
        signs.add(Sign.CARD_WORTH, at + 2, used && card.type() == Card.Type.EVENT);
        float reach = 0;
        float alone = 0;
        for (int rest = table.track().evidence(); rest != 0; rest &= rest - 1) {
            Lane lane = Lane.lowest(rest);
            long cards = study.muscle().cardsPulling(pull.kind(pull.slot(lane)), 1);
            float swing = Bits.has(cards, index) ? pull.swing(lane) : 0;
            reach += swing;
            alone += (cards & kept) == 0 ? swing : 0;
        }
        signs.add(Sign.CARD_REACH, 0, reach / 2);
        signs.add(Sign.CARD_REACH, 1, alone);
    }

    private void picture(int informant, int at) {
        float sign = 2 * chooser.place(1);
        long rivals = study.cardsFor(chooser.other(), informant);
        signs.add(Sign.CARD_WORTH, at + 3, sign * situation.stakes.picture(chooser, informant));
        if (situation.prospects.key.standing(informant) == Prospects.Standing.CONTESTED) {
            float theirs = sign * situation.stakes.picture(chooser.other(), informant);
            signs.add(Sign.CARD_WORTH, at + 4, theirs);
            signs.add(
                    Sign.CARD_WORTH,
                    at + 5,
                    2 * theirs * Muscle.chance(rivals, situation.theirUnseen, situation.theirCards));
        }
    }

    private void space(int space) {
        Prospects prospects = situation.prospects;
        SpaceSet beside = table.threads().beside(space);
        float importance = prospects.importance(space);
        int colours = study.colourOf(space);
        int alike = table.track().ofColours(colours) & ~table.track().faceDown();
        signs.add(Sign.SPACE, 0, importance);
        signs.add(Sign.SPACE, 1, (float) Math.sqrt(importance));
        signs.add(Sign.SPACE, 2, prospects.winning.has(space));
        signs.add(Sign.SPACE, 3, beside.and(table.board().up()).size() / 2f);
        signs.add(Sign.SPACE, 4, beside.and(table.board().down()).size() / 2f);
        signs.add(Sign.SPACE, 5, beside.minus(table.board().taken()).size() / 3f);
        signs.add(Sign.SPACE, 6, prospects.bestImportance(colours));
        signs.add(Sign.SPACE, 7, (alike & table.track().onSideOf(chooser)) != 0);
        signs.add(Sign.SPACE, 8, (alike & table.track().onSideOf(chooser.other())) != 0);
        signs.add(
                Sign.SPACE,
                9,
                prospects.mostImportant(beside.minus(table.board().taken())));
        signs.add(
                Sign.SPACE, 10, prospects.mostImportant(beside.and(table.board().down())));
        signs.add(Sign.SPACE_DEPTH, Math.min(4, prospects.routes.depth(space)), 1);
        for (int rank = 0; rank < prospects.followed(); rank++) {
            int informant = prospects.byPromise(rank);
            int detour = prospects.routes.detour(space, informant);
            signs.add(Sign.SPACE_ROUTES, 4 * rank, prospects.routes.share(space, informant));
            if (detour <= 1) {
                signs.add(Sign.SPACE_ROUTES, 4 * rank + 2 + Math.max(-1, detour), 1);
            }
        }
    }
}
