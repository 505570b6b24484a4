package hotseat.watergate.bot;

import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Table;
import java.util.List;

/** A run of inputs to the {@link Network} that takes a second look at a move. {@link Situation} gives the first ones, and {@link Portrait} the rest. */
enum Sign {
    QUESTION(Prompt.Kind.values().length),
    /** The effects of the card that asks or may be answered, by whose it is. */
    ASKING_CARD(2 * Effect.KINDS),
    /** By the cards that each side has left. */
    HANDS(Situation.HAND_SIZES * Situation.HAND_SIZES),
    /** The chooser's chance; its turn; its initiative; barred events; failed asks; the solitaire; and face-down tokens. */
    STATE(7),
    NIXON_MOMENTUM(Table.MOMENTUM_TO_WIN),
    EDITOR_MOMENTUM(6),
    NEAREST_PAIR(8),
    NEAREST_RECRUITED_PAIR(5),
    /** For initiative, momentum and the evidence that matters most: its place, by its face. */
    LANE_PLACE(Situation.LANES * 2 * Pull.PLACES),
    /** For the same lanes: what is gained and lost, and how hard each side can pull. */
    LANE_WORTH(Situation.LANES * 4),
    /** For the same lanes: a token that would win the game. */
    LANE_DECIDES(Situation.LANES),
    /** How the round would leave the chooser if it ended now. */
    LEAD(1),
    /** By {@link Trait}: the cards in the chooser's hand, and those likely in the other. */
    OWN_TRAITS(Trait.COUNT),
    THEIR_TRAITS(Trait.COUNT),
    /** For the most promising informants, when a space is chosen: the pins needed, the standing and the reliance. */
    INFORMANTS(Prospects.FOLLOWED * Situation.OF_AN_INFORMANT),

    /** By {@link Portrait.Kind}. */
    MOVE(Portrait.Kind.values().length),
    /** The cues' score. */
    GLANCE(1),
    CARD_VALUE(Appraisal.VALUES),
    /** A card's effects, when they are given up and when they are used. */
    CARD_EFFECT(2 * Effect.KINDS),
    /** In the same two cases: what losing it costs, its steps, being an event, and three signs of its picture. */
    CARD_WORTH(2 * Portrait.OF_A_CARD),
    /** What the evidence that a card can move is worth, and that which no other card in the hand can. */
    CARD_REACH(2),
    /** A token's place before and after, by its role. */
    FROM(Portrait.ROLES * Pull.PLACES),
    TO(Portrait.ROLES * Pull.PLACES),
    /** What hangs on a token that is moved, and how each side could answer; for markers and for evidence. */
    SLIDE(2 * Portrait.OF_A_SLIDE),
    /** Moved evidence, by which of the situation's lanes it is: the place that it goes to, less the one that it leaves. */
    LANE_MOVED((Situation.LANES - Lane.FIRST_SLOT) * Pull.PLACES),
    /** Moving a token that would win the game: by the steps, and by the change of side. */
    SLIDE_DECIDES(2),
    SPACE(Portrait.OF_A_SPACE),
    /** By the pins between a space and Nixon. */
    SPACE_DEPTH(5),
    /** For the most promising informants: a space's share of the routes, and by how much it is off the shortest. */
    SPACE_ROUTES(Prospects.FOLLOWED * 4);

    /** The weights of one input: two for each unit. */
    static final int WIDTH = 128;

    static final Runs<Sign> RUNS = new Runs<>(List.of(values()), sign -> sign.size);

    private final int size;

    Sign(int size) {
        this.size = size;
    }

    int index(int offset) {
        return RUNS.start(this) + offset;
    }
}
