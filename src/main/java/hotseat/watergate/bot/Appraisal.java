package hotseat.watergate.bot;

import static java.util.Objects.requireNonNull;

import hotseat.watergate.rules.Card;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Pinboard;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.SpaceSet;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Target;
import hotseat.watergate.rules.Track;

/**
 * Scores the moves of one position at a glance, as sums of {@link MoveCue}s, for play-outs and for the search's priors.
 * Even in a dealt position it looks at nothing that the chooser may not know, so that imagined players do not cheat.
 */
final class Appraisal {
    static final int VALUES = 7;
    static final int OF_A_SPACE = 8;

    private static final int HIDDEN = 3;
    private static final int ASKING = 4;

    /** About how often a token lacks a given colour. */
    private static final float MISS = 0.58f;

    private final Study study;
    private final Table table;
    private final Track track;
    private final Side chooser;
    private final Stakes stakes;
    private final Prospects prospects;
    private final Cues cues;
    private final Pull pull;
    private final int stage;

    /** A card's moves are listed together, so what they share is worked out once. */
    private int lastCard = Card.NONE;

    private float lastSpent;

    Appraisal(Situation situation, Cues cues) {
        study = situation.study;
        table = situation.table;
        chooser = situation.chooser;
        stakes = situation.stakes;
        prospects = situation.prospects;
        this.cues = cues;
        track = table.track();
        pull = new Pull(situation, cues);
        stage = pull.stage();
    }

    Pull pull() {
        return pull;
    }

    /** The same score, of which the listener is told every part. */
    float score(Move move, Cues.Listener listener) {
        lastCard = Card.NONE;
        cues.tell(listener);
        float score = score(move);
        cues.tell(null);
        return score;
    }

    float score(Move move) {
        if (move instanceof Move.Value value) {
            Lane lane = value.lane();
            return spend(value.card())
                    + (lane == null ? 0 : value(lane, table.card(value.card()).value()));
        }
        if (move instanceof Move.Ask ask) {
            return spend(ask.card()) + ask(ask.colour(), table.card(ask.card()).value());
        }
        if (move instanceof Move.Action action) {
            return spend(action.card()) + action(action.card()) + useUp(action.card());
        }
        if (move instanceof Move.React react) {
            return react(react.card()) + useUp(react.card());
        }
        return move instanceof Move.Pick pick ? pick(pick.target()) : 0;
    }

    /** What is lost by no longer having this card for later in the round. */
    private float spend(int index) {
        if (index != lastCard) {
            Card card = table.card(index);
            Effect[] effects = study.effects(index);
            int lanes = track.ofColours(card.colour().colours()) & ~track.faceDown();
            float colour = 0;
            for (int rest = lanes; rest != 0; rest &= rest - 1) {
                colour += pull.swing(Lane.lowest(rest));
            }
            lastCard = index;
            lastSpent = cues.term(MoveCue.VALUE_SPENT, Math.min(VALUES - 1, card.value() - 1) * Pull.STAGES + stage, 1)
                    + cues.term(MoveCue.COLOUR_SPENT, stage, colour)
                    + (effects.length == 0
                            ? 0
                            : cues.term(
                                    MoveCue.EFFECT_FORGONE,
                                    effects[0].kind().ordinal() * Pull.STAGES + stage,
                                    timeliness(effects[0])));
        }
        return lastSpent;
    }

    private float value(Lane lane, int steps) {
        return valueOn(track.faceUp(lane) ? Pull.role(lane) : HIDDEN)
                + pull.to(lane, pull.own(lane) + steps)
                + (lane.evidence() ? answerable(Card.Trigger.EVIDENCE_VALUE, steps) : 0);
    }

    private float valueOn(int what) {
        return cues.term(MoveCue.VALUE_ON, what * Pull.STAGES + stage, 1);
    }

    private float answerable(Card.Trigger trigger, int steps) {
        Side other = chooser.other();
        long unseen = table.unseen(other).bits();
        if ((unseen & study.cardsAnswering(trigger)) == 0) {
            return 0;
        }
        float held = (float) table.handSize(other) / Long.bitCount(unseen);
        return cues.term(MoveCue.ANSWERABLE, 2 * trigger.ordinal(), held)
                + cues.term(MoveCue.ANSWERABLE, 2 * trigger.ordinal() + 1, held * Math.min(8, steps) / 4);
    }

