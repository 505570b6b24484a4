package hotseat.watergate.bot;

import hotseat.core.Actor;
import hotseat.core.Luck;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Table;

/** Picks the deal of a round from which a practice game goes on: the closer its outcome, the likelier. Close games teach most. */
final class Sequel {
    /** Such games would be longer than real ones, so after this round they stop ever more often. */
    private static final int SURE_ROUNDS = 6;

    private static final int FURTHER_ROUNDS = 12;
    private static final double DECIDED = 0.02;

    private Position end;
    private double outcome;
    private double suspense;
    private int deals;

    Sequel(Position start) {
        end = start;
    }

    /** A game that is all but over is mostly left there. */
    static boolean isWorthPlaying(Position start, WatergateGuide guide, Luck luck) {
        if (start.actor() == Actor.NOBODY || start.phase() != Table.Phase.INITIAL) {
            return false;
        }
        double chance = guide.evaluate(start);
        return luck.below(FURTHER_ROUNDS) >= start.round() - SURE_ROUNDS
                && (Math.min(chance, 1 - chance) >= DECIDED || luck.below(3) == 0);
    }

    void offer(Position reached, double nixonChance, SeededLuck luck) {
        deals++;
        suspense += suspense(nixonChance);
        if (luck.fraction() * suspense <= suspense(nixonChance)) {
            end = reached;
            outcome = nixonChance;
        }
    }

    Position end() {
        return end;
    }

    double outcome() {
        return outcome;
    }

    /** What makes up for this deal's being picked more or less often than its share. */
    double weight() {
        return suspense == 0 ? 0 : suspense / deals / suspense(outcome);
    }

    private static double suspense(double chance) {
        return Math.sqrt(chance * (1 - chance));
    }
}
