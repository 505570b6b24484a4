package hotseat.core;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a two-sided game, bound to one pack and one set of options.
 *
 * @param <P> a position: an immutable value, secrets and all
 * @param <M> a move, by a side or by chance; equal moves mean the same in every position
 * @param <V> what one viewer may know of a position; a value
 * @param <E> something that happened; a value
 */
public interface Game<P, M, V, E> {
    /** The rules need not force an end, so games between computers stop, undecided, at this round. */
    int ROUND_LIMIT = 50;

    /** The position at set-up, before anything is drawn. */
    P start();

    Actor actor(P position);

    /** The actor's legal moves; empty only when the game is over. */
    List<M> moves(P position);

    Outcome<P, E> apply(P position, M move);

    @Nullable
    Result result(P position);

    int round(P position);

    /** How likely one of chance's moves is, relative to its others. */
    int weight(P position, M draw);

    /** Names the deck, bag or dice that chance is about to use. Each has random numbers of its own. */
    String stream(P position);

    /** Whether a person says what chance does here even in a seeded match, as when real dice are rolled. */
    default boolean byHand(P position) {
        return false;
    }

    V view(P position, Viewer viewer);

    /** The event, less whatever the viewer may not know. */
    E conceal(E event, Viewer viewer);

    /** Deals the unknown parts of a view at random, giving a position whose view is that view again. */
    P sample(V view, Luck luck);

    /** Whether a decision told anybody something new, so that taking it back needs consent. */
    boolean binds(P before, M decision, List<E> events);

    /** How much of the actor's choice the other side may watch. */
    default Privacy privacy(V publicView) {
        return Privacy.PRIVATE;
    }

    /** Whether both sides see the whole of the move that is made here, once it is made. */
    default boolean movesOpenly(P position) {
        return false;
    }

    /** The answer to a reaction that needs no look at the hand. */
    default @Nullable M decline(V publicView) {
        return null;
    }

    /** Whether the actor holds anything that only they may look at. */
    default boolean holdsSecrets(V publicView) {
        return true;
    }

    /** Whether this choice may make itself when it has one answer. */
    default boolean skippable(V publicView) {
        return true;
    }

    /** Whether a move belongs to neither side, as a teacher's does, and so waits for nobody's turn. */
    default boolean impartial(M move) {
        return false;
    }

    /** The move by which a side gives up, if it can. It waits for nobody's turn, and is never among {@link #moves}. */
    default @Nullable M resignation(Seat seat) {
        return null;
    }

    /** Whose resignation a move is, if it is one. */
    default @Nullable Seat resigner(M move) {
        return Stream.of(Seat.values())
                .filter(seat -> move.equals(resignation(seat)))
                .findFirst()
                .orElse(null);
    }

    /** The move by which a side asks to put the table right by hand, if it can. It is unlisted, like a resignation. */
    default @Nullable M correction(Seat seat) {
        return null;
    }

    /** Who asks to put the table right by a move, if it is such a move. */
    default @Nullable Seat corrector(M move) {
        return Stream.of(Seat.values())
                .filter(seat -> move.equals(correction(seat)))
                .findFirst()
                .orElse(null);
    }

    /** Whether only a person can make this public choice well, so that one makes it even for the computer's side. */
    default boolean needsPerson(V publicView) {
        return false;
    }

    /** The only person's seat, in a game for one. */
    default @Nullable Seat soleSeat() {
        return null;
    }

    /** What has happened by {@link #start}, with no move to tell of it. */
    default List<E> opening() {
        return List.of();
    }

    /** The move as the protocol and saves write it. */
    String spell(M move);

    /** Reads a move, legal or not. Throws {@link RefusedException} for text that is no move. */
    M parse(P position, String text);

    /** A legal move's events as the viewer may know them, each with the view to show for it. */
    default List<Beat<V, E>> film(P before, M legalMove, Viewer viewer) {
        Outcome.Applied<P, E> applied = apply(before, legalMove).orThrow();
        V after = view(applied.position(), viewer);
        return applied.events().stream()
                .map(event -> new Beat<>(conceal(event, viewer), after))
                .toList();
    }

    default P after(P position, M legalMove) {
        return apply(position, legalMove).orThrow().position();
    }

    /** The same as {@link #after}, but may reuse a position that {@code after} made and that nobody else holds. */
    default P afterSpending(P spent, M legalMove) {
        return after(spent, legalMove);
    }

    /** Picks one of chance's moves by its weight. */
    default M draw(P position, Luck luck) {
        List<M> draws = moves(position);
        int total = 0;
        for (int i = 0; i < draws.size(); i++) {
            total += weight(position, draws.get(i));
        }
        int ticket = luck.below(total);
        if (total == draws.size()) {
            return draws.get(ticket);
        }
        int chosen = -1;
        while (ticket >= 0) {
            ticket -= weight(position, draws.get(++chosen));
        }
        return draws.get(chosen);
    }
}
