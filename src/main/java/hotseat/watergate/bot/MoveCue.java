package hotseat.watergate.bot;

import hotseat.watergate.rules.Card;
import java.util.List;

/** Something about a move that makes it look better or worse at a glance. Each owns a run of learnt weights. */
enum MoveCue {
    /** A token on a place: by initiative, momentum or evidence, by the stage, by the place, and by its {@link Pull}. */
    PLACE(3 * Pull.STAGES * Pull.PLACES * Pull.FACTORS),
    /** A value that is used up: by the value, and by the stage. */
    VALUE_SPENT(Appraisal.VALUES * Pull.STAGES),
    /** Moving initiative, momentum, or face-up or face-down evidence, or asking; by the stage. */
    VALUE_ON(5 * Pull.STAGES),
    /** A card that is used up: by what the evidence of its colour is worth, and by the stage. */
    COLOUR_SPENT(Pull.STAGES),
    /** An effect that is given up by playing its card, by the stage. */
    EFFECT_FORGONE(Effect.KINDS * Pull.STAGES),
    /** An effect, by the stage. */
    EFFECT(Effect.KINDS * Pull.STAGES),
    /** An effect, in proportion to what it can achieve here, and to what momentum is worth. */
    EFFECT_TIMELY(Effect.KINDS * 2),
    /** Using an event up: at all, by what losing it costs, and by how near the end is. */
    EVENT_SPENT(3),
    /** A move that the other side may be able to answer: by the kind of move, at all and by its steps. */
    ANSWERABLE(Card.Trigger.values().length * 2),
    /** An informant's picture in the supply: by its worth and by the other side's, by the stage; and four plain signs. */
    PICTURE(2 * Pull.STAGES + 4),
    /** A space, to pin on or to free. */
    SPACE(2 * Appraisal.OF_A_SPACE),
    /** A reaction, by what it answers: by the stage, and by four signs of what it stops. */
    REACTION(Card.Trigger.values().length * (Pull.STAGES + 4)),
    /** A card that is picked: at all, by its steps and by its worth; to lose or to use. */
    CARD(2 * 3);

    static final Runs<MoveCue> RUNS = new Runs<>(List.of(values()), cue -> cue.size);

    private final int size;

    MoveCue(int size) {
        this.size = size;
    }

    int index(int offset) {
        return RUNS.start(this) + offset;
    }
}
