package hotseat.watergate.bot;

import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;

/**
 * A part of the round that has its own second look. The tug is another game with few cards to come, and another again
 * for the side that will not play the last one.
 */
enum Moment {
    EARLY,
    MIDDLE,
    LATE,
    EARLY_WITH_LAST_CARD,
    MIDDLE_WITH_LAST_CARD,
    LATE_WITH_LAST_CARD,
    /** Choosing a space, and all that follows the last card. */
    BOARD;

    static Moment of(Table table, Side chooser) {
        if (table.phase() != Table.Phase.CARDS || choosesSpace(table)) {
            return BOARD;
        }
        boolean last = hasLastCard(table, chooser);
        return switch (table.handSize(chooser.other())) {
            case 0, 1 -> last ? LATE_WITH_LAST_CARD : LATE;
            case 2 -> last ? MIDDLE_WITH_LAST_CARD : MIDDLE;
            default -> last ? EARLY_WITH_LAST_CARD : EARLY;
        };
    }

    static boolean choosesSpace(Table table) {
        Prompt.Kind asked = table.prompt().kind();
        return asked == Prompt.Kind.PIN || asked == Prompt.Kind.UNPIN || asked == Prompt.Kind.FLIP;
    }

    /** Whether the chooser will still have a card when the other side has played out. */
    static boolean hasLastCard(Table table, Side chooser) {
        int kept = table.handSize(chooser) - (table.prompt().kind() == Prompt.Kind.TURN ? 1 : 0);
        return kept >= Math.max(1, table.handSize(chooser.other()));
    }
}
