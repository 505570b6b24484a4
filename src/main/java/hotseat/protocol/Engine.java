package hotseat.protocol;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hotseat.core.Budget;
import hotseat.core.Ids;
import hotseat.core.Level;
import hotseat.core.Refusal;
import hotseat.core.RefusedException;
import hotseat.core.Seat;
import hotseat.core.Text;
import hotseat.core.Viewer;
import hotseat.store.Json;
import hotseat.store.JsonDocument;
import hotseat.store.Lineup;
import hotseat.store.SaveFile;
import hotseat.store.Saves;
import hotseat.store.TextFiles;
import hotseat.table.Access;
import hotseat.table.Catalogue;
import hotseat.table.Edition;
import hotseat.table.NamedPack;
import hotseat.table.Opening;
import hotseat.table.Room;
import hotseat.table.Sight;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The protocol of docs/protocol.md, for an operator who may see and do everything. A refusal changes nothing. */
public final class Engine {
    private static final Text TEXT = Text.of(Engine.class);

    private final Catalogue catalogue;
    private @Nullable Room<?, ?, ?, ?> current;

    public Engine(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    public ObjectNode answer(String line) {
        try {
            return Json.object().put("ok", true).setAll(carryOut(Request.parse(line)));
        } catch (RefusedException e) {
            return Replies.refusal(e.refusal());
        } catch (RuntimeException e) {
            return Replies.refusal(new Refusal(TEXT.get("engine.fault"), null)).put("fault", e.toString());
        }
    }

    private ObjectNode carryOut(Request request) {
        return switch (request.cmd()) {
            case PACK -> pack(request);
            case NEW -> adopt(opening(edition(request), request));
            case PLAY -> change(access -> access.play(access.revision(), request.needs("move", request.move())));
            case VIEW -> Replies.view(side(room(), request.needs("side", request.side())));
            case UNDO -> change(access -> access.undo(access.revision()));
            case SAVE -> change(access -> room().saveTo(request.path()));
            case LOAD -> load(Saves.read(request.path()));
            case SUGGEST -> suggest(room(), requireNonNullElse(request.level(), Level.EXPERT), request.budget());
            case LOOKUP -> lookup(request);
            case SCORE -> Replies.score(operator(room()));
            case LOG ->
                request.side() == null ? Replies.log(operator(room())) : Replies.log(side(room(), request.side()));
        };
    }

    private Edition<?, ?, ?, ?> edition(Request request) {
        NamedPack pack = catalogue.pack(request.pack());
        return catalogue.open(pack.gameOr(request.game()), pack.document(), request.optionsDocument());
    }

    private static <P, M, V, E> Opening<P, M, V, E> opening(Edition<P, M, V, E> edition, Request request) {
        JsonDocument position = request.positionDocument();
        P start = position == null ? edition.game().start() : edition.format().readPosition(position);
        return Opening.from(edition, start, List.of(), Lineup.ANONYMOUS, request.seed());
    }

    private ObjectNode load(SaveFile save) {
        return adopt(catalogue.box(save.game()).restore(save));
    }

    private ObjectNode adopt(Opening<?, ?, ?, ?> opening) {
        Room<?, ?, ?, ?> room = Room.forProtocol(opening);
        ObjectNode report = Replies.report(operator(room));
        current = room;
        return report;
    }

    private ObjectNode change(Consumer<Access<?, ?, ?>> step) {
        step.accept(operator(room()));
        return Replies.report(operator(room()));
    }

    private static <M, V> ObjectNode suggest(Room<?, M, V, ?> room, Level level, Budget budget) {
        Sight<M, V> all = operator(room).sight();
        Seat seat = all.actor().seat();
        if (seat == null) {
            throw new RefusedException(TEXT.get(all.result() == null ? "suggest.chance" : "suggest.over"));
        }
        Access<M, V, ?> player = room.access(Access.Role.PLAYER, seat.viewer());
        Sight<M, V> own = player.sight();
        M move = room.edition().computer().choose(own.view(), own.moves(), player.seen(), level, budget);
        return Replies.report(operator(room)).put("move", room.edition().game().spell(move));
    }

    /** Unless another is named, the Watergate pack: the one in play, or else the one that a new game would use. */
    private ObjectNode pack(Request request) {
        Edition<?, ?, ?, ?> edition = edition(request);
        if (current != null
                && request.pack() == null
                && catalogue.box(edition.id()).ids().contains(current.edition().id())) {
            edition = current.edition();
        }
        if (request.file() != null) {
            TextFiles.write(request.path(), Json.pretty(edition.format().pack()));
        }
        return edition.format().packSummary();
    }

    private ObjectNode lookup(Request request) {
        Edition<?, ?, ?, ?> about = current == null ? null : current.edition();
        String game = request.game();
        if (game != null && (about == null || !about.id().equals(game))) {
            about = catalogue.open(game);
        }
        return Replies.finding(catalogue.lookup(request.needs("question", request.question()), about));
    }

    private static <M, V, E> Access<M, V, E> operator(Room<?, M, V, E> room) {
        return room.access(Access.Role.SCREEN, Viewer.EVERYONE);
    }

    private static Access<?, ?, ?> side(Room<?, ?, ?, ?> room, String side) {
        String everyone = Ids.of(Viewer.PUBLIC);
        return Ids.tidy(side).equals(everyone)
                ? room.access(Access.Role.WATCHER, Viewer.PUBLIC)
                : room.access(
                        Access.Role.PLAYER,
                        room.edition().format().seat(side, everyone).viewer());
    }

    private Room<?, ?, ?, ?> room() {
        if (current == null) {
            throw new RefusedException(TEXT.get("engine.no-game"));
        }
        return current;
    }
}
