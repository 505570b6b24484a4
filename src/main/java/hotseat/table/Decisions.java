package hotseat.table;

import hotseat.core.Actor;
import hotseat.core.Game;
import hotseat.core.Level;
import hotseat.core.Match;
import hotseat.core.Played;
import hotseat.core.Privacy;
import hotseat.core.Seat;
import hotseat.core.Strategist;
import hotseat.core.Undo;
import hotseat.core.Viewer;
import hotseat.core.Witnessed;
import hotseat.store.Lineup;
import java.util.List;
import java.util.function.BooleanSupplier;

/** At a table of people, tells their moves from the computer's and from those that make themselves. */
record Decisions<P, M, V, E>(
        Edition<P, M, V, E> edition, Match<P, M, V, E> match, Lineup lineup, Mode mode, BooleanSupplier quickPlay) {

    /** Whether nobody is asked for this move: a seeded draw, or a choice with one answer that may be skipped. */
    boolean makesItself(P position) {
        Game<P, M, V, E> game = match.game();
        Seat seat = game.actor(position).seat();
        if (seat == null) {
            return game.actor(position) == Actor.CHANCE && match.seed() != null && !game.byHand(position);
        }
        V open = game.view(position, Viewer.PUBLIC);
        Privacy privacy = game.privacy(open);
        boolean hasNobodyToBluff =
                !lineup.computerAt(seat) && (game.soleSeat() == seat || lineup.computerAt(seat.other()));
        boolean needless = quickPlay.getAsBoolean() || (privacy == Privacy.REACTION && hasNobodyToBluff);
        return (privacy == Privacy.PUBLIC || (needless && mode == Mode.PLAY))
                && game.skippable(open)
                && game.moves(position).size() == 1;
    }

    /** The computer's turn, if its seat is to move or a person has handed this choice over. */
    NextMove<M> next(P position) {
        Game<P, M, V, E> game = match.game();
        Seat seat = game.actor(position).seat();
        if (seat == null) {
            return new NextMove.Asked<>();
        }
        V open = game.view(position, Viewer.PUBLIC);
        if (game.needsPerson(open) && !lineup.computerAt(seat.other())) {
            return new NextMove.Asked<>();
        }
        Strategist<V, M> deputy = edition.computer().deputy(open);
        Strategist<V, M> chooser = deputy == null ? edition.computer() : deputy;
        Level level = deputy == null ? lineup.at(seat).computer() : Level.EXPERT;
        if (level == null) {
            return new NextMove.Asked<>();
        }
        V view = game.view(position, seat.viewer());
        List<M> moves = game.moves(position);
        List<Witnessed<V, M>> round = match.round(seat);
        return new NextMove.Worked<>(
                budget -> moves.size() == 1 ? moves.get(0) : chooser.choose(view, moves, round, level, budget));
    }

    /** After the end nothing can be taken back, since the replay may have shown every hand. */
    UndoOffer offer() {
        int last = last();
        if (last < 0 || match.result() != null) {
            return UndoOffer.NOTHING;
        }
        Played<P, M, E> played = match.history().get(last);
        Seat seat = played.actor().seat();
        boolean slipOfTheFinger = seat == null && last == match.history().size() - 1;
        return new UndoOffer(
                lineup.openHands() || slipOfTheFinger || last >= match.settled() ? Undo.FREE : Undo.BY_CONSENT,
                seat,
                edition.narrator().describe(match.game().view(played.before(), Viewer.PUBLIC), played.move()));
    }

    /** Takes back a person's last decision, and all that followed. */
    void takeBack() {
        UndoOffer offer = offer();
        if (offer.kind() == Undo.BY_CONSENT && offer.seat() != null) {
            match.truncate(last() + 1);
            match.takeBackByConsent();
        } else {
            match.truncate(last());
        }
    }

    private int last() {
        for (int i = match.history().size() - 1; i >= 0; i--) {
            P before = match.history().get(i).before();
            if (next(before) instanceof NextMove.Asked && !makesItself(before)) {
                return i;
            }
        }
        return -1;
    }
}
