package hotseat.watergate.bot;

import static hotseat.watergate.bot.Questions.mix;

import hotseat.core.Actor;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Watergate;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks the evaluation of a round's end by playing the next round. Its errors mostly cancel between two ways of playing a
 * card, but not between two pins.
 */
final class Foresight {
    /** The next round is played by instinct, so a part of any surprise is that player's own fault. */
    private static final double HEED = 0.85;

    private final Watergate game;
    private final WatergateGuide shared;
    private final SeededLuck luck;
    private final List<Rehearsal> deals = new ArrayList<>();

    /** Play-outs come to a few tables again and again, and each has stakes to work out. */
    private final Questions<WatergateGuide> guides = new Questions<>(6);

    Foresight(Watergate game, WatergateGuide shared, SeededLuck luck) {
        this.game = game;
        this.shared = shared;
        this.luck = luck;
    }

    /** Nixon's chance, by the estimate and by the next round on the deal of this number. */
    double check(Position end, double estimate, int deal) {
        if (end.actor() == Actor.NOBODY) {
            return estimate;
        }
        WatergateGuide known = guides.ask(table(end));
        WatergateGuide guide = known == null ? guides.answer(shared.from(end)) : known;
        return estimate + HEED * (deal(deal).outcome(guide, end, end.round(), luck) - estimate);
    }

    private static long table(Position end) {
        long hash = mix(Recognition.ofGains(end), end.initiativeHolder().ordinal());
        return mix(hash, Ledger.of(end).cards());
    }

    private Rehearsal deal(int number) {
        while (deals.size() <= number) {
            int next = deals.size();
            deals.add(
                    next % Rehearsal.CUTS == 0
                            ? Rehearsal.of(game, luck)
                            : deals.get(next - 1).cut(luck));
        }
        return deals.get(number);
    }
}
