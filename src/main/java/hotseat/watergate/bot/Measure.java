package hotseat.watergate.bot;

import hotseat.watergate.rules.Table;
import java.util.List;

/** A run of inputs to the evaluation's {@link Network}. {@link Outlook} fills them, and their weights are kept under these names. */
enum Measure {
    ALWAYS(1),
    /** From one token upwards. */
    NIXON_MOMENTUM(Table.MOMENTUM_TO_WIN - 1),
    EDITOR_MOMENTUM(7),
    /** One token left in the supply, and two. */
    LAST_MOMENTUM(2),
    /** Whether the Editor's next token brings a reward, and the one after; and Nixon's next. */
    REWARDS(3),
    NIXON_HOLDS_INITIATIVE(1),
    /** Being the solitaire, where its momentum token waits, and its two variants. */
    SOLITAIRE(4),
    /** By the pins that it needs, with pictures counted as pins. */
    NEAREST_PAIR(9),
    SECOND_PAIR(9),
    NEAREST_RECRUITED_PAIR(6),
    /** The ease of all pairs, as pins; and the danger. */
    EASE(2),
    /** One winning space, two and three; one under face-down evidence; and the most that hangs on such evidence. */
    KEY_SPACES(5),
    /** For each colour, the most important first: its best space, whether that wins, each side's cards and strong
     * cards, the bag, the spaces next in line, and which colour it is. */
    COLOURS(3 * Outlook.OF_A_COLOUR),
    /** Recruited, silenced and open informants, and evidence face up and face down. */
    BOARD(5),
    /** For each informant, the most promising first. */
    INFORMANTS(Outlook.INFORMANTS * Outlook.OF_AN_INFORMANT),
    /** For the most promising informants: the narrowest point, the spaces on and near the shortest routes, and the last spaces. */
    WIDTHS(Prospects.FOLLOWED * Outlook.OF_A_WIDTH),
    /** For each side: its cards, how short of a hand it is, its deck by size, its spent pictures, and how sure its next hand is. */
    PILES(2 * Outlook.OF_PILES),
    /** For each side and {@link Trait}, how many such cards an average hand holds. */
    TRAITS_IN_GAME(2 * Trait.COUNT),
    /** The same for the next hand. */
    TRAITS_DUE(2 * Trait.COUNT);

    /** The weights of one input: two for each unit. */
    static final int WIDTH = 192;

    static final Runs<Measure> RUNS = new Runs<>(List.of(values()), measure -> measure.size);

    private final int size;

    Measure(int size) {
        this.size = size;
    }

    int index(int offset) {
        return RUNS.start(this) + offset;
    }
}
