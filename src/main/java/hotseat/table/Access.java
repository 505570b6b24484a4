package hotseat.table;

import static java.util.Objects.requireNonNullElse;

import hotseat.core.Actor;
import hotseat.core.Beat;
import hotseat.core.Game;
import hotseat.core.LogItem;
import hotseat.core.Luck;
import hotseat.core.Match;
import hotseat.core.Outcome;
import hotseat.core.Privacy;
import hotseat.core.PuttingRight;
import hotseat.core.Refusal;
import hotseat.core.RefusedException;
import hotseat.core.Resignation;
import hotseat.core.Seat;
import hotseat.core.Text;
import hotseat.core.Undo;
import hotseat.core.Viewer;
import hotseat.core.Witnessed;
import hotseat.store.Lineup;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one client of a room may see and do. Nothing that it gives or refuses rests on what its viewer may not know. */
public final class Access<M, V, E> {
    private static final Text TEXT = Text.of(Access.class);

    private final Room<?, M, V, E> room;
    private final Game<?, M, V, E> game;
    private final Role role;
    private final Viewer viewer;

    /** Whose moves a client makes. */
    public enum Role {
        /** Nobody's. */
        WATCHER,
        /** Those of the seat whose view it has. */
        PLAYER,
        /** The computer's and a script's. */
        COMPUTER,
        /** Those of anyone at a shared screen: what its viewer may know, public choices, dice, and the teacher's. */
        SCREEN
    }

    Access(Room<?, M, V, E> room, Role role, Viewer viewer) {
        this.room = room;
        this.game = room.match.game();
        this.role = role;
        this.viewer = viewer;
    }

    public Edition<?, M, V, E> edition() {
        return room.edition();
    }

    public Lineup lineup() {
        return room.lineup();
    }

    /** A player's own seat; null for every other client. */
    public @Nullable Seat seat() {
        return Stream.of(Seat.values())
                .filter(seat -> role == Role.PLAYER && seat.viewer() == viewer)
                .findFirst()
                .orElse(null);
    }

    public Actor actor() {
        return room.match.actor();
    }

    public long revision() {
        return room.revision();
    }

    public Sight<M, V> sight() {
        Match<?, M, V, E> match = room.match;
        V view = match.view(viewer);
        M decline = unseenAnswer();
        return new Sight<>(
                room.revision(),
                viewer,
                view,
                match.actor(),
                privacy(),
                round(match),
                prompt(view),
                bar() == null && !room.held() ? match.moves() : decline == null ? List.of() : List.of(decline),
                match.result(),
                match.history().size(),
                room.fresh());
    }

    /** Calls the watcher after every change, until that is cancelled. */
    public Scheduler.Pending watch(Consumer<Sight<M, V>> watcher) {
        return room.watch(() -> watcher.accept(sight()));
    }

    public List<LogItem<E>> log() {
        return room.match.log(viewer);
    }

    /** For a player: this round's moves as its seat saw them. */
    public List<Witnessed<V, M>> seen() {
        Seat seat = seat();
        return seat == null ? List.of() : room.match.round(seat);
    }

    public Story<E> story() {
        return new Story<>(edition().narrator(), log());
    }

    /** What this viewer's seat has missed. With no seat: what the side to act has, or else the side that did not play last. */
    public Recap<E> recap() {
        Story<E> story = story();
        Passage<E> last = story.lastPlay();
        Seat mover = last == null ? null : last.seat();
        Seat due = requireNonNullElse(room.match.actor().seat(), mover == null ? Seat.FIRST : mover.other());
        return story.recap(Stream.of(Seat.values())
                .filter(seat -> seat.viewer() == viewer)
                .findFirst()
                .orElse(due));
    }

    /** The last so many events, or as many as can be played again, each with the table as it then looked. */
    public List<Beat<V, E>> lastBeats(int events) {
        int played = room.match.history().size();
        for (int found = 0; found < events && played > 0; ) {
            found += room.match.history().get(--played).events().size();
        }
        List<Beat<V, E>> beats = beatsSince(played);
        return beats.subList(Math.max(0, beats.size() - events), beats.size());
    }

    /** The table as it was before the last so many events. */
    public V viewBefore(int events) {
        List<Beat<V, E>> beats = lastBeats(events + 1);
        return beats.size() > events ? beats.get(0).view() : viewAfter(0);
    }

    /** The table as it was after so many moves and draws. */
    public V viewAfter(int played) {
        return viewAfter(room.match, played);
    }

