package hotseat.watergate.bot;

import hotseat.core.Luck;
import hotseat.watergate.rules.Position;

/** Deals what one view hides. Many threads call it at once. */
@FunctionalInterface
interface Dealer {
    /** A race asks for deals with numbers that follow on, so a dealer may spread those more evenly than luck would. */
    Position deal(long number, Luck luck);
}
