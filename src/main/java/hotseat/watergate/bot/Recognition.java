package hotseat.watergate.bot;

import static hotseat.watergate.bot.Questions.mix;

import hotseat.core.Actor;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Lane;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Table;
import hotseat.watergate.rules.Target;
import hotseat.watergate.rules.Track;
import java.util.List;

/** Hashes by which a search knows a choice or a move that it has met before, however it came there. */
final class Recognition {
    private Recognition() {}

    /** What both sides see, but for which cards have been played: those matter little, and would part most questions. */
    static long ofTable(Position position) {
        Track track = position.track();
        Prompt prompt = position.prompt();
        long hash = mix(Questions.of(position.board()), track.places());
        hash = mix(mix(hash, track.present()), track.faceDown());
        hash = mix(hash, colours(track, ~track.faceDown()));
        hash = mix(mix(hash, prompt.kind().ordinal()), prompt.side().ordinal());
        hash = mix(mix(hash, prompt.card()), prompt.amount());
        hash = mix(mix(hash, position.momentumWon(Side.NIXON)), position.momentumWon(Side.EDITOR));
        hash = mix(mix(hash, position.handSize(Side.NIXON)), position.handSize(Side.EDITOR));
        return mix(mix(hash, position.initiativeHolder().ordinal()), position.failedAsks());
    }

    /** The same, with what only the actor knows. */
    static long ofChoice(long table, Position position, List<Move> moves) {
        Side actor = position.actor() == Actor.FIRST ? Side.NIXON : Side.EDITOR;
        long hash = mix(table, position.hand(actor).bits());
        hash = mix(hash, actor == Side.NIXON ? position.track().kinds() : 0);
        return mix(mix(hash, moves.size()), moves.get(0).target() instanceof Target.Space space ? space.index() : 0);
    }

    /** The board and the momentum that has been won. */
    static long ofGains(Table table) {
        return mix(mix(Questions.of(table.board()), table.momentumWon(Side.NIXON)), table.momentumWon(Side.EDITOR));
    }

    /** The same for any two cards of one value that move one token. */
    static int ofDeed(Position position, Move move) {
        if (move instanceof Move.Value && move.target() instanceof Lane lane) {
            return -1
                    - lane.index()
                    - Lane.ALL.size() * position.card(move.card()).value();
        }
        return ofMove(move);
    }

    /** Unlike a move's own hash, it is the same in every run. */
    static int ofMove(Move move) {
        int part = 0;
        if (move instanceof Move.Ask ask) {
            part = Lane.ALL.size() + 1 + ask.colour().ordinal();
        } else if (move.target() instanceof Lane lane) {
            part = 1 + lane.index();
        } else if (move.target() instanceof Target.Space space) {
            part = 1 + space.index();
        } else if (move.target() instanceof Target.Picture picture) {
            part = 1 + picture.index();
        }
        return part * 2 * Long.SIZE + move.card() + 1;
    }

    private static long colours(Track track, int lanes) {
        long colours = track.ofColours(Colour.BLUE.bit()) & lanes;
        colours = (colours << Short.SIZE) | (track.ofColours(Colour.GREEN.bit()) & lanes);
        return (colours << Short.SIZE) | (track.ofColours(Colour.YELLOW.bit()) & lanes);
    }
}