    /** Every event since so many moves and draws, each with the table as it then looked. */
    public List<Beat<V, E>> beatsSince(int played) {
        return beatsSince(room.match, played);
    }

    /**
     * Makes a move, or throws {@link RefusedException}. The text is read only if this client may move now,
     * or if it waits for no turn. A player's bare {@code resign} or {@code put-right} is their own.
     */
    public void play(long revision, String move) {
        require(revision, Resignation.isMeant(move) || PuttingRight.isMeant(move) ? null : bar());
        M own = Resignation.namesNoSide(move)
                ? own(game::resignation)
                : PuttingRight.namesNoSide(move) ? own(game::correction) : null;
        play(revision, own == null ? parse(room.match, move) : own);
    }

    public void play(long revision, M move) {
        require(revision, refusal(move));
        require(revision, role == Role.COMPUTER ? null : room.veto(move));
        room.commit(move);
    }

    /** Why this client cannot make this move now, or null. */
    public @Nullable Refusal refusal(M move) {
        Seat resigner = game.resigner(move);
        if (resigner != null) {
            Refusal bar = barToResigning(resigner);
            return bar == null ? illegality(room.match, move) : bar;
        }
        Seat corrector = game.corrector(move);
        if (corrector != null) {
            Refusal bar = barToCorrecting(corrector);
            return bar == null ? illegality(room.match, move) : bar;
        }
        boolean impartial = game.impartial(move);
        if (impartial && role == Role.PLAYER) {
            return refused("refuse.teacher");
        }
        boolean anyonesToMake =
                role == Role.SCREEN && room.mode() != Mode.REPLAY && (impartial || move.equals(unseenAnswer()));
        Refusal bar = anyonesToMake ? null : bar();
        return bar == null ? illegality(room.match, move) : bar;
    }

    /** The seats for which this client may resign now, whoever is to move. */
    public List<Seat> resignable() {
        return Stream.of(Seat.values())
                .filter(seat -> {
                    M resignation = game.resignation(seat);
                    return resignation != null && refusal(resignation) == null;
                })
                .toList();
    }

    /** Whether this is a game whose table can be put right, though perhaps not at this moment. */
    public boolean correctable() {
        return betweenPeople() && room.match.result() == null && game.correction(Seat.FIRST) != null;
    }

    public UndoOffer undoOffer() {
        return room.undoOffer();
    }

    /** Takes the last decision back. A screen has got the other side's consent, if that is needed. */
    public void undo(long revision) {
        boolean offered = room.mode() == Mode.PROTOCOL || undoOffer().kind() != Undo.NOTHING;
        require(revision, role == Role.SCREEN && offered ? null : refused("refuse.undo"));
        room.takeBack();
    }

    /** Whether this player's {@link #requestUndo} would have to be granted. */
    public boolean undoNeedsConsent() {
        Seat seat = seat();
        return seat == null || room.consent.neededBy(seat);
    }

    /** A player takes the last decision back, or asks to if that needs consent. */
    public void requestUndo(long revision) {
        Seat seat = seat();
        require(revision, seat == null ? refused("refuse.undo") : null);
        room.consent.ask(Objects.requireNonNull(seat));
    }

    public @Nullable UndoRequest undoRequest() {
        return room.consent.request();
    }

    /** The other player, or a screen on their behalf, grants or declines the request. */
    public void answerUndo(long revision, boolean granted) {
        require(revision, role == Role.PLAYER || role == Role.SCREEN ? null : refused("refuse.watcher"));
        room.consent.answer(seat(), granted);
    }

    /** Calls the watcher when an undo is asked for or declined, neither of which changes the game. */
    public Scheduler.Pending watchUndoRequests(Runnable watcher) {
        return room.consent.watch(watcher);
    }

    /** Why this client may not answer the room's question. It rests on public facts alone. */
    private @Nullable Refusal bar() {
        Seat seat = room.match.actor().seat();
        if (room.mode() == Mode.REPLAY) {
            return refused("refuse.replay");
        }
        if (role == Role.WATCHER) {
            return refused("refuse.watcher");
        }
        if (computersTurn() != (role == Role.COMPUTER)
                || (role == Role.PLAYER && (seat == null || movesFor(seat).viewer() != viewer))) {
            return refused("refuse.wait");
        }
        return seat == null || viewer.knowsSecretsOf(seat) || privacy() == Privacy.PUBLIC
                ? null
                : refused("refuse.covered");
    }