    private float ask(Colour colour, int steps) {
        float miss = 1;
        int farthest = -Track.END;
        for (int rest = track.faceDown(); rest != 0 && (table.failedAsks() & colour.bit()) == 0; rest &= rest - 1) {
            miss *= MISS;
            farthest = Math.max(farthest, pull.own(Lane.lowest(rest)));
        }
        return valueOn(ASKING)
                + pull.unseenTo(colour.bit(), farthest, farthest + steps, 1 - miss)
                + pull.best(track.markers(), 1, steps, true, miss);
    }

    private float action(int index) {
        float score = 0;
        for (Effect effect : study.effects(index)) {
            int kind = effect.kind().ordinal();
            float timeliness = timeliness(effect);
            score += cues.term(MoveCue.EFFECT, kind * Pull.STAGES + stage, 1)
                    + cues.term(MoveCue.EFFECT_TIMELY, 2 * kind, timeliness)
                    + cues.term(MoveCue.EFFECT_TIMELY, 2 * kind + 1, timeliness * pull.swing(Lane.MOMENTUM))
                    + onTable(effect);
        }
        return score + answerable(Card.Trigger.actionOf(table.card(index).type()), study.nominalSteps(index));
    }

    private float useUp(int index) {
        if (table.card(index).type() != Card.Type.EVENT) {
            return 0;
        }
        return cues.term(MoveCue.EVENT_SPENT, 0, 1)
                + cues.term(MoveCue.EVENT_SPENT, 1, mine(stakes.spent(index)))
                + cues.term(MoveCue.EVENT_SPENT, 2, Math.max(prospects.danger(), pull.swing(Lane.MOMENTUM) / 3));
    }

    private float react(int index) {
        int at = requireNonNull(table.card(index).reactsTo()).ordinal() * (Pull.STAGES + 4);
        float score = cues.term(MoveCue.REACTION, at + stage, 1);
        at += Pull.STAGES;
        int answered = table.prompt().card();
        Lane lane = table.answerableMove();
        if (lane != null) {
            int steps = table.card(answered).value();
            return score + pull.to(lane, pull.own(lane) + steps) - pull.to(lane, pull.own(lane) - steps);
        }
        float pictures = 0;
        float timely = 0;
        for (Effect effect : study.effects(answered)) {
            timely += effect.gainsAtOnce() || effect.kind() == Effect.Kind.REPEAT ? 1 : 0;
            pictures += effect.kind() == Effect.Kind.PICTURE
                    ? timeliness(effect) * mine(stakes.picture(chooser.other(), effect.amount()))
                    : 0;
        }
        return score
                + cues.term(MoveCue.REACTION, at, Math.min(8, study.nominalSteps(answered)) / 4f)
                + cues.term(MoveCue.REACTION, at + 1, pictures)
                + cues.term(MoveCue.REACTION, at + 2, timely)
                + cues.term(MoveCue.REACTION, at + 3, mine(stakes.spent(answered)));
    }

    private float onTable(Effect effect) {
        return switch (effect.kind()) {
            case MOVE_MARKER, MOVE_EVIDENCE ->
                pull.best(effect.lanes(track), effect.tokens(), effect.amount(), true, 1);
            case PUT_MARKER, PUT_EVIDENCE, RETURN_EVIDENCE ->
                pull.best(effect.lanes(track), effect.tokens(), effect.amount(), false, 1);
            case DRAW_EVIDENCE -> pull.unseenTo(0, 0, effect.amount(), 1);
            case PICTURE ->
                table.board().picture(effect.amount()) == Pinboard.Picture.SUPPLY ? picture(effect.amount()) : 0;
            case REPEAT -> bestRepeat();
            default -> 0;
        };
    }

    /** From 0 for an effect that can achieve nothing now. */
    private float timeliness(Effect effect) {
        return switch (effect.kind()) {
            case PICTURE -> table.board().picture(effect.amount()) == Pinboard.Picture.SUPPLY ? 1 : 0;
            case RETURN_PICTURE -> mostRegained();
            case FREE_SPACE -> prospects.mostImportant(table.board().down());
            case END_PHASE -> pull.lead();
            case DISCARD, BAR_EVENTS -> table.handSize(chooser.other()) / 3f;
            case REPEAT -> Math.min(3, table.removed(chooser).size()) / 3f;
            case MOVE_MARKER, PUT_MARKER -> (effect.markers() & track.present()) == 0 ? 0 : 1;
            default -> 1;
        };
    }

