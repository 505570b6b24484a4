package hotseat.watergate.bot;

import hotseat.core.Actor;
import hotseat.core.Luck;
import hotseat.watergate.rules.Colour;
import hotseat.watergate.rules.Move;
import hotseat.watergate.rules.Pinboard;
import hotseat.watergate.rules.Position;
import hotseat.watergate.rules.Prompt;
import hotseat.watergate.rules.Side;
import hotseat.watergate.rules.Target;
import hotseat.watergate.rules.Track;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Many of one search's play-outs meet the same questions, so it keeps their shortlists. */
final class Habits {
    private static final int SLOT_BITS = 13;

    private final WatergateGuide guide;

    /** A question is known by its hash, and takes its slot from any other. A mix-up costs one poor move in a play-out. */
    private final long[] questions = new long[1 << SLOT_BITS];

    private final @Nullable Shortlist[] shortlists = new Shortlist[questions.length];

    Habits(WatergateGuide guide) {
        this.guide = guide;
    }

    Move choose(Position position, List<Move> moves, Luck luck, float heat) {
        long question = question(position, moves);
        int slot = (int) (question >>> (Long.SIZE - SLOT_BITS));
        Shortlist known = shortlists[slot];
        if (known != null && questions[slot] == question) {
            Move move = known.choose(luck, heat);
            if (moves.contains(move)) {
                return move;
            }
        }
        Shortlist shortlist = new Shortlist(guide.scoring(position), moves, Shortlist.Care.QUICK);
        questions[slot] = question;
        shortlists[slot] = shortlist;
        return shortlist.choose(luck, heat);
    }

    /** What the actor knows, but for which cards have been played: those matter little, and would part most questions. */
    private static long question(Position position, List<Move> moves) {
        Pinboard board = position.board();
        Track track = position.track();
        Prompt prompt = position.prompt();
        Side actor = position.actor() == Actor.FIRST ? Side.NIXON : Side.EDITOR;
        int seen = actor == Side.NIXON ? track.evidence() : ~track.faceDown();
        long hash = mix(position.hand(actor).bits(), track.places());
        hash = mix(hash, ((long) track.present() << Integer.SIZE) | track.faceDown());
        hash = mix(hash, track.ofColours(Colour.BLUE.bit()) & seen);
        hash = mix(hash, track.ofColours(Colour.GREEN.bit()) & seen);
        hash = mix(hash, track.ofColours(Colour.YELLOW.bit()) & seen);
        hash = mix(mix(hash, board.up().low()), board.up().high());
        hash = mix(mix(hash, board.down().low()), board.down().high());
        hash = mix(mix(hash, board.recruited()), board.silenced());
        hash = mix(mix(hash, prompt.kind().ordinal()), prompt.side().ordinal());
        hash = mix(mix(hash, prompt.card()), prompt.amount());
        hash = mix(mix(hash, position.momentumWon(Side.NIXON)), position.momentumWon(Side.EDITOR));
        hash = mix(mix(hash, position.initiativeHolder().ordinal()), position.handSize(actor.other()));
        hash = mix(mix(hash, position.failedAsks()), moves.size());
        return mix(hash, moves.get(0).target() instanceof Target.Space space ? space.index() : 0);
    }

    /** Takes one more part of a question into its hash. */
    static long mix(long hash, long part) {
        return (Long.rotateLeft(hash, 29) + part) * 0x9E3779B97F4A7C15L;
    }
}