    /** A player gives up only their own game, and a screen that of any person at it. */
    private @Nullable Refusal barToResigning(Seat seat) {
        if (room.mode() == Mode.REPLAY || role == Role.WATCHER) {
            return bar();
        }
        if (room.mode() == Mode.LESSON || room.held()) {
            return refused("refuse.other");
        }
        boolean computers = room.mode() == Mode.PLAY && room.lineup().computerAt(seat);
        boolean own = role == Role.SCREEN || (role == Role.PLAYER && seat.viewer() == viewer);
        return own && !computers ? null : refused("refuse.resign");
    }

    private @Nullable M own(Function<Seat, @Nullable M> move) {
        return Stream.of(Seat.values())
                .filter(seat -> role == Role.PLAYER && seat.viewer() == viewer)
                .findFirst()
                .map(move)
                .orElse(null);
    }

    /** Only two people can agree to it, and a player asks only for their own side. */
    private @Nullable Refusal barToCorrecting(Seat seat) {
        if (room.mode() == Mode.REPLAY || role == Role.WATCHER) {
            return bar();
        }
        if (!betweenPeople()) {
            return refused("refuse.correction");
        }
        return role == Role.SCREEN || (role == Role.PLAYER && seat.viewer() == viewer) ? null : refused("refuse.other");
    }

    private boolean betweenPeople() {
        return room.mode() == Mode.PROTOCOL
                || (room.mode() == Mode.PLAY
                        && !room.held()
                        && Stream.of(Seat.values()).noneMatch(room.lineup()::computerAt));
    }

    /** A choice of the computer's side that is asked of a client is the other side's person's to make. */
    private Seat movesFor(Seat seat) {
        return room.mode() == Mode.PLAY && room.lineup().computerAt(seat) ? seat.other() : seat;
    }

    private boolean computersTurn() {
        return room.next() instanceof NextMove.Scripted || room.next() instanceof NextMove.Worked;
    }

    /** A screen may decline a reaction without a look at the hand. */
    private @Nullable M unseenAnswer() {
        boolean asked = role == Role.SCREEN && room.mode() != Mode.REPLAY && room.next() instanceof NextMove.Asked;
        return asked && privacy() == Privacy.REACTION ? game.decline(room.match.view(Viewer.PUBLIC)) : null;
    }

    private Privacy privacy() {
        return room.match.actor().seat() == null ? Privacy.PUBLIC : game.privacy(room.match.view(Viewer.PUBLIC));
    }

    private String prompt(V view) {
        Seat seat = room.match.actor().seat();
        if (room.held()) {
            return TEXT.get("prompt.held");
        }
        return seat != null
                        && room.mode() == Mode.PLAY
                        && room.lineup().computerAt(seat)
                        && !game.needsPerson(room.match.view(Viewer.PUBLIC))
                ? edition().narrator().thinking(seat)
                : edition().narrator().prompt(view, room.lineup());
    }

    private void require(long revision, @Nullable Refusal refusal) {
        if (revision != room.revision()) {
            throw new RefusedException(refused("refuse.stale"));
        }
        if (refusal != null) {
            throw new RefusedException(refusal);
        }
    }

    private <P> @Nullable Refusal illegality(Match<P, M, V, E> match, M move) {
        if (match.moves().contains(move) || match.game().apply(match.position(), move) instanceof Outcome.Applied) {
            return null;
        }
        return match.game().apply(asKnown(match), move) instanceof Outcome.Refused<P, E> known
                ? known.refusal()
                : refused("refuse.other");
    }

    private <P> M parse(Match<P, M, V, E> match, String move) {
        return match.game().parse(asKnown(match), move);
    }

    /** A position made from the view alone, so that the reason for a refusal can tell nothing more. */
    private <P> P asKnown(Match<P, M, V, E> match) {
        return viewer == Viewer.EVERYONE ? match.position() : match.game().sample(match.view(viewer), Luck.fixed());
    }

    private <P> int round(Match<P, M, V, E> match) {
        return match.game().round(match.position());
    }

    private <P> V viewAfter(Match<P, M, V, E> match, int played) {
        return match.game()
                .view(
                        played == 0
                                ? match.origin().position()
                                : match.history().get(played - 1).after(),
                        viewer);
    }

    private <P> List<Beat<V, E>> beatsSince(Match<P, M, V, E> match, int played) {
        return match.history().stream()
                .skip(played)
                .flatMap(each -> match.game().film(each.before(), each.move(), viewer).stream())
                .toList();
    }

    private static Refusal refused(String key) {
        return new Refusal(TEXT.get(key), null);
    }
}
