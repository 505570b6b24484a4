package hotseat.watergate.bot;

import hotseat.core.Actor;
import hotseat.core.Luck;
import hotseat.search.Judge;
import hotseat.search.SeededLuck;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Watergate;
import java.util.List;

/** One round's luck, fixed beforehand, so that the round can be played by instinct in several ways and compared. */
final class Rehearsal {
    static final int CUTS = 4;

    /** A pack may let a round go on for ever. */
    private static final int MOST_MOVES = 300;

    private final Watergate game;
    private final long tokens;

    /** For each card, a number: the lowest is drawn first. */
    private final int[] order;

    private Rehearsal(Watergate game, long tokens, int[] order) {
        this.game = game;
        this.tokens = tokens;
        this.order = order;
    }

    static Rehearsal of(Watergate game, SeededLuck luck) {
        int[] order = new int[game.pack().cards().size()];
        for (int card = 0; card < order.length; card++) {
            order[card] = (int) luck.nextSeed();
        }
        return new Rehearsal(game, luck.nextSeed(), order);
    }

    /** The same shuffle, cut further on. All {@link #CUTS} together deal each card about equally often. */
    Rehearsal cut(SeededLuck luck) {
        int[] cut = order.clone();
        for (int card = 0; card < cut.length; card++) {
            cut[card] += (int) ((1L << Integer.SIZE) / CUTS);
        }
        return new Rehearsal(game, luck.nextSeed(), cut);
    }

    static boolean isOver(Position position, int round) {
        return position.actor() == Actor.NOBODY || position.round() != round;
    }

    Move draw(Position position) {
        if (position.prompt().kind().fromBag()) {
            return game.draw(position, new SeededLuck(tokens + position.bagSize()));
        }
        List<Move> moves = game.moves(position);
        Move first = moves.get(0);
        for (int i = 1; i < moves.size(); i++) {
            first = order[moves.get(i).card()] < order[first.card()] ? moves.get(i) : first;
        }
        return first;
    }

    /** The end of the round, with so much noise in the choices. */
    Position finish(WatergateGuide guide, Position from, int round, Luck luck, float heat) {
        Position position = from;
        for (int made = 0; !isOver(position, round) && made < MOST_MOVES; made++) {
            Move move = position.actor() == Actor.CHANCE ? draw(position) : choice(guide, position, luck, heat);
            position = made == 0 ? game.after(position, move) : game.afterSpending(position, move);
        }
        return position;
    }

    /** Nixon's chance at the end of the round, if both sides follow their instinct. */
    float outcome(WatergateGuide guide, Position from, int round, Luck luck) {
        return (float) new Judge<>(game, guide).value(finish(guide, from, round, luck, 0));
    }

    private Move choice(WatergateGuide guide, Position position, Luck luck, float heat) {
        List<Move> moves = guide.candidates(position, game.moves(position));
        return moves.size() == 1
                ? moves.get(0)
                : new Shortlist(guide.scoring(position), moves, Shortlist.Care.QUICK).choose(luck, heat);
    }
}