    /** The best picture that the Editor could recruit again, were it returned. */
    private float mostRegained() {
        float most = 0;
        for (int rest = table.board().silenced() & prospects.key.editorCards(); rest != 0; rest &= rest - 1) {
            most = Math.max(most, 0.5f + 2 * prospects.reliance(Integer.numberOfTrailingZeros(rest)));
        }
        return most;
    }

    /** The best of the actions that have left the game. */
    private float bestRepeat() {
        long gone = table.removed(chooser).bits()
                & ~study.cardsWith(Trait.REPEATS.ordinal())
                & ~study.cardsWith(Trait.ANSWERS.ordinal());
        Cues.Listener listener = cues.tell(null);
        int best = Card.NONE;
        float greatest = Float.NEGATIVE_INFINITY;
        for (long rest = gone; rest != 0; rest &= rest - 1) {
            float score = action(Long.numberOfTrailingZeros(rest));
            if (score > greatest) {
                greatest = score;
                best = Long.numberOfTrailingZeros(rest);
            }
        }
        cues.tell(listener);
        return best == Card.NONE ? 0 : listener == null ? greatest : action(best);
    }

    private float picture(int informant) {
        boolean contested = prospects.key.standing(informant) == Prospects.Standing.CONTESTED;
        float reliance = prospects.reliance(informant);
        int plain = 2 * Pull.STAGES;
        return cues.term(MoveCue.PICTURE, stage, mine(stakes.picture(chooser, informant)))
                + (contested
                        ? cues.term(
                                MoveCue.PICTURE, Pull.STAGES + stage, mine(stakes.picture(chooser.other(), informant)))
                        : 0)
                + cues.term(MoveCue.PICTURE, plain, prospects.routes.need(informant) < Reach.FAR ? 1 : 0)
                + cues.term(MoveCue.PICTURE, plain + 1, reliance)
                + cues.term(MoveCue.PICTURE, plain + 2, reliance * prospects.danger())
                + cues.term(MoveCue.PICTURE, plain + 3, contested ? 1 : 0);
    }

    private float pick(Target target) {
        Prompt prompt = table.prompt();
        int sign = prompt.side() == chooser ? 1 : -1;
        if (target instanceof Lane lane) {
            return switch (prompt.kind()) {
                case PUT_MARKER, PUT_EVIDENCE, RETURN_EVIDENCE -> pull.to(lane, sign * prompt.amount());
                case PICK_TO_PIN -> pull.to(lane, sign * Track.END);
                case NEXT_TO_PIN -> 0;
                default -> pull.to(lane, pull.own(lane) + sign * prompt.amount());
            };
        }
        if (target instanceof Target.Space space) {
            return sign * space(space.index(), prompt.kind() == Prompt.Kind.PIN ? 0 : OF_A_SPACE);
        }
        if (target instanceof Target.Picture picture) {
            return sign * picture(picture.index());
        }
        int card = ((Target.OneCard) target).index();
        if (prompt.kind() == Prompt.Kind.REPEAT && sign > 0) {
            return action(card);
        }
        int at = table.card(card).side() == chooser ? 0 : 3;
        return cues.term(MoveCue.CARD, at, 1)
                + cues.term(MoveCue.CARD, at + 1, Math.min(8, study.nominalSteps(card)) / 4f)
                + cues.term(MoveCue.CARD, at + 2, mine(stakes.spent(card)));
    }

    private float space(int space, int at) {
        float importance = prospects.importance(space);
        SpaceSet beside = table.threads().beside(space);
        return cues.term(MoveCue.SPACE, at, 3 * (float) Math.sqrt(importance))
                + cues.term(MoveCue.SPACE, at + 1, 3 * importance)
                + cues.term(MoveCue.SPACE, at + 2, prospects.winning.has(space) ? 3 : 0)
                + cues.term(MoveCue.SPACE, at + 3, table.threads().besideNixon().has(space) ? 1 : 0)
                + cues.term(MoveCue.SPACE, at + 4, beside.meets(table.board().up()) ? 1 : 0)
                + cues.term(MoveCue.SPACE, at + 5, beside.meets(table.board().down()) ? 1 : 0)
                + cues.term(
                        MoveCue.SPACE,
                        at + 6,
                        Math.min(6, beside.minus(table.board().down()).size()) / 2f)
                + cues.term(MoveCue.SPACE, at + 7, 3 * importance * prospects.danger());
    }

    private float mine(float nixonStake) {
        return 2 * Stakes.KEEN * chooser.place(1) * nixonStake;
    }
}
